import { parseCriteria } from "../odds/criteria/parse.ts";
import type { CriterionAnswer, ExpectationAnswer, Interval, Method } from "../odds/report.ts";
import { printSeat } from "./answers.ts";
import type { FinishedRun } from "./finished-run.ts";

// `foretell runs compare` prints a `Comparison`, so these keys are a public promise.

/** The second run's figure less the first's. */
export interface Difference {
  readonly value: number;
  readonly method: Method;
  /** 95%, when either figure was sampled. */
  readonly interval?: Interval;
  /** `unclear` when the interval holds zero. */
  readonly direction: "up" | "down" | "same" | "unclear";
}

export interface Compared<Answer> {
  readonly name: string;
  /** Absent from the run that does not ask it. */
  readonly before?: Answer;
  readonly after?: Answer;
  readonly difference?: Difference;
  /** The two runs ask different things under this one name. */
  readonly redefined?: boolean;
}

export interface InputChange {
  readonly input: string;
  readonly before: string;
  readonly after: string;
}

/** A card whose number of copies differs. */
export interface CardChange {
  readonly name: string;
  readonly before: number;
  readonly after: number;
}

export interface Comparison {
  readonly before: string;
  readonly after: string;
  readonly inputs: readonly InputChange[];
  readonly cards: readonly CardChange[];
  readonly criteria: readonly Compared<CriterionAnswer>[];
  readonly expectations: readonly Compared<ExpectationAnswer>[];
}

export function compareRuns(before: FinishedRun, after: FinishedRun): Comparison {
  const [first, second] = [questionsOf(before), questionsOf(after)];
  return {
    before: before.run.id,
    after: after.run.id,
    inputs: changedFacts(inputsOf(before), inputsOf(after)),
    cards: changedCards(before, after),
    criteria: pair(first.criteria, second.criteria),
    expectations: pair(first.expectations, second.expectations),
  };
}

interface Asked<Answer> {
  readonly answer: Answer;
  readonly value: number;
  readonly definition: string;
}

type AnyAnswer = CriterionAnswer | ExpectationAnswer;

interface Questions {
  readonly criteria: Asked<CriterionAnswer>[];
  readonly expectations: Asked<ExpectationAnswer>[];
}

function questionsOf({ spec: { source }, report }: FinishedRun): Questions {
  const { criterion, expect } = parseCriteria(source.text, source.file);
  return {
    criteria: report.criteria.map((answer, index) => ({
      answer,
      value: answer.probability,
      definition: JSON.stringify([criterion[index].require, criterion[index].any_of]),
    })),
    expectations: report.expectations.map((answer, index) => ({
      answer,
      value: answer.mean,
      definition: JSON.stringify(expect[index]),
    })),
  };
}

/** In the first run's order, then the questions that only the second asks. Each answer is used once. */
function pair<Answer extends AnyAnswer>(before: Asked<Answer>[], after: Asked<Answer>[]): Compared<Answer>[] {
  const unmatched = new Set(after);
  const rows = before.map((first): Compared<Answer> => {
    const { name } = first.answer;
    const second = [...unmatched].find(({ answer }) => answer.name === name);
    if (!second) return { name, before: first.answer };
    unmatched.delete(second);
    const redefined = first.definition !== second.definition;
    return { name, before: first.answer, after: second.answer, difference: subtract(second, first), redefined };
  });
  return [...rows, ...[...unmatched].map(({ answer }) => ({ name: answer.name, after: answer }))];
}

type Estimate = Pick<Asked<Pick<AnyAnswer, "method" | "interval">>, "answer" | "value">;

/** Below this, two exact figures differ only by the order in which their terms were added. */
const ROUNDING = 1e-12;

/**
 * Newcombe's interval, which joins the two runs' own margins and so stays sound near 0 and 1. It takes the two
 * samples as independent.
 */
export function subtract(after: Estimate, before: Estimate): Difference {
  const value = after.value - before.value;
  if (after.answer.method === "exact" && before.answer.method === "exact") {
    if (Math.abs(value) < ROUNDING) return { value: 0, method: "exact", direction: "same" };
    return { value, method: "exact", direction: value > 0 ? "up" : "down" };
  }
  const [afterLow, afterHigh] = after.answer.interval ?? [after.value, after.value];
  const [beforeLow, beforeHigh] = before.answer.interval ?? [before.value, before.value];
  const low = value - Math.hypot(after.value - afterLow, beforeHigh - before.value);
  const high = value + Math.hypot(afterHigh - after.value, before.value - beforeLow);
  return { value, method: "sampled", interval: [low, high], direction: low > 0 ? "up" : high < 0 ? "down" : "unclear" };
}

export const DIGEST_SHOWN = 12;

function inputsOf({ spec, report: { provenance, players } }: FinishedRun): Record<string, string> {
  return {
    Deck: provenance.deck_sha256.slice(0, DIGEST_SHOWN),
    Criteria: provenance.criteria_sha256.slice(0, DIGEST_SHOWN),
    Seat: printSeat(spec.settings.onTheDraw),
    Players: `${players}`,
    Method: spec.settings.method,
    Trials: `${spec.settings.trials}`,
    Seed: `${spec.settings.seed}`,
    "Effect library": provenance.effect_library_sha256.slice(0, DIGEST_SHOWN),
    "Card index": provenance.index_updated_at ?? "not known",
    "Foretell version": provenance.tool_version,
  };
}

export function changedFacts(earlier: Record<string, string>, later: Record<string, string>): InputChange[] {
  return Object.entries(earlier)
    .map(([input, value]) => ({ input, before: value, after: later[input] }))
    .filter((change) => change.before !== change.after);
}

type Listing = { readonly spec: Pick<FinishedRun["spec"], "library" | "commanders"> };

function copiesIn({ spec: { library, commanders } }: Listing): Map<string, number> {
  const copies = new Map(commanders.map(({ name, qty }) => [`${name} (commander)`, qty]));
  for (const { name, qty } of library) copies.set(name, (copies.get(name) ?? 0) + qty);
  return copies;
}

export function changedCards(first: Listing, second: Listing): CardChange[] {
  const [before, after] = [copiesIn(first), copiesIn(second)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .sort()
    .map((name) => ({ name, before: before.get(name) ?? 0, after: after.get(name) ?? 0 }))
    .filter((change) => change.before !== change.after);
}
