import type { Note } from "../note.ts";
import { printCount, printMean, printPercent, printPercentRange, printRange, printThreshold } from "../runs/figures.ts";
import type { CriterionAnswer, ExpectationAnswer, KeptShare, OddsReport, OptimisedReport } from "./report.ts";

const PLACES = 2;
const MOST_NAME_WIDTH = 56;
const BUCKETS_A_ROW = 6;
/** A bucket below this would print as less than 0.1%. */
const LEAST_BUCKET = 0.0005;

/** The report for a terminal: what was assumed, then the answers, then what to doubt, then the verdict. */
export function printReport(report: OddsReport): string {
  const { criteria, expectations, notes, mulligan, optimised } = report;
  const width = Math.min(MOST_NAME_WIDTH, Math.max(...[...criteria, ...expectations].map(({ name }) => name.length)));
  const printNotes = (level: Note["level"]): string[] =>
    notes.filter((note) => note.level === level).flatMap(printNote);
  const sections = [
    printNotes("assumption"),
    [
      ...(mulligan ? [printKept(mulligan.kept, mulligan.method === "sampled")] : []),
      ...(optimised ? printOptimised(optimised) : []),
    ],
    [
      ...criteria.map((one) => printCriterion(one, width)),
      ...expectations.flatMap((one) => printExpectation(one, width)),
    ],
    printNotes("warning"),
    [printVerdict(report)],
  ];
  const text = sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
  // A name from a file must not be able to drive the terminal.
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}

function printNote({ level, text, items = [], questions }: Note): string[] {
  const touched = level === "warning" && questions ? [`  in: ${questions.join("; ")}`] : [];
  const short = items.every((item) => !item.includes(":"));
  const listed = items.length === 0 ? [] : short ? [`  ${items.join("; ")}`] : items.map((item) => `  ${item}`);
  return [`${level === "warning" ? "WARNING" : "note"}: ${text}`, ...listed, ...touched];
}

function printKept(kept: readonly KeptShare[], sampled: boolean): string {
  const shares = kept.map(({ cards, share }) => `${cards} cards ${printPercent(share, PLACES)}`);
  return `Hands kept${sampled ? ", estimated" : ""}: ${shares.join(", ")}`;
}

function printOptimised({ played, score, score_declared, objective, thresholds, kept }: OptimisedReport): string[] {
  const most = objective.reduce((total, { weight }) => total + weight, 0);
  const declared = score_declared === undefined ? "" : `, and the declared rule ${score_declared.toFixed(4)}`;
  return [
    `The best mulligan${played ? "" : ", which is not the one played,"} scores ${score.toFixed(4)} of ${most}${declared}.`,
    ...thresholds.map(
      ({ cards, keep_at_least }) => `  Keep ${cards} cards that score at least ${keep_at_least.toFixed(4)}.`,
    ),
    ...objective.map(
      ({ criterion, weight, probability, alone }) =>
        `  ${weight} × ${criterion}: ${printPercent(probability, PLACES)}, or ${printPercent(alone, PLACES)} if nothing else counted`,
    ),
    `  ${printKept(kept, false)}`,
  ];
}

function printCriterion(answer: CriterionAnswer, width: number): string {
  const { name, probability, interval, at_least, at_most, pass, inconclusive, keep_seven } = answer;
  const bounds = [
    at_least !== null && `at least ${printThreshold(at_least)}`,
    at_most !== undefined && `at most ${printThreshold(at_most)}`,
  ].filter(Boolean);
  const remarks = [
    interval && `estimate, 95% in ${printPercentRange(interval, PLACES)}`,
    bounds.length > 0 && `wants ${bounds.join(" and ")}`,
    inconclusive && "inconclusive",
    keep_seven !== undefined && `${printPercent(keep_seven, PLACES)} keeping seven`,
  ].filter(Boolean);
  const verdict = bounds.length === 0 ? "    " : pass ? "PASS" : "FAIL";
  const figure = `${interval ? "~" : ""}${printPercent(probability, PLACES)}`;
  return `${verdict}  ${name.padEnd(width)}  ${figure.padStart(8)}  ${remarks.join("; ")}`.trimEnd();
}

function printExpectation({ name, mean, distribution, interval }: ExpectationAnswer, width: number): string[] {
  const first = distribution.findIndex((share) => share >= LEAST_BUCKET);
  const last = distribution.findLastIndex((share) => share >= LEAST_BUCKET);
  const buckets = distribution
    .slice(first, last + 1)
    .map((share, at) => `${first + at}: ${printPercent(share)}`.padEnd(11));
  const outside = distribution.reduce((total, share, count) => total + (count < first || count > last ? share : 0), 0);
  if (outside > 0) buckets.push(`others: ${printPercent(outside)}`);
  const rows = buckets.flatMap((_, at) =>
    at % BUCKETS_A_ROW ? [] : [buckets.slice(at, at + BUCKETS_A_ROW).join(" ")],
  );
  const estimate = interval ? `; estimate, 95% in ${printRange(interval, PLACES)}` : "";
  const figure = `${interval ? "~" : ""}${printMean(mean)}`;
  return [
    `      ${name.padEnd(width)}  ${figure.padStart(8)}  on average${estimate}`,
    ...rows.map((row) => `        ${row}`.trimEnd()),
  ];
}

function printVerdict({ asserted, failed, method }: OddsReport): string {
  const how = {
    exact: "Every figure is exact.",
    sampled: "Every figure is an estimate.",
    mixed: "Figures marked ~ are estimates.",
  }[method];
  if (asserted === 0) return `NOTHING ASSERTED: no criterion has at_least or at_most. ${how}`;
  return `${failed ? "FAIL" : "PASS"}: ${asserted - failed} of ${printCount(asserted, "threshold")} met. ${how}`;
}
