import type { Interval } from "../odds/report.ts";
import { type Chart, HEIGHT, type Mark, makeFrame } from "./chart.ts";

export interface Point {
  readonly value: number;
  readonly interval?: Interval | null;
  /** The value and its interval in words. */
  readonly text: string;
}

export interface LinesByTurn {
  readonly title: string;
  readonly unit: "share" | "mana";
  /** Each has a point for every turn from 1. */
  readonly series: readonly { readonly name: string; readonly points: readonly Point[] }[];
}

const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "4 5"];

/** Each series has its own dashes, so that colour is not the only sign. */
export function strokeOf(series: number): Mark["attributes"] {
  return { stroke: `var(--series-${series + 1})`, strokeDasharray: DASHES[series], strokeWidth: 2, fill: "none" };
}

/** Several lines on one chart, each in a band that is its interval. */
export function layOutLinesByTurn({ title, unit, series }: LinesByTurn, width: number): Chart {
  const columns = series[0].points.map((_, at) => at + 1);
  const tops = series.flatMap(({ points }) => points.map(({ value, interval }) => interval?.[1] ?? value));
  const highest = Math.max(unit === "share" ? 0.01 : 1, ...tops);
  const tick = unit === "mana" ? String : undefined;
  const { x, y, axes, reading } = makeFrame({ width, columns, highest, unit: "Turn", tick });
  const marks = series.flatMap(({ points }, index): Mark[] => {
    const along = (of: (point: Point) => number): string[] => points.map((one, at) => `${x(at + 1)},${y(of(one))}`);
    const [low, high] = [0, 1].map((end) => along(({ value, interval }) => interval?.[end] ?? value));
    const stroke = strokeOf(index);
    const fill = stroke.stroke;
    return [
      { shape: "path", attributes: { d: `M${[...low, ...high.toReversed()].join("L")}Z`, fill, opacity: 0.2 } },
      { shape: "path", attributes: { d: `M${along(({ value }) => value).join("L")}`, ...stroke } },
      ...points.map(
        ({ value }, at): Mark => ({ shape: "circle", attributes: { cx: x(at + 1), cy: y(value), r: 2.5, fill } }),
      ),
    ];
  });
  const readings = columns.map((turn) => {
    const said = series.map(({ name, points }) => `${name}: ${points[turn - 1].text}`);
    return reading(
      turn,
      series.length > 1 ? [`Turn ${turn}`, ...said].join("\n") : `Turn ${turn}: ${series[0].points[turn - 1].text}`,
    );
  });
  return { title, method: "sampled", width, height: HEIGHT, marks: [...axes, ...marks], readings };
}
