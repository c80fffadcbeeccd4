import type { Interval } from "../odds/report.ts";
import { printCount, printMean, printShare } from "../runs/figures.ts";
import { type Chart, type Frame, HEIGHT, label, line, type Mark, makeFrame, PLOT } from "./chart.ts";

export interface Histogram {
  readonly title: string;
  /** Entry k is the chance of exactly k. */
  readonly distribution: readonly number[];
  readonly unit: "cards" | "payable";
  /** Given when the shares were sampled. */
  readonly intervalOf?: (share: number) => Interval;
  readonly passing?: { readonly min: number; readonly max?: number };
}

const WIDEST_BAR = 44;

export function layOutHistogram(histogram: Histogram, width: number): Chart {
  const { title, distribution, unit, intervalOf, passing } = histogram;
  const payable = unit === "payable";
  const columns = payable ? [0, 1] : countsShown(distribution);
  const shareOf = (count: number): number => distribution[count] ?? 0;
  const name = (count: number): string => (payable ? (count === 0 ? "No" : "Yes") : `${count}`);
  const passes = (count: number): boolean => !passing || (count >= passing.min && count <= (passing.max ?? count));
  const highest = Math.max(0.01, ...distribution.map((share) => intervalOf?.(share)[1] ?? share));
  const frame = makeFrame({ width, columns, highest, name, unit: payable ? "Can be paid" : "Cards" });

  const bars = columns.flatMap((count): Mark[] => {
    const [x, share] = [frame.x(count), shareOf(count)];
    const barWidth = Math.min(WIDEST_BAR, frame.column * 0.8);
    // What can happen is never drawn as nothing.
    const height = share > 0 ? Math.max(1, PLOT.bottom - frame.y(share)) : 0;
    const fill = passes(count) ? "var(--chart-fill)" : "var(--chart-muted)";
    const attributes = { x: x - barWidth / 2, y: PLOT.bottom - height, width: barWidth, height, rx: 1.5, fill };
    const interval = intervalOf?.(share);
    const whisker = interval ? [line(x, frame.y(interval[0]), x, frame.y(interval[1]), "text")] : [];
    return [{ shape: "rect", attributes }, ...whisker];
  });
  const readings = columns.map((count) => {
    const what = payable ? name(count) : printCount(count, "card");
    const verdict = passing ? (passes(count) ? ", passes" : ", fails") : "";
    return frame.reading(count, `${what}: ${printShare(shareOf(count), intervalOf?.(shareOf(count)))}${verdict}`);
  });
  const marks = [
    ...frame.axes,
    ...bars,
    ...(passing ? passingBracket(frame, columns.filter(passes)) : []),
    ...(payable ? [] : meanMarker(frame, histogram)),
  ];
  return { title, method: intervalOf ? "sampled" : "exact", width, height: HEIGHT, marks, readings };
}

/** From just below the least count that happens, since a count in the library starts far from zero. */
function countsShown(distribution: readonly number[]): number[] {
  const first = Math.max(0, distribution.findIndex((share) => share > 0) - 1);
  const last = Math.max(
    first + 1,
    distribution.findLastIndex((share) => share > 0),
  );
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Says in words which bars pass, so that colour is not the only sign. */
function passingBracket({ x, right }: Frame, counts: readonly number[]): Mark[] {
  if (counts.length === 0) return [label(right, 10, "no count shown passes", "end")];
  const [from, to] = [x(counts[0] - 0.45), x(counts[counts.length - 1] + 0.45)];
  const d = `M${from},${PLOT.top - 3}v-4H${to}v4`;
  return [
    { shape: "path", attributes: { d, fill: "none", stroke: "var(--chart-fill)" } },
    label(Math.min((from + to) / 2, right - 16), 10, "passes"),
  ];
}

/** Its label is under the axis, where no bar can hide it. */
function meanMarker({ x, right }: Frame, { distribution, intervalOf }: Histogram): Mark[] {
  const mean = distribution.reduce((sum, share, count) => sum + share * count, 0);
  const text = `mean ${intervalOf ? "≈ " : ""}${printMean(mean)}`;
  const key = right - (intervalOf ? 80 : 70);
  return [
    line(x(mean), PLOT.top, x(mean), PLOT.bottom + 4, "text", true),
    line(key, HEIGHT - 13, key, HEIGHT - 2, "text", true),
    label(key + 6, HEIGHT - 4, text, "start"),
  ];
}
