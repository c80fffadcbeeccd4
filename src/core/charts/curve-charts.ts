import type { DeckCurve, Mean, TurnFigures } from "../curve/report.ts";
import { printEstimate, printMedian, printMode } from "../curve/words.ts";
import type { Interval } from "../odds/report.ts";
import { printShare } from "../runs/figures.ts";
import type { LinesByTurn, Point } from "./lines-by-turn.ts";

const share = (value: number, interval: Interval): Point => ({ value, interval, text: printShare(value, interval) });
const mean = (of: Mean): Point => ({ value: of.mean, interval: of.interval, text: `≈ ${printEstimate(of)}` });

const CHARTS: readonly (readonly [string, LinesByTurn["unit"], (turn: TurnFigures) => Point])[] = [
  ["On curve", "share", (turn) => share(turn.on_curve, turn.on_curve_interval)],
  ["Ahead of curve", "share", (turn) => share(turn.ahead, turn.ahead_interval)],
  ["Mana spent on other spells", "mana", ({ spent }) => mean(spent)],
  ["Mean mana", "mana", ({ mana }) => mean(mana)],
  [
    "Median mana",
    "mana",
    ({ mana }) => ({ value: mana.median, interval: mana.median_interval, text: printMedian(mana) }),
  ],
  ["Mode of mana", "mana", ({ mana }) => ({ value: mana.mode, interval: mana.mode_interval, text: printMode(mana) })],
];

/** Every chart of a Curve run, with a line for each deck. */
export function curveCharts(decks: readonly DeckCurve[]): LinesByTurn[] {
  return CHARTS.map(([title, unit, pointOf]) => ({
    title,
    unit,
    series: decks.map(({ deck, turns }) => ({ name: deck, points: turns.map(pointOf) })),
  }));
}
