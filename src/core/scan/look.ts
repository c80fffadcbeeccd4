import type { Engine } from "./engine.ts";
import { type Frame, stretched } from "./frame.ts";
import { CARD_ASPECT, heightOf, partOf, type Quad, widthOf } from "./geometry.ts";
import { type Reading, STRIP_HEIGHT, type StripReader } from "./reading.ts";
import { findLines } from "./text-lines.ts";
import type { Match, Titles } from "./titles.ts";

/** A line of text, read as if it were a title. */
export interface Line {
  /** From its first letter to its last. */
  readonly box: Quad;
  readonly reading: Reading;
  readonly matches: readonly Match[];
}

/** A title's letter or space, as a share of its card's width. Typefaces differ from this by a quarter either way. */
const LETTER_WIDTH = 0.027;
const WIDEST_STRIP = 480;

interface Manner {
  readonly narrowing: number;
  readonly isStretched: boolean;
}

/** The network's time goes by a strip's width, and it reads sharp letters as well when they are narrowed. */
const QUICK: Manner = { narrowing: 0.8, isStretched: true };
export const CAREFUL: Manner = { narrowing: 1, isStretched: true };
/** For print of a few pixels, whose noise a stretch would only raise. */
export const GENTLE: Manner = { narrowing: 1.1, isStretched: false };

/** The width of the card that would bear this line as its title. */
export function cardWidthOf({ box, matches }: Line): number {
  return widthOf(box) / matches[0].title.length / LETTER_WIDTH;
}

/** Where that card would lie. */
export function cardUnder(line: Line): Quad {
  const [across, down] = [
    cardWidthOf(line) / widthOf(line.box),
    (CARD_ASPECT * cardWidthOf(line)) / heightOf(line.box),
  ];
  return partOf(line.box, [-0.08 * across, 0.5 - 0.075 * down, 0.92 * across, 0.5 + 0.925 * down]);
}

/** The ways to look at one frame. */
export class Look {
  readonly frame: Frame;
  readonly #engine: Engine;
  readonly #reader: StripReader;
  readonly #titles: Titles;

  constructor(frame: Frame, engine: Engine, reader: StripReader, titles: Titles) {
    this.frame = frame;
    this.#engine = engine;
    this.#reader = reader;
    this.#titles = titles;
  }

  lines(area: Quad, scale: number): Promise<Quad[]> {
    return findLines(this.#engine, this.frame, area, scale);
  }

  text(strip: Quad, { narrowing, isStretched }: Manner = QUICK): Promise<Reading> {
    const natural = (STRIP_HEIGHT * widthOf(strip)) / heightOf(strip);
    const width = Math.min(WIDEST_STRIP, Math.max(64, 8 * Math.round((natural * narrowing) / 8)));
    const cut = this.frame.cut(strip, width, STRIP_HEIGHT);
    return this.#reader.read(isStretched ? stretched(cut) : cut);
  }

  async title(strip: Quad, manner?: Manner): Promise<Line> {
    const reading = await this.text(strip, manner);
    return { box: partOf(strip, [reading.from, 0, reading.to, 1]), reading, matches: this.#titles.match(reading) };
  }
}
