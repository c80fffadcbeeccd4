import { total } from "./ratings.ts";

export type Point = readonly [x: number, y: number];

export const meanOf = (values: readonly number[]): number => total(values) / values.length;

function moments(points: readonly Point[]): { x: number; y: number; xx: number; xy: number; yy: number } {
  const [x, y] = [0, 1].map((axis) => meanOf(points.map((point) => point[axis])));
  const sum = (term: (dx: number, dy: number) => number): number => total(points.map(([a, b]) => term(a - x, b - y)));
  return { x, y, xx: sum((dx) => dx * dx), xy: sum((dx, dy) => dx * dy), yy: sum((_, dy) => dy * dy) };
}

/** The least-squares line. It is flat when x does not vary. */
export function fitLine(points: readonly Point[]): (x: number) => number {
  const { x, y, xx, xy } = moments(points);
  return (at) => y + (xx > 0 ? (xy / xx) * (at - x) : 0);
}

/** Null when either side does not vary. */
export function pearson(points: readonly Point[]): number | null {
  const { xx, xy, yy } = moments(points);
  return xx > 0 && yy > 0 ? Math.max(-1, Math.min(1, xy / Math.sqrt(xx * yy))) : null;
}

/** Ties share the mean of their places. */
function ranks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

export function spearman(points: readonly Point[]): number | null {
  const [xs, ys] = [0, 1].map((axis) => ranks(points.map((point) => point[axis])));
  return pearson(xs.map((x, at) => [x, ys[at]]));
}
