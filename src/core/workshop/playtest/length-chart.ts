import { type Chart, HEIGHT, line, type Mark, makeFrame, PLOT } from "../../charts/chart.ts";
import { printShare } from "../../runs/figures.ts";
import { wilson } from "../../runs/wilson.ts";
import type { PlaytestReport } from "./report.ts";

const MOST_BARS = 30;
const WIDEST_BAR = 44;

/** How many turns the games took, in bars wide enough that there are not too many. */
export function layOutLengths({ lengths, games }: Pick<PlaytestReport, "lengths" | "games">, width: number): Chart {
  const [shortest, longest] = [lengths[0].turns, lengths[lengths.length - 1].turns];
  const span = [1, 2, 4, 10, 20, 50, 100].find((size) => (longest - shortest) / size < MOST_BARS) ?? 200;
  const barOf = (turns: number): number => Math.floor(turns / span);
  const columns = Array.from({ length: barOf(longest) - barOf(shortest) + 1 }, (_, at) => barOf(shortest) + at);
  const bars = columns.map((column) => {
    const count = lengths.reduce((sum, one) => sum + (barOf(one.turns) === column ? one.games : 0), 0);
    return { column, share: count / games, interval: wilson(count / games, games) };
  });
  const highest = Math.max(...bars.map(({ interval }) => interval[1]));
  const frame = makeFrame({ width, columns, highest, name: (column) => `${column * span}`, unit: "Turns" });
  const marks = bars.flatMap(({ column, share, interval }): Mark[] => {
    const [x, barWidth] = [frame.x(column), Math.min(WIDEST_BAR, frame.column * 0.8)];
    const height = share > 0 ? Math.max(1, PLOT.bottom - frame.y(share)) : 0;
    const box = { x: x - barWidth / 2, y: PLOT.bottom - height, width: barWidth, height, rx: 1.5 };
    return [
      { shape: "rect", attributes: { ...box, fill: "var(--chart-fill)" } },
      line(x, frame.y(interval[0]), x, frame.y(interval[1]), "text"),
    ];
  });
  const readings = bars.map(({ column, share, interval }) => {
    const turns = span === 1 ? `${column}` : `${column * span} to ${(column + 1) * span - 1}`;
    return frame.reading(column, `${turns} turns: ${printShare(share, interval)}`);
  });
  return {
    title: "Games by length",
    method: "sampled",
    width,
    height: HEIGHT,
    marks: [...frame.axes, ...marks],
    readings,
  };
}
