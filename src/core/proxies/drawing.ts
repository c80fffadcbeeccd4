/** A card in millimetres. Every drawing is this size, with its origin at the top left. */
export const CARD = { width: 63, height: 88 } as const;

export const FONTS = ["regular", "bold", "italic", "mana"] as const;
export type Font = (typeof FONTS)[number];

/** The width of a text whose size is 1. */
export type Measure = (text: string, font: Font) => number;

/** Colours are `#rrggbb`. */
export type Mark =
  /** `path` is SVG path data. */
  | { readonly kind: "shape"; readonly path: string; readonly colour: string }
  | {
      readonly kind: "text";
      readonly text: string;
      readonly font: Font;
      readonly size: number;
      readonly colour: string;
      /** The left end of its baseline. */
      readonly x: number;
      readonly y: number;
    };

/** One side of a card as plain data, back to front. The screen, the PNG and the PDF all paint this. */
export interface Drawing {
  readonly marks: readonly Mark[];
  /** Some text did not fit at the smallest size. */
  readonly isCut: boolean;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const INK = "#1c1c26";
export const PAPER = "#ffffff";

/** By mana type, and `M` for gold. Pale, to spare a printer's ink. */
export const TINTS: Readonly<Record<string, string>> = {
  W: "#f0e7b4",
  U: "#aed4f0",
  B: "#b3a9b4",
  R: "#f2a585",
  G: "#9fcfa8",
  C: "#d3cdc8",
  M: "#e8cb7c",
};

/** Part of the way from a colour to white. */
export function paler(colour: string, share: number): string {
  return colour.replace(/[\da-f]{2}/g, (pair) => {
    const level = Number.parseInt(pair, 16);
    return Math.round(level + (255 - level) * share)
      .toString(16)
      .padStart(2, "0");
  });
}

/** The numbers are rounded, since an exponent is not read everywhere. */
function shape(colour: string, ...steps: readonly (string | number)[]): Mark {
  const path = steps.map((step) => (typeof step === "number" ? step.toFixed(3) : step)).join(" ");
  return { kind: "shape", path, colour };
}

export function rectangle({ x, y, width, height }: Box, colour: string, radius = 0): Mark {
  const [right, bottom] = [x + width, y + height];
  if (radius === 0) return shape(colour, "M", x, y, "H", right, "V", bottom, "H", x, "Z");
  const corner = (toX: number, toY: number): (string | number)[] => ["A", radius, radius, "0 0 1", toX, toY];
  return shape(
    colour,
    ...["M", x + radius, y, "H", right - radius, ...corner(right, y + radius)],
    ...["V", bottom - radius, ...corner(right - radius, bottom)],
    ...["H", x + radius, ...corner(x, bottom - radius)],
    ...["V", y + radius, ...corner(x + radius, y), "Z"],
  );
}

/** Two halves, which meet on the diagonal that rises to the right. */
export function disc(x: number, y: number, radius: number, upper: string, lower: string): Mark[] {
  const whole = rectangle({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, upper, radius);
  const reach = radius * Math.SQRT1_2;
  const half = shape(lower, "M", x + reach, y - reach, "A", radius, radius, "0 0 1", x - reach, y + reach, "Z");
  return upper === lower ? [whole] : [whole, half];
}
