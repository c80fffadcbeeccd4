import type { Note } from "../note.ts";
import { printNoteLines } from "../print-note.ts";
import { type Outcome, printSeat } from "../runs/answers.ts";
import { printCount, printPercent, printPercentRange, printThreshold } from "../runs/figures.ts";
import { printDifference, printDifferenceRange } from "../runs/print-comparison.ts";
import { printOpener } from "./properties/opener.ts";
import type { OpenerAdvice, PairedDifference, PropertyAnswer, Rate, SearchReport } from "./report.ts";
import type { Order, SearchProvenance } from "./spec.ts";

// How a search's answers are put into words: in a terminal, and in part in the app and in an export.

const MOST_NAME_WIDTH = 60;
const CARDS_SHOWN = 8;

export const HINDSIGHT = "Some line gets there, for a player who knows the library's order";
export const FAIR = "A pilot who cannot see the library gets there";

export const ADVICE: Readonly<Record<OpenerAdvice["advice"], string>> = {
  keep: "Keep",
  mulligan: "Mulligan",
  unclear: "Too close to call",
};

export const ORDER_NAMES: Readonly<Record<Order, string>> = {
  best: "Best first",
  depth: "Depth first",
  breadth: "Breadth first",
};

export function fairRate({ fair_rate: rate, fair_interval: interval }: SearchReport): Rate | undefined {
  return rate === null || interval === null ? undefined : { rate, rate_max: rate, interval };
}

export function outcomeOf({ at_least, at_most, pass }: PropertyAnswer): Outcome {
  return at_least === null && at_most === null ? "measured" : pass ? "pass" : "fail";
}

/** Where a report came from, as names and values. */
export function searchFacts(provenance: SearchProvenance): Record<string, string> {
  return {
    "Foretell version": provenance.tool_version,
    "Cards updated": provenance.index_updated_at ?? "Not known",
    "Deck SHA-256": provenance.deck_sha256,
    "Questions SHA-256": provenance.properties_sha256,
  };
}

/** A range when some games were cut short. */
export function printRate({ rate, rate_max }: Pick<Rate, "rate" | "rate_max">): string {
  return rate === rate_max ? printPercent(rate) : printPercentRange([rate, rate_max]);
}

export function printBounds({ at_least, at_most }: PropertyAnswer): string | undefined {
  if (at_most === null) return at_least === null ? undefined : `at least ${printThreshold(at_least)}`;
  return at_least === null
    ? `at most ${printThreshold(at_most)}`
    : `${printThreshold(at_least)} to ${printThreshold(at_most)}`;
}

export function printPaired(difference: PairedDifference): { readonly value: string; readonly range: string } {
  const sampled = { ...difference, method: "sampled" } as const;
  return { value: printDifference(sampled, "points"), range: printDifferenceRange(sampled, "points") ?? "" };
}

export function printSearchSetting(report: SearchReport): string {
  return [
    printCount(report.games, "game"),
    printSeat(report.on_the_draw),
    printCount(report.players, "player"),
    report.mulligans === 0 ? "No mulligans" : `Up to ${printCount(report.mulligans, "mulligan")}`,
    `${report.shuffle === "fake" ? "Fake" : "Real"} shuffling`,
    `Seed ${report.seed}`,
  ].join(" · ");
}

/** The report for a terminal: what was assumed, then the rates, then what to doubt, then the verdict. */
export function printSearchReport(report: SearchReport): string {
  const printNotes = (level: Note["level"]): string[] =>
    report.notes.filter((note) => note.level === level).flatMap(printNoteLines);
  const cards = report.winning_cards
    .slice(0, CARDS_SHOWN)
    .map(({ name, share }) => `${name} ${printPercent(share, 0)}`);
  const sections = [
    printNotes("assumption"),
    [printSearchSetting(report), printEffort(report)],
    printRates(report),
    printProperties(report.properties),
    report.opener ? printAdvice(report.opener) : [],
    cards.length > 0 ? [`Most often in winning lines: ${cards.join("; ")}`] : [],
    printNotes("warning"),
    [printVerdict(report)],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

export function printEffort({ states, timed_out, bugs }: SearchReport): string {
  return [
    `${printCount(states, "state")} searched`,
    timed_out > 0 && `${printCount(timed_out, "game")} cut short`,
    bugs > 0 && `${printCount(bugs, "branch", "branches")} lost to bugs`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function printEstimate(rate: Rate): string {
  return `${printRate(rate).padStart(11)}  95% interval ${printPercentRange(rate.interval)}`;
}

function printRates(report: SearchReport): string[] {
  const [fair, { properties }] = [fairRate(report), report];
  return [
    properties.length > 1 ? "Every property, in one line of play:" : `${properties[0].name.replace(/\s/g, " ")}:`,
    `  Hindsight ${printEstimate(report)}  (knowing the library's order)`,
    fair
      ? `  Fair      ${printEstimate(fair)}  (not knowing it)`
      : "  Add --fair for the rate of a pilot who does not know it.",
  ];
}

function printProperties(properties: readonly PropertyAnswer[]): string[] {
  const width = Math.min(MOST_NAME_WIDTH, Math.max(...properties.map(({ name }) => name.length)));
  const rows = properties.flatMap((answer) => {
    const bounds = printBounds(answer);
    const verdict = bounds ? (answer.pass ? "PASS" : "FAIL") : "    ";
    const remarks = [printEstimate(answer), bounds && `wants ${bounds}`, answer.inconclusive && "inconclusive"];
    const turns = (answer.earliest ?? []).flatMap((share, turn) =>
      share > 0 ? `${turn === 0 ? "opener" : `turn ${turn}`} ${printPercent(share)}` : [],
    );
    const unproven = answer.earliest_unproven ? ` (${printCount(answer.earliest_unproven, "game")} may be sooner)` : "";
    return [
      `${verdict}  ${answer.name.replace(/\s/g, " ").padEnd(width)} ${remarks.filter(Boolean).join("  ")}`,
      `        ${answer.when}${turns.length > 0 ? `; earliest: ${turns.join(", ")}${unproven}` : ""}`,
    ];
  });
  return ["Each on its own, with hindsight:", ...rows];
}

function printAdvice({ hand, keep, mulligan, difference, advice }: OpenerAdvice): string[] {
  const { value, range } = printPaired(difference);
  return [
    `Opener: ${printOpener(hand)}`,
    `  Keeping     ${printEstimate(keep)}`,
    `  Mulliganing ${printEstimate(mulligan)}`,
    `  ${ADVICE[advice]}. Keeping less mulliganing: ${value}, 95% interval ${range}.`,
  ];
}

function printVerdict({ asserted, failed, properties }: SearchReport): string {
  if (asserted === 0) return "NOTHING ASSERTED: no property has at_least or at_most.";
  const doubtful = properties.filter(({ inconclusive }) => inconclusive).length;
  const doubt = doubtful > 0 ? `, with ${doubtful} too close to call` : "";
  return `${failed ? "FAIL" : "PASS"}: ${asserted - failed} of ${printCount(asserted, "threshold")} met${doubt}.`;
}
