import type { Interval } from "../odds/report.ts";
import { printNoteLines } from "../print-note.ts";
import { printTable } from "../print-table.ts";
import { printCount, printPercent, printPercentRange } from "../runs/figures.ts";
import type { Presenter } from "../runs/presenters.ts";
import type { CurveReport, DeckCurve } from "./report.ts";
import { heldBackBy, printEstimate, printLateness, printMedian, printMode, printShortfall } from "./words.ts";

const share = (value: number | null, interval: Interval | null): string =>
  value === null || !interval ? "no games" : `${printPercent(value)} (${printPercentRange(interval)})`;

function turnLines({ turns }: DeckCurve): string[] {
  return printTable([
    ["Turn", "On curve", "Ahead", "Mean mana", "Median", "Mode", "Spent on other spells"],
    ...turns.map(({ turn, mana, spent, ...shares }) => [
      `${turn}`,
      share(shares.on_curve, shares.on_curve_interval),
      share(shares.ahead, shares.ahead_interval),
      printEstimate(mana),
      printMedian(mana),
      printMode(mana),
      printEstimate(spent),
    ]),
  ]);
}

function cardLines({ cards, sources, turns }: DeckCurve): string[] {
  const rows = cards.map((card) => [
    card.name,
    `${card.turn}`,
    card.turn > turns.length ? `after turn ${turns.length}` : share(card.on_time, card.on_time_interval),
    printLateness(card.delay),
    heldBackBy(card),
  ]);
  const short = sources.short.map((one) => [one.name, one.cost, printShortfall(one)]);
  return [
    ...(rows.length > 0
      ? ["", ...printTable([["Card", "Turn", "On time", "Mean delay", "Held back by"], ...rows])]
      : []),
    ...(short.length > 0 ? ["", "Short of coloured sources (exact):", ...printTable(short)] : []),
  ];
}

export function printCurve(report: CurveReport): string {
  const { games, agent, variants, notes, sources } = report;
  const said = new Set(notes.map((note) => JSON.stringify(note)));
  return [
    `${report.deck}: ${printCount(games, "game")} by the ${agent} agent. Brackets hold 95% intervals.`,
    "",
    ...turnLines(report),
    ...cardLines(report),
    "",
    ...[...notes, ...(sources.short.length > 0 ? sources.notes : [])].flatMap(printNoteLines),
    ...variants.flatMap((variant) => [
      "",
      `${variant.deck}:`,
      ...turnLines(variant),
      ...variant.notes.filter((note) => !said.has(JSON.stringify(note))).flatMap(printNoteLines),
    ]),
  ].join("\n");
}

export const curvePresenter: Presenter<unknown, CurveReport> = { print: printCurve };
