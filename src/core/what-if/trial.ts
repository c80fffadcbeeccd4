import type { Note } from "../note.ts";
import type { CriterionAnswer, Interval, Method, OddsReport } from "../odds/report.ts";
import type { Problem } from "../refusal.ts";
import { type Outcome, outcomeOf, placesFor, repeatsFigure } from "../runs/answers.ts";
import { type Difference, subtract } from "../runs/compare.ts";
import { printMean, printPercent, printPercentRange, printRange } from "../runs/figures.ts";
import type { DifferenceUnit } from "../runs/print-comparison.ts";

/** A criterion's chance, or an expectation's mean. */
export interface Answer {
  readonly name: string;
  readonly unit: DifferenceUnit;
  readonly value: number;
  readonly method: Method;
  readonly interval?: Interval;
  readonly places: number;
  readonly thresholds: readonly number[];
  readonly outcome: Outcome;
  readonly inconclusive?: boolean;
  /** The way that its author wants it to move. Absent when the file does not tell. */
  readonly better?: "up" | "down";
}

/** How one list answers a file. A list that the file cannot be asked of has problems, and nothing else. */
export interface Trial {
  /** The file's criteria, then its expectations. */
  readonly answers: readonly Answer[];
  readonly notes: readonly Note[];
  readonly problems: readonly Problem[];
}

function betterOf({ at_least, at_most }: CriterionAnswer): Answer["better"] {
  if (at_most === undefined) return "up";
  return at_least === null ? "down" : undefined;
}

export function trialOf({ criteria, expectations, notes }: OddsReport): Trial {
  const chances = criteria.map((answer): Answer => {
    const { name, probability, method, interval, at_least, at_most, inconclusive } = answer;
    const thresholds = [at_least, at_most].filter((bound) => typeof bound === "number");
    const judged = { thresholds, outcome: outcomeOf(answer), inconclusive, better: betterOf(answer) };
    return { name, unit: "points", value: probability, method, interval, places: placesFor(answer), ...judged };
  });
  const means = expectations.map(({ name, mean, method, interval }): Answer => {
    return { name, unit: "cards", value: mean, method, interval, places: 2, thresholds: [], outcome: "measured" };
  });
  return { answers: [...chances, ...means], notes: notes.filter((note) => !repeatsFigure(note)), problems: [] };
}

/** A report keeps 11 digits, and a list in another order can round the last of them the other way. */
const LAST_DIGIT = 2e-10;

export function differenceOf(before: Answer, after: Answer): Difference {
  const difference = subtract({ answer: after, value: after.value }, { answer: before, value: before.value });
  const same = difference.method === "exact" && Math.abs(difference.value) < LAST_DIGIT;
  return same ? { value: 0, method: "exact", direction: "same" } : difference;
}

/** Whether a difference is surely for the better or the worse. */
export function judge({ direction }: Difference, better: Answer["better"]): "better" | "worse" | undefined {
  if (better === undefined || direction === "same" || direction === "unclear") return undefined;
  return direction === better ? "better" : "worse";
}

/** What the second list's figures assume or warn of that the first's did not, such as a new land read as tapped. */
export function newNotes(before: readonly Note[], after: readonly Note[]): Note[] {
  return after.flatMap((note) => {
    const known = before.filter(({ code, text }) => code === note.code && text === note.text);
    if (known.length === 0) return note;
    const items = note.items?.filter((item) => !known.some((old) => old.items?.includes(item))) ?? [];
    return items.length > 0 ? { ...note, items } : [];
  });
}

export function printValue({ unit, value, places }: Answer): string {
  return unit === "points" ? printPercent(value, places) : printMean(value);
}

export function printInterval({ unit, interval, places }: Answer): string | undefined {
  return interval && (unit === "points" ? printPercentRange : printRange)(interval, places);
}

/** For running text: with its interval if it was sampled. */
export function printAnswer(answer: Answer): string {
  return answer.interval ? `≈ ${printValue(answer)} (${printInterval(answer)})` : printValue(answer);
}
