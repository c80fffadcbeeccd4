import { scaleLinear } from "d3-scale";
import { type Chart, HEIGHT, label, line, type Mark, PLOT } from "../charts/chart.ts";
import { printThreshold } from "../runs/figures.ts";
import { type Answer, printAnswer, printValue } from "./trial.ts";

export interface SeriesPoint {
  /** On the axis. */
  readonly tick: string;
  /** In the reading. */
  readonly about: string;
  /** Absent until it is known, or if it cannot be. */
  readonly answer?: Answer;
}

/** One question, asked of a row of lists. */
export interface Series {
  /** The answer of the deck as it is, which is also among the points. */
  readonly now: Answer;
  readonly nowAt: number;
  readonly points: readonly SeriesPoint[];
  readonly axis: string;
}

const TICK_WIDTH = 24;
const LEFT = 44;
/** The axis fits the figures, but never so closely that a trifle looks like a cliff. */
const LEAST_SPAN = { points: 0.04, cards: 0.2 };

/** An exact point is filled. A sampled one is hollow, with its interval as a whisker. A gap breaks the line. */
export function layOutSeries({ now, nowAt, points, axis }: Series, width: number): Chart {
  const answers = [now, ...points.flatMap(({ answer }) => answer ?? [])];
  const shown = [...now.thresholds, ...answers.flatMap(({ value, interval }) => interval ?? value)];
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  const margin = Math.max(0, LEAST_SPAN[now.unit] - (high - low)) / 2;
  const domain = [Math.max(0, low - margin), Math.min(now.unit === "points" ? 1 : Infinity, high + margin)];
  const y = scaleLinear(domain, [PLOT.bottom, PLOT.top]).nice(4);
  const right = width - PLOT.rightMargin;
  const column = (right - LEFT) / points.length;
  const x = (at: number): number => LEFT + (at + 0.5) * column;

  const every = Math.ceil(TICK_WIDTH / column);
  const axes = [
    ...y
      .ticks(4)
      .flatMap((value) => [
        line(LEFT, y(value), right, y(value), "border"),
        label(LEFT - 6, y(value) + 4, now.unit === "points" ? printThreshold(value) : `${value}`, "end"),
      ]),
    ...points.flatMap(({ tick }, at) => ((at - nowAt) % every === 0 ? label(x(at), PLOT.bottom + 15, tick) : [])),
    label((LEFT + right) / 2, HEIGHT - 4, axis),
    ...now.thresholds.flatMap((share) => [
      line(LEFT, y(share), right, y(share), "text-muted", true),
      label(LEFT + 2, y(share) - 4, `target ${printThreshold(share)}`, "start"),
    ]),
  ];
  const stroke = { stroke: "var(--chart-fill)", strokeLinejoin: "round" };
  const d = points.map(({ answer }, at) =>
    answer ? `${points[at - 1]?.answer ? "L" : "M"}${x(at)},${y(answer.value)}` : "",
  );
  const dots = points.flatMap(({ answer }, at): Mark[] => {
    if (!answer) return [];
    const { value, interval } = answer;
    const [cx, cy, fill] = [x(at), y(value), interval ? "var(--surface)" : "var(--chart-fill)"];
    const figure = `${interval ? "≈ " : ""}${printValue(answer)}`;
    return [
      ...(interval ? [line(cx, y(interval[0]), cx, y(interval[1]), "text")] : []),
      { shape: "circle", attributes: { cx, cy, r: at === nowAt ? 4.5 : 2.5, fill, strokeWidth: 1.5, ...stroke } },
      ...(at === nowAt ? [label(Math.min(cx, right - 22), cy - 10, figure, "middle", "text")] : []),
    ];
  });
  return {
    title: now.name,
    method: answers.every(({ method }) => method === now.method) ? now.method : "mixed",
    width,
    height: HEIGHT,
    marks: [
      ...axes,
      { shape: "path", attributes: { d: d.join(""), fill: "none", strokeWidth: 2, ...stroke } },
      ...dots,
    ],
    readings: points.map(({ about, answer }, at) => ({
      left: x(at - 0.5),
      right: x(at + 0.5),
      text: `${about}: ${answer ? printAnswer(answer) : "no figure"}`,
    })),
  };
}
