import { Refusal } from "../refusal.ts";
import { CARD } from "./drawing.ts";
import type { ProxyCard } from "./side.ts";

/** In millimetres. */
export const PAPERS = {
  a4: { label: "A4", width: 210, height: 297 },
  letter: { label: "Letter", width: 215.9, height: 279.4 },
} as const;
export type Paper = keyof typeof PAPERS;

const ACROSS = 3;
const DOWN = 3;
export const PER_PAGE: number = ACROSS * DOWN;
export const MAX_PRINTED = 2_000;

/** Millimetres from the top left of the page. */
export type Point = readonly [x: number, y: number];

/** Where the cards go on a page. They touch, so that one cut serves two. */
export interface Sheet {
  /** Each card's top left corner, in reading order. */
  readonly places: readonly Point[];
  readonly cutMarks: readonly (readonly [Point, Point])[];
  /** The left end of a line of small print. */
  readonly caption: Point;
}

const MARK = { from: 0.8, to: 6, cross: 0.9 };

/** Every cut is marked at both its ends, and by a small cross at each corner, where no card has words. */
export function sheetOf(paper: Paper): Sheet {
  const { width, height } = PAPERS[paper];
  const edges = (count: number, size: number, room: number): number[] =>
    Array.from({ length: count + 1 }, (_, at) => (room - count * size) / 2 + at * size);
  const [xs, ys] = [edges(ACROSS, CARD.width, width), edges(DOWN, CARD.height, height)];
  const spans = (along: readonly number[]): [number, number][] => [
    [along[0] - MARK.to, along[0] - MARK.from],
    ...along.map((at): [number, number] => [at - MARK.cross, at + MARK.cross]),
    [along[along.length - 1] + MARK.from, along[along.length - 1] + MARK.to],
  ];
  return {
    places: ys.slice(0, -1).flatMap((y) => xs.slice(0, -1).map((x): Point => [x, y])),
    cutMarks: [
      ...xs.flatMap((x) =>
        spans(ys).map(([from, to]): [Point, Point] => [
          [x, from],
          [x, to],
        ]),
      ),
      ...ys.flatMap((y) =>
        spans(xs).map(([from, to]): [Point, Point] => [
          [from, y],
          [to, y],
        ]),
      ),
    ],
    caption: [xs[0] + 2, ys[DOWN] + 3],
  };
}

/** A two-sided card takes two places. */
export function placesTaken(proxies: readonly ProxyCard[]): number {
  return proxies.reduce((sum, { qty, sides }) => sum + qty * sides.length, 0);
}

export function checkPrintable(proxies: readonly ProxyCard[]): void {
  const count = placesTaken(proxies);
  if (count === 0) throw new Refusal({ cause: "There are no cards to print." });
  if (count <= MAX_PRINTED) return;
  const [asked, most] = [count, MAX_PRINTED].map((number) => number.toLocaleString("en"));
  throw new Refusal({ cause: `This would print ${asked} cards, and one PDF can hold ${most}.` });
}
