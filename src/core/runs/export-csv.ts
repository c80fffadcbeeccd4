// This build needs nothing from Node.
import { stringify } from "csv-stringify/browser/esm/sync";
import type { CriterionAnswer, ExpectationAnswer } from "../odds/report.ts";
import { notesOn, notesOnAll, outcomeOf, printNote } from "./answers.ts";
import type { FinishedRun } from "./finished-run.ts";
import { wilson } from "./wilson.ts";

// A public promise: add columns only at the end.
const COLUMNS = [
  "run",
  "deck",
  "seat",
  "kind",
  "question",
  "count",
  "value",
  "method",
  "low",
  "high",
  "at_least",
  "at_most",
  "result",
  "inconclusive",
  "keep_seven",
  "notes",
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number | null>>;

/** A row for each criterion, each expectation, and each count in an expectation's distribution. */
export function printCsv({ run, report }: FinishedRun): string {
  const subject = { run: run.id, deck: run.deckName, seat: report.on_the_draw ? "draw" : "play" };
  const general = notesOnAll(report);
  const asked = ({ name, method }: CriterionAnswer | ExpectationAnswer): Row => ({
    ...subject,
    question: name,
    method,
  });
  const answered = (answer: CriterionAnswer | ExpectationAnswer): Row => ({
    ...asked(answer),
    low: answer.interval?.[0],
    high: answer.interval?.[1],
    notes: [...notesOn(report, answer.name), ...general].map(printNote).join("\n"),
  });
  const rows: Row[] = [
    ...report.criteria.map((answer) => ({
      ...answered(answer),
      kind: "criterion",
      value: answer.probability,
      at_least: answer.at_least,
      at_most: answer.at_most,
      result: outcomeOf(answer),
      inconclusive: answer.inconclusive?.toString(),
      keep_seven: answer.keep_seven,
    })),
    ...report.expectations.flatMap((answer) => [
      { ...answered(answer), kind: "expectation", value: answer.mean },
      ...answer.distribution.map((value, count) => {
        const [low, high] = answer.method === "sampled" ? wilson(value, report.trials ?? 0) : [];
        return { ...asked(answer), kind: "distribution", count, value, low, high };
      }),
    ]),
  ];
  // Without the byte order mark, Excel misreads accented card names.
  return stringify(rows, { header: true, columns: COLUMNS, bom: true, escape_formulas: true });
}
