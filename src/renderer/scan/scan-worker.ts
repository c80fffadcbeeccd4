// `pageHeaders` knows this worker by its file's name.
import { type Problem, Refusal } from "../../core/refusal.ts";
import { ENGINE_FILES, ENGINE_FOLDER, startEngine } from "../../core/scan/engine.ts";
import {
  checkPicture,
  damagedPicture,
  LONGEST_SIDE,
  MAX_PICTURE_BYTES,
  type Picture,
} from "../../core/scan/picture.ts";
import { Recogniser } from "../../core/scan/recogniser.ts";
import type { Scene } from "../../core/scan/sighting.ts";
import type { TitleList } from "../../core/scan/titles.ts";
import { checkSize } from "../../core/text.ts";

export type Request =
  | { readonly type: "start"; readonly titles: TitleList }
  | { readonly type: "frame"; readonly frame: ImageBitmap; readonly footersOf: readonly string[] }
  | { readonly type: "photo"; readonly file: File };

/** One for each request. */
export type Reply = { readonly scene: Scene } | { readonly problems: readonly Problem[] };

declare const importScripts: (address: string) => void;
/** What OpenCV's script defines. */
declare const cv: unknown;

const addressOf = (file: string): string => new URL(`../${ENGINE_FOLDER}/${file}`, location.href).href;

async function bytesOf(file: string): Promise<Uint8Array> {
  const response = await fetch(addressOf(file));
  if (!response.ok) throw new Error(`${file} is missing`);
  return new Uint8Array(await response.arrayBuffer());
}

async function start(titles: TitleList): Promise<Recogniser> {
  importScripts(addressOf(ENGINE_FILES.opencv));
  const onnx = await import(/* @vite-ignore */ addressOf(ENGINE_FILES.runtime));
  return new Recogniser(await startEngine({ cv, onnx, bytesOf }), titles);
}

/** Frees the bitmap. */
function pixelsOf(bitmap: ImageBitmap, longestSide: number = Infinity): Picture {
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("there is no canvas to draw on");
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas.getImageData(0, 0, width, height);
}

async function decode(file: File): Promise<Picture> {
  checkSize(file.size, file.name, MAX_PICTURE_BYTES);
  checkPicture(new Uint8Array(await file.arrayBuffer()), file.name);
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(damagedPicture(file.name)));
  return pixelsOf(bitmap, LONGEST_SIDE);
}

let recogniser: Recogniser;

async function answer(request: Request): Promise<Scene> {
  switch (request.type) {
    case "start":
      recogniser = await start(request.titles);
      return { sightings: [], shapes: [] };
    case "frame":
      return recogniser.recognise(pixelsOf(request.frame), "camera", (name) => request.footersOf.includes(name));
    case "photo":
      return recogniser.recognise(await decode(request.file), "photo", () => true);
  }
}

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<Request>): void => {
  answer(data).then(
    (scene) => reply({ scene }),
    (error) =>
      reply({ problems: error instanceof Refusal ? error.problems : [{ cause: `The scanner failed: ${error}` }] }),
  );
});
