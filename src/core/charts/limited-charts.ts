import { scaleLinear } from "d3-scale";
import { fitLine } from "../limited/correlation.ts";
import type { LimitedReport } from "../limited/report.ts";
import type { Compared } from "../limited/trust.ts";
import { printRate } from "../limited/words.ts";
import { printCount, printPercent, printThreshold } from "../runs/figures.ts";
import { type Chart, HEIGHT, label, line, type Mark, makeFrame, PLOT } from "./chart.ts";

function dot(cx: number, cy: number, r: number, colour = "chart-fill", fillOpacity = 1): Mark {
  return { shape: "circle", attributes: { cx, cy, r, fill: `var(--${colour})`, fillOpacity } };
}

/** Best first, each with its interval. */
export function layOutPairs({ pairs }: Pick<LimitedReport, "pairs">, width: number): Chart {
  const ends = [0.48, 0.52, ...pairs.flatMap(({ interval }) => interval ?? [])];
  const frame = makeFrame({
    width,
    columns: pairs.map((_, at) => at),
    lowest: Math.min(...ends),
    highest: Math.max(...ends),
    unit: "Main colours",
    name: (at) => pairs[at].pair,
  });
  const { x, y } = frame;
  const points = pairs.flatMap(({ win_rate, interval }, at) =>
    win_rate === null || !interval
      ? []
      : [line(x(at), y(interval[0]), x(at), y(interval[1]), "text"), dot(x(at), y(win_rate), 4)],
  );
  return {
    title: "Games won by each colour pair",
    method: "sampled",
    width,
    height: HEIGHT,
    marks: [...frame.axes, line(PLOT.left, y(0.5), frame.right, y(0.5), "text-muted", true), ...points],
    readings: pairs.map(({ pair, win_rate, interval, decks }, at) =>
      frame.reading(at, `${pair}: ${printRate(win_rate, interval)}, ${printCount(decks, "deck")}`),
    ),
  };
}

/** The last column holds every longer game too. */
const LONGEST = 20;

export function layOutLengths({ length: { counts } }: Pick<LimitedReport, "length">, width: number): Chart {
  const columns = Array.from({ length: LONGEST }, (_, at) => at + 1);
  const sum = (values: readonly number[]): number => values.reduce((all, one) => all + one, 0);
  const gamesOf = (turn: number): number => (turn < LONGEST ? (counts[turn] ?? 0) : sum(counts.slice(turn)));
  const shareOf = (turn: number): number => gamesOf(turn) / Math.max(1, sum(counts));
  const name = (turn: number): string => (turn < LONGEST ? `${turn}` : `${turn}+`);
  const frame = makeFrame({
    width,
    columns,
    highest: Math.max(0.01, ...columns.map(shareOf)),
    unit: "Last turn",
    name,
  });
  const bars = columns.map((turn): Mark => {
    const [top, across] = [frame.y(shareOf(turn)), frame.column * 0.8];
    const box = { x: frame.x(turn) - across / 2, y: top, width: across, height: PLOT.bottom - top };
    return { shape: "rect", attributes: { ...box, rx: 1.5, fill: "var(--chart-fill)" } };
  });
  return {
    title: "How long games last",
    method: "sampled",
    width,
    height: HEIGHT,
    marks: [...frame.axes, ...bars],
    readings: columns.map((turn) =>
      frame.reading(turn, `Turn ${name(turn)}: ${printCount(gamesOf(turn), "game")}, ${printPercent(shareOf(turn))}`),
    ),
  };
}

const SCATTER = { height: 320, bottom: 284, left: 44 };
/** So few points have room for their names. */
const NAMED = 12;

/** Simulated against real, with the least-squares line. There must be a point. */
export function layOutAgreement(title: string, compared: readonly Compared[], width: number): Chart {
  const points = compared.toSorted((a, b) => a.real - b.real);
  const span = (values: readonly number[]): number[] => [Math.min(...values) - 0.005, Math.max(...values) + 0.005];
  const right = width - 2 * PLOT.rightMargin;
  const x = scaleLinear(span(points.map(({ real }) => real)), [SCATTER.left, right]).nice(5);
  const y = scaleLinear(span(points.map(({ simulated }) => simulated)), [SCATTER.bottom, PLOT.top]).nice(5);
  const fitted = fitLine(points.map(({ real, simulated }) => [real, simulated]));
  const [from, to] = [points[0].real, points[points.length - 1].real];
  const isNamed = points.length <= NAMED;
  // A name goes under its point when another point is in the way above.
  const nameOf = (point: Compared): Mark => {
    const [across, down] = [x(point.real), y(point.simulated)];
    const isCrowded = points.some(
      (other) =>
        Math.abs(x(other.real) - across) < 22 && down - y(other.simulated) > 0 && down - y(other.simulated) < 22,
    );
    return label(across, down + (isCrowded ? 16 : -8), point.name, "middle", "text");
  };
  return {
    title,
    method: "sampled",
    width,
    height: SCATTER.height,
    marks: [
      ...y
        .ticks(5)
        .flatMap((rate) => [
          line(SCATTER.left, y(rate), right, y(rate), "border"),
          label(SCATTER.left - 6, y(rate) + 4, printThreshold(rate), "end"),
        ]),
      ...x.ticks(5).map((rate) => label(x(rate), SCATTER.bottom + 15, printThreshold(rate))),
      label(0, 10, "Simulated", "start"),
      label((SCATTER.left + right) / 2, SCATTER.height - 4, "Real, from 17Lands"),
      line(x(from), y(fitted(from)), x(to), y(fitted(to)), "text-muted", true),
      ...points.map(({ real, simulated }) =>
        dot(x(real), y(simulated), isNamed ? 4 : 3, "chart-fill", isNamed ? 1 : 0.65),
      ),
      ...(isNamed ? points.map(nameOf) : []),
    ],
    readings: points.map(({ name, real, simulated }) => ({
      left: x(real),
      right: x(real),
      y: y(simulated),
      text: `${name}: ${printPercent(real)} real, ${printPercent(simulated)} simulated`,
    })),
  };
}
