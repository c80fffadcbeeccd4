import type { TurnPoint } from "../odds/detail.ts";
import { printPercent, printShare, printThreshold } from "../runs/figures.ts";
import { type Chart, HEIGHT, label, line, type Mark, makeFrame, PLOT } from "./chart.ts";

export interface OddsByTurn {
  /** At least one, in order of turn. */
  readonly points: readonly TurnPoint[];
  readonly askedTurn: number;
  readonly thresholds: readonly number[];
}

/** An exact point is filled. A sampled one is hollow, with its interval as a whisker. */
export function layOutOddsByTurn({ points, askedTurn, thresholds }: OddsByTurn, width: number): Chart {
  const [first, last] = [points[0].turn, points[points.length - 1].turn];
  const columns = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const highest = Math.max(0.01, ...thresholds, ...points.map((point) => point.interval?.[1] ?? point.probability));
  const { x, y, axes, right, reading } = makeFrame({ width, columns, highest, unit: "Turn" });

  const targets = thresholds.flatMap((share) => [
    line(PLOT.left, y(share), right, y(share), "text-muted", true),
    label(right, y(share) + (share === 0 ? -4 : 12), `target ${printThreshold(share)}`, "end"),
  ]);
  const d = `M${points.map((point) => `${x(point.turn)},${y(point.probability)}`).join("L")}`;
  const stroke = { stroke: "var(--chart-fill)", strokeLinejoin: "round" };
  const dots = points.flatMap(({ turn, probability, interval }): Mark[] => {
    const [cx, cy, asked] = [x(turn), y(probability), turn === askedTurn];
    const fill = interval ? "var(--surface)" : "var(--chart-fill)";
    return [
      ...(interval ? [line(cx, y(interval[0]), cx, y(interval[1]), "text")] : []),
      { shape: "circle", attributes: { cx, cy, r: asked ? 4.5 : 2.5, fill, strokeWidth: 1.5, ...stroke } },
      ...(asked ? [label(cx, cy - 10, `${interval ? "≈ " : ""}${printPercent(probability)}`, "middle", "text")] : []),
    ];
  });
  const methods = new Set(points.map((point) => point.method));
  return {
    title: "Odds by turn",
    method: methods.size > 1 ? "mixed" : points[0].method,
    width,
    height: HEIGHT,
    marks: [
      ...axes,
      ...targets,
      { shape: "path", attributes: { d, fill: "none", strokeWidth: 2, ...stroke } },
      ...dots,
    ],
    readings: points.map(({ turn, probability, interval }) =>
      reading(turn, `Turn ${turn}: ${printShare(probability, interval)}${turn === askedTurn ? ", as asked" : ""}`),
    ),
  };
}
