import { printNoteLines } from "../print-note.ts";
import { printTable } from "../print-table.ts";
import { printCount, printPercent } from "../runs/figures.ts";
import type { BuildsReport } from "./builds-run.ts";
import { PROPOSAL_NOTE } from "./notes.ts";
import type { Proposal } from "./pool-advice.ts";
import { CREDIT } from "./real-ratings.ts";
import type { CardResult, LimitedReport } from "./report.ts";
import type { Trust } from "./trust.ts";
import {
  printColours,
  printCopies,
  printFinding,
  printLength,
  printProposal,
  printRate,
  printSigned,
  trustLines,
} from "./words.ts";

const CALLED_OUT = 15;

function cardLines(title: string, cards: readonly CardResult[]): string[] {
  if (cards.length === 0) return [];
  const rows = cards
    .slice(0, CALLED_OUT)
    .map((card) => [
      card.status === "approximated" ? `${card.name} (approximated)` : card.name,
      card.rarity,
      printRate(card.gih_wr, card.gih_interval),
      printCount(card.gih_games),
      card.average_pick?.toFixed(1) ?? "",
    ]);
  const more = cards.length > CALLED_OUT ? [`  and ${cards.length - CALLED_OUT} more`] : [];
  return ["", title, ...printTable([["Card", "Rarity", "Won when drawn", "Games", "Pick"], ...rows]), ...more];
}

export function printLimited(report: LimitedReport): string {
  const { set_name, format, games, pods, draws, cards, pairs } = report;
  const mean = printPercent(report.mean_gih_wr);
  const pairRows = pairs.map(({ pair, win_rate, interval, decks }) => [
    pair,
    printRate(win_rate, interval),
    printCount(decks),
  ]);
  return [
    `${set_name} ${format}: ${printCount(games, "game")} by bots in ${printCount(pods, "pod")}. Brackets hold 95% intervals.`,
    `Won on the play: ${printRate(report.on_play, report.on_play_interval)}. Length: ${printLength(report)}. Draws: ${printCount(draws)}.`,
    ...cardLines(
      `Clearly above the set's mean of ${mean}:`,
      cards.filter(({ call }) => call === "above"),
    ),
    ...cardLines(`Clearly below the set's mean of ${mean}:`, cards.filter(({ call }) => call === "below").reverse()),
    "",
    ...printTable([["Pair", "Won", "Decks"], ...pairRows]),
    "",
    ...report.notes.flatMap(printNoteLines),
    ...(report.trust ? ["", ...trustTable(report.trust)] : []),
  ].join("\n");
}

function trustTable(trust: Trust): string[] {
  const rows = trustLines(trust).map(({ question, answer = "", basis }) => [question, answer, basis]);
  const covered = `${trust.cards.length} of the ${printCount(trust.real_cards, "card")} with a real rate`;
  return [`Against real games, over ${covered}:`, ...printTable(rows), CREDIT];
}

export function printBuilds(report: BuildsReport): string {
  const { set, format, scored, builds, notes } = report;
  const rows = builds.map(({ name, win_rate, interval, only }) => [
    name,
    printRate(win_rate, interval),
    only.map(printCopies).join("; "),
  ]);
  return [
    printFinding(report),
    `Each played the same ${printCount(scored, "game")} against ${set} ${format} decks. Brackets hold 95% intervals.`,
    "",
    ...printTable([["Build", "Won", "Only in this one"], ...rows]),
    "",
    ...notes.flatMap(printNoteLines),
  ].join("\n");
}

export function printProposals(proposals: readonly Proposal[]): string {
  const lists = proposals.map(
    (one) => `${printColours(one)}, scoring ${printSigned(one.score, 1)}:\n${printProposal(one)}`,
  );
  return [...lists, printNoteLines(PROPOSAL_NOTE).join("\n")].join("\n\n");
}
