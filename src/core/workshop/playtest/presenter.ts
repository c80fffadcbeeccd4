import type { Interval } from "../../odds/report.ts";
import { printNoteLines } from "../../print-note.ts";
import { printTable } from "../../print-table.ts";
import { printCount, printMean, printPercent, printRange, printShare } from "../../runs/figures.ts";
import type { Presenter } from "../../runs/presenters.ts";
import { comparePlaytests, printPlaytestComparison } from "./compare.ts";
import { drawsAre, type PlaytestReport } from "./report.ts";

const mean = (value: number, interval: Interval | null): string =>
  interval ? `${printMean(value)} (${printRange(interval, 2)})` : printMean(value);

function printPlaytest(report: PlaytestReport): string {
  const { game, games, seed, seats, endings, lengths, cards, dead_cards: dead } = report;
  const span = `from ${lengths[0].turns} to ${lengths[lengths.length - 1].turns}`;
  return [
    `${game}: ${printCount(games, "game")}, seed ${seed}. Brackets hold 95% intervals.`,
    "",
    ...printTable([
      ...seats.map(({ seat, bot, win_rate, interval }) => [
        `Seat ${seat} (${bot}) wins`,
        printShare(win_rate, interval),
      ]),
      [drawsAre(report), printShare(report.draw_rate, report.draw_interval)],
      ...endings.map(({ name, rate, interval }) => [`End: ${name}`, printShare(rate, interval)]),
      [
        "Turns",
        `${report.unfinished > 0 ? "at least " : ""}${mean(report.mean_turns, report.mean_turns_interval)}, ${span}`,
      ],
    ]),
    "",
    ...printTable([
      ["Card", `Demand (${report.demand_is} in a game)`, "Offered in", "Played in a game"],
      ...cards
        .toSorted((a, b) => b.demand - a.demand)
        .map((card) => [
          card.name,
          mean(card.demand, card.demand_interval),
          printPercent(card.offered),
          printMean(card.played),
        ]),
    ]),
    "",
    `Dead cards, which no bot took or played: ${dead.join("; ") || "none"}`,
    "",
    ...report.notes.flatMap(printNoteLines),
  ].join("\n");
}

export const playtestPresenter: Presenter<unknown, PlaytestReport> = {
  print: printPlaytest,
  async compare(before, after) {
    const comparison = comparePlaytests(before.report, after.report);
    return {
      json: { before: before.run.id, after: after.run.id, ...comparison },
      text: printPlaytestComparison(comparison),
    };
  },
};
