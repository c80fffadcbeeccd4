import { type SymbolLook, symbolLook } from "../cards/mana-glyphs.ts";
import { type Box, disc, type Font, INK, type Mark, type Measure, TINTS } from "./drawing.ts";

/** Lengths here are in ems until a size is chosen. */
type Piece = { readonly width: number } & (
  | { readonly look: SymbolLook }
  | { readonly look?: undefined; readonly text: string; readonly font: Font }
);

/** Pieces with no space between them. */
type Word = readonly Piece[];

export interface Paragraph {
  readonly text: string;
  readonly font: Font;
}

interface Line {
  readonly pieces: readonly Piece[];
  readonly baseline: number;
}

/** Paragraphs broken into lines, ready to be put somewhere. */
export interface Block {
  readonly height: number;
  readonly isCut: boolean;
  at(x: number, y: number): Mark[];
}

/** How far above the baseline the middle of a capital or a mana glyph is. */
export const MIDDLE = 0.37;
const SYMBOL = 1.08;
const LEADING = 1.22;
const PARAGRAPH_GAP = 0.4;
const ASCENT = 0.9;
const SHRINK = 0.95;

const widthOf = (pieces: readonly Piece[]): number => pieces.reduce((sum, { width }) => sum + width, 0);

/** Sets text, with each `{…}` as its symbol and reminder text in italics. */
export class Typesetter {
  readonly #measure: Measure;

  constructor(measure: Measure) {
    this.#measure = measure;
  }

  /** The width of one line, in ems. */
  width(text: string, font: Font): number {
    return widthOf(this.#joined(this.#words({ text, font })));
  }

  /** At the largest size, from `largest` down to `smallest`, that fits. What still does not fit is cut off. */
  fit(paragraphs: readonly Paragraph[], room: Pick<Box, "width" | "height">, largest: number, smallest: number): Block {
    const words = paragraphs.map((paragraph) => this.#words(paragraph)).filter(({ length }) => length > 0);
    const bottomOf = ({ baseline }: Line): number => baseline + LEADING - ASCENT;
    for (let size = largest; ; size = Math.max(smallest, size * SHRINK)) {
      const all = this.#lines(words, room.width / size);
      const lines = all.filter((line) => bottomOf(line) * size <= room.height);
      const isCut = lines.length < all.length;
      if (isCut && size > smallest) continue;
      const last = lines.pop();
      if (last) lines.push(isCut ? { ...last, pieces: this.#elided(last.pieces, room.width / size) } : last);
      return {
        height: last ? bottomOf(last) * size : 0,
        isCut,
        at: (x, y) => lines.flatMap(({ pieces, baseline }) => marksOf(pieces, x, y + baseline * size, size)),
      };
    }
  }

  /** One line, however long, from the left end of its baseline. */
  line(text: string, font: Font, x: number, y: number, size: number): Mark[] {
    return marksOf(this.#joined(this.#words({ text, font })), x, y, size);
  }

  #piece(text: string, font: Font): Piece {
    return { text, font, width: this.#measure(text, font) };
  }

  #words({ text, font }: Paragraph): Word[] {
    let depth = 0;
    return (text.match(/[^\s\p{Cc}]+/gu) ?? []).map((word) =>
      (word.match(/\{[^{}]*\}|[^{()]+|./gu) ?? []).map((part): Piece => {
        if (part === "(") depth++;
        const face = depth > 0 && font === "regular" ? "italic" : font;
        if (part === ")" && depth > 0) depth--;
        const look = /^\{.+\}$/.test(part) ? symbolLook(part.slice(1, -1)) : undefined;
        return look ? { look, width: SYMBOL } : this.#piece(part, face);
      }),
    );
  }

  #spaceAfter(piece: Piece | undefined): Piece[] {
    return piece ? [this.#piece(" ", piece.look ? "regular" : piece.font)] : [];
  }

  #joined(words: readonly Word[]): Piece[] {
    return words.flatMap((word, at) => [...this.#spaceAfter(words[at - 1]?.at(-1)), ...word]);
  }

  #letters(word: Word): Piece[] {
    return word.flatMap((piece) => (piece.look ? piece : [...piece.text].map((one) => this.#piece(one, piece.font))));
  }

  #elided(pieces: readonly Piece[], room: number): Piece[] {
    const [letters, dots] = [this.#letters(pieces), this.#piece("…", "regular")];
    while (letters.length > 0 && widthOf(letters) + dots.width > room) letters.pop();
    return [...letters, dots];
  }

  #lines(paragraphs: readonly Word[][], room: number): Line[] {
    const lines: Line[] = [];
    let baseline = ASCENT;
    let pieces: Piece[] = [];
    const end = (): void => {
      lines.push({ pieces, baseline });
      [pieces, baseline] = [[], baseline + LEADING];
    };
    for (const words of paragraphs) {
      for (const word of words) {
        // A word that no line can hold, as in a script without spaces, may break anywhere.
        const parts = widthOf(word) > room ? this.#letters(word).map((letter) => [letter]) : [word];
        for (const part of parts) {
          const spaced = [...(part === parts[0] ? this.#spaceAfter(pieces.at(-1)) : []), ...part];
          if (pieces.length > 0 && widthOf(pieces) + widthOf(spaced) > room) end();
          pieces.push(...(pieces.length > 0 ? spaced : part));
        }
      }
      end();
      baseline += PARAGRAPH_GAP;
    }
    return lines;
  }
}

function marksOf(pieces: readonly Piece[], left: number, y: number, size: number): Mark[] {
  const marks: Mark[] = [];
  let x = left;
  for (const piece of pieces) {
    const last = marks.at(-1);
    if (piece.look) marks.push(...symbolMarks(piece.look, x + (SYMBOL / 2) * size, y - 0.33 * size, size));
    else if (last?.kind === "text" && last.font === piece.font)
      marks.splice(-1, 1, { ...last, text: last.text + piece.text });
    else marks.push({ kind: "text", text: piece.text, font: piece.font, size, colour: INK, x, y });
    x += piece.width * size;
  }
  return marks;
}

function symbolMarks({ glyphs, colours }: SymbolLook, x: number, y: number, diameter: number): Mark[] {
  const [size, shift] = glyphs.length > 1 ? [0.42 * diameter, 0.18 * diameter] : [0.76 * diameter, 0];
  return [
    ...disc(x, y, diameter / 2, TINTS[colours[0]], TINTS[colours[1]]),
    ...glyphs.map((glyph, at): Mark => {
      const offset = at === 0 ? -shift : shift;
      // A glyph of the Mana font is one em wide.
      return {
        kind: "text",
        text: glyph,
        font: "mana",
        size,
        colour: INK,
        x: x + offset - size / 2,
        y: y + offset + MIDDLE * size,
      };
    }),
  ];
}
