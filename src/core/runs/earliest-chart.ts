import { type Chart, HEIGHT, line, type Mark, makeFrame, PLOT } from "../charts/chart.ts";
import type { PropertyAnswer } from "../search/report.ts";
import { printPercent, printShare } from "./figures.ts";
import { wilson } from "./wilson.ts";

const WIDEST_BAR = 44;

/** The share of games in which each turn is the first on which a `by` property can be met. */
export function earliestChart({ name, earliest = [] }: PropertyAnswer, games: number, width: number): Chart {
  const first = earliest[0] > 0 || earliest.length < 2 ? 0 : 1;
  const columns = [...earliest.keys()].slice(first);
  const highest = Math.max(...earliest.map((share) => wilson(share, games)[1]));
  const frame = makeFrame({ width, columns, highest, unit: "Earliest turn" });
  const barWidth = Math.min(WIDEST_BAR, frame.column * 0.8);
  const bars = columns.flatMap((turn): Mark[] => {
    const [x, share] = [frame.x(turn), earliest[turn]];
    const height = share > 0 ? Math.max(1, PLOT.bottom - frame.y(share)) : 0;
    const [low, high] = wilson(share, games);
    const box = { x: x - barWidth / 2, y: PLOT.bottom - height, width: barWidth, height };
    return [
      { shape: "rect", attributes: { ...box, rx: 1.5, fill: "var(--chart-fill)" } },
      line(x, frame.y(low), x, frame.y(high), "text"),
    ];
  });
  const readings = columns.map((turn) => {
    const sofar = earliest.slice(0, turn + 1).reduce((sum, share) => sum + share, 0);
    const share = printShare(earliest[turn], wilson(earliest[turn], games));
    return frame.reading(turn, `Turn ${turn}: ${share}, and ${printPercent(sofar)} by then`);
  });
  return { title: name, method: "sampled", width, height: HEIGHT, marks: [...frame.axes, ...bars], readings };
}
