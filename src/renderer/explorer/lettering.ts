import { glyphOf } from "../components/mana.tsx";
import type { Palette, Token } from "./palette.ts";

/** An em space, which keeps a symbol's place in the text. */
const GAP = "\u2003";
const MOST_KEPT = 20_000;

interface Fitted {
  readonly text: string;
  readonly symbols: readonly { readonly symbol: string; readonly centre: number }[];
}

/** Writes lines of text with mana symbols on a canvas, cut to a width. It measures each line once. */
export class Lettering {
  readonly #context: CanvasRenderingContext2D;
  readonly #palette: Palette;
  readonly #fitted = new Map<string, Fitted>();

  constructor(context: CanvasRenderingContext2D, palette: Palette) {
    this.#context = context;
    this.#palette = palette;
  }

  /** Setting a font is slow, so write all that uses one before changing it. */
  use(size: number, weight: number): (text: string, colour: Token, x: number, y: number, width: number) => void {
    const [context, palette] = [this.#context, this.#palette];
    const font = `${weight} ${size}px ${palette.font}`;
    context.font = font;
    context.textBaseline = "middle";
    return (text, colour, x, y, width) => {
      const key = `${size} ${weight} ${width} ${text}`;
      const fitted = this.#fitted.get(key) ?? this.#fit(text, width, size);
      if (this.#fitted.size > MOST_KEPT) this.#fitted.clear();
      this.#fitted.set(key, fitted);
      context.fillStyle = palette[colour];
      context.fillText(fitted.text, x, y);
      for (const { symbol, centre } of fitted.symbols) this.#drawSymbol(symbol, x + centre, y - 0.5, size);
    };
  }

  #fit(whole: string, width: number, size: number): Fitted {
    const measure = (text: string): number => this.#context.measureText(text).width;
    const symbols: string[] = [];
    const spaced = whole.replace(/\{(\w+)\}/g, (written, symbol: string) =>
      glyphOf(symbol) && symbols.push(symbol) ? GAP : written,
    );
    let text = spaced;
    let length = Math.min(spaced.length, Math.ceil((spaced.length * width) / measure(spaced)) + 2);
    while (length > 0 && measure(text) > width) text = `${spaced.slice(0, --length).trimEnd()}…`;
    const gaps = [...text.matchAll(new RegExp(GAP, "g"))].slice(0, symbols.length);
    return {
      text,
      symbols: gaps.map(({ index }, at) => ({ symbol: symbols[at], centre: measure(text.slice(0, index)) + size / 2 })),
    };
  }

  #drawSymbol(symbol: string, x: number, y: number, size: number): void {
    const context = this.#context;
    context.save();
    context.fillStyle = this.#palette[`mana-${/^[WUBRG]$/.test(symbol) ? symbol.toLowerCase() : "c"}` as Token];
    context.beginPath();
    context.arc(x, y, size / 2, 0, 2 * Math.PI);
    context.fill();
    context.fillStyle = "#111";
    context.font = `${size * 0.72}px Mana`;
    context.textAlign = "center";
    context.fillText(glyphOf(symbol) ?? "", x, y);
    context.restore();
  }
}
