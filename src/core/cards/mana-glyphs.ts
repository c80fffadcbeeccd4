// Code points in the Mana font. Its own style sheet is not used, because that pulls in four other font formats.
const GLYPHS = new Map<string, number>([
  ...Object.entries({ W: 0xe600, U: 0xe601, B: 0xe602, R: 0xe603, G: 0xe604, C: 0xe904, S: 0xe619, E: 0xe907 }),
  ...Object.entries({ X: 0xe615, Y: 0xe616, Z: 0xe617, P: 0xe618, T: 0xe61a, Q: 0xe61b }),
  ...Array.from({ length: 21 }, (_, n) => [`${n}`, n <= 15 ? 0xe605 + n : 0xe62a + n - 16] as const),
]);

/** A symbol's character in the Mana font. */
export function glyphOf(symbol: string): string | undefined {
  const point = GLYPHS.get(symbol);
  return point === undefined ? undefined : String.fromCodePoint(point);
}

/** How a symbol is drawn: a disc with an upper and a lower colour, under one glyph or, for a hybrid, two. */
export interface SymbolLook {
  readonly glyphs: readonly string[];
  /** Each one of `WUBRGC`. */
  readonly colours: readonly [string, string];
}

/** `symbol` is without its braces: `G`, `2`, `W/U`, `B/P`. Nothing for one that the font lacks. */
export function symbolLook(symbol: string): SymbolLook | undefined {
  const parts = symbol.toUpperCase().split("/");
  const phyrexian = parts.length > 1 && parts.at(-1) === "P";
  if (phyrexian) parts.pop();
  if (parts.length > 2 || !parts.every((part) => GLYPHS.has(part))) return undefined;
  const [upper, lower = upper] = parts.map((part) => (/^[WUBRG]$/.test(part) ? part : "C"));
  return { glyphs: parts.flatMap((part) => glyphOf(phyrexian ? "P" : part) ?? []), colours: [upper, lower] };
}
