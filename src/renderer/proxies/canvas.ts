import { CARD, FONTS, type Font, type Measure } from "../../core/proxies/drawing.ts";
import { PRINT_FILES } from "../../core/proxies/files.ts";
import { drawSide } from "../../core/proxies/frame.ts";
import type { Side } from "../../core/proxies/side.ts";
import { ENGINE_FOLDER } from "../../core/scan/engine.ts";

/** 600 dots to the inch. */
export const PRINT_WIDTH = 1488;
/** Text is set at this size and then scaled, since a browser rounds the widths of small letters. */
const EM = 100;

export async function fontBytes(font: Font): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(`${ENGINE_FOLDER}/${PRINT_FILES[font]}`);
  return new Uint8Array(await response.arrayBuffer());
}

let fonts: Promise<unknown> | undefined;

function loadFonts(): Promise<unknown> {
  fonts ??= Promise.all(
    FONTS.map(async (font) => document.fonts.add(await new FontFace(`card-${font}`, await fontBytes(font)).load())),
  );
  return fonts;
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

/** Paints a side to fill the canvas, at this width in pixels. Returns whether its text is cut short. */
export async function paintSide(side: Side, canvas: HTMLCanvasElement, width: number): Promise<boolean> {
  await loadFonts();
  canvas.width = width;
  canvas.height = Math.round((width * CARD.height) / CARD.width);
  const context = contextOf(canvas);
  // With no kerning and no joined letters, the lines break where the PDF's do.
  context.fontKerning = "none";
  context.textRendering = "optimizeSpeed";
  const choose = (font: Font): void => {
    context.font = `${EM}px card-${font}, serif`;
  };
  const measure: Measure = (text, font) => {
    choose(font);
    return context.measureText(text).width / EM;
  };
  const { marks, isCut } = drawSide(side, measure);
  for (const mark of marks) {
    context.setTransform(canvas.width / CARD.width, 0, 0, canvas.height / CARD.height, 0, 0);
    context.fillStyle = mark.colour;
    if (mark.kind === "shape") context.fill(new Path2D(mark.path));
    else {
      choose(mark.font);
      context.transform(mark.size / EM, 0, 0, mark.size / EM, mark.x, mark.y);
      context.fillText(mark.text, 0, 0);
    }
  }
  return isCut;
}

async function encoded(canvas: HTMLCanvasElement, type: string): Promise<Uint8Array<ArrayBuffer>> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.92));
  if (!blob) throw new Error("The picture could not be encoded.");
  return new Uint8Array(await blob.arrayBuffer());
}

export async function pictureOf(side: Side, type: "image/png" | "image/jpeg"): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = document.createElement("canvas");
  await paintSide(side, canvas, PRINT_WIDTH);
  return encoded(canvas, type);
}

/** A PDF cannot hold WebP, which is what Scryfall serves. */
export async function jpegOf(address: string): Promise<Uint8Array> {
  const picture = Object.assign(new Image(), { src: address });
  await picture.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
  contextOf(canvas).drawImage(picture, 0, 0);
  return encoded(canvas, "image/jpeg");
}
