import type { Note } from "../note.ts";
import { printNoteLines } from "../print-note.ts";
import { outcomeOf, placesFor, printSetting, printTarget } from "../runs/answers.ts";
import { printCount, printMean, printPercent, printPercentRange, printRange } from "../runs/figures.ts";
import type { CriterionAnswer, ExpectationAnswer, KeptShare, OddsReport, OptimisedReport } from "./report.ts";

const PLACES = 2;
const MOST_NAME_WIDTH = 70;
const FIGURE_WIDTH = 8;
const BUCKETS_A_ROW = 6;
/** A bucket below this would print as less than 0.1%. */
const LEAST_BUCKET = 0.0005;

const VERDICTS = { pass: "PASS", fail: "FAIL", measured: "    " } as const;

/** The report for a terminal: what was assumed, then the answers, then what to doubt, then the verdict. */
export function printReport(report: OddsReport): string {
  const { criteria, expectations, notes, mulligan, optimised } = report;
  const lengths = [...criteria, ...expectations].map(({ name }) => name.length);
  const width = Math.max(0, ...lengths.filter((length) => length <= MOST_NAME_WIDTH));
  const printNotes = (level: Note["level"]): string[] =>
    notes
      .filter((note) => note.level === level)
      // A note that touches every question need not list them.
      .flatMap((note) => printNoteLines(note.questions?.length === lengths.length ? { ...note, questions: [] } : note));
  const sections = [
    printNotes("assumption"),
    [
      printSetting(report),
      ...(mulligan ? [printKept(mulligan.kept, mulligan.method === "sampled")] : []),
      ...(optimised ? printOptimised(optimised) : []),
    ],
    [
      ...criteria.flatMap((one) => printCriterion(one, width)),
      ...expectations.flatMap((one) => printExpectation(one, width)),
    ],
    printNotes("warning"),
    [printVerdict(report)],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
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

/** A name too long for its column has a line of its own, so that the figures stay aligned. */
function printRow(verdict: string, name: string, width: number, figure: string, remarks: string): string[] {
  const label = `${verdict}  ${name.replace(/\s/g, " ")}`;
  const column = verdict.length + 2 + width;
  const answer = `  ${figure.padStart(FIGURE_WIDTH)}  ${remarks}`.trimEnd();
  return label.length > column ? [label, " ".repeat(column) + answer] : [label.padEnd(column) + answer];
}

function printCriterion(answer: CriterionAnswer, width: number): string[] {
  const { name, probability, interval, inconclusive, keep_seven } = answer;
  const [target, about] = [printTarget(answer), interval ? "~" : ""];
  const remarks = [
    target && `wants ${target}`,
    inconclusive && "inconclusive",
    interval && `95% interval ${printPercentRange(interval, PLACES)}`,
    keep_seven !== undefined && `(${about}${printPercent(keep_seven, PLACES)} keeping every seven)`,
  ].filter(Boolean);
  const figure = about + printPercent(probability, Math.max(PLACES, placesFor(answer)));
  return printRow(VERDICTS[outcomeOf(answer)], name, width, figure, remarks.join("  "));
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
  const estimate = interval ? `  95% interval ${printRange(interval, PLACES)}` : "";
  const figure = `${interval ? "~" : ""}${printMean(mean)}`;
  return [
    ...printRow(VERDICTS.measured, name, width, figure, `on average${estimate}`),
    ...rows.map((row) => `        ${row}`.trimEnd()),
  ];
}

function printVerdict({ asserted, failed, criteria }: OddsReport): string {
  if (asserted === 0) return "NOTHING ASSERTED: no criterion has at_least or at_most.";
  const doubtful = criteria.filter(({ inconclusive }) => inconclusive).length;
  const doubt = doubtful > 0 ? `, with ${doubtful} too close to call` : "";
  return `${failed ? "FAIL" : "PASS"}: ${asserted - failed} of ${printCount(asserted, "threshold")} met${doubt}.`;
}
