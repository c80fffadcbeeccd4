import { enumerate } from "./exact/enumerate.ts";
import { needsOf } from "./exact/needs.ts";
import { scopeOf } from "./exact/scope.ts";
import { predictWidths } from "./exact/width.ts";
import { lastTurnOf, type Model, type Question, testsOf } from "./model/model.ts";
import { firstSeven, type Openers } from "./mulligan/openers.ts";

/** The most states alive at once. The larger keeps a worker under 1 GB. */
export const STATE_BUDGET = { auto: 150_000, exact: 1_500_000 } as const;

/** Most classes fit in this many states, and so are answered before a prediction could be made. */
const QUICK_BUDGET = 4000;

/** A class is typically this many times as wide as predicted. */
const UNDERSHOOT = 5;

/** A question's chances by answer. */
export interface Chances {
  readonly chances: readonly number[];
  /** Under a mulligan: the same if the first seven were always kept. */
  readonly keepingSeven?: readonly number[];
}

export interface ClassResult {
  /** In the order of the class's questions. Null for one that is too wide. */
  readonly answers: readonly (Chances | null)[];
  /** The most states alive at once for the questions answered. */
  readonly states: number;
  /** About how many the others would need. */
  readonly width: number;
}

/** Splits questions, by index, into the classes that one enumeration each answers. */
export function classesOf(model: Model, questions: readonly Question[]): number[][] {
  const classes = new Map<string, number[]>();
  questions.forEach((question, index) => {
    const tests = testsOf(question);
    // Playing the line is the dear part, so questions that group the deck alike share it whatever their turns.
    const key = needsOf(model, tests).line
      ? scopeOf(model, [question]).groupOf.join()
      : JSON.stringify(
          [
            ...new Set(tests.map((test) => `${test.turn} ${test.kind === "gate" ? test.cost : test.reading.query}`)),
          ].sort(),
        );
    classes.set(key, [...(classes.get(key) ?? []), index]);
  });
  return [...classes.values()];
}

/** Answers what fits in the budget. A class that outgrows it on some turn still answers for the turns before. */
export function answerClass(
  model: Model,
  questions: readonly Question[],
  openers: Openers,
  budget: number,
  alsoKeepingSeven: boolean,
): ClassResult {
  const turns = questions.map(lastTurnOf);
  const played = enumerateWithin(model, questions, openers, budget, turns);
  const reached = turns.filter((turn) => turn <= played.lastTurn);
  const seven =
    alsoKeepingSeven && reached.length > 0
      ? enumerateWithin(model, questions, firstSeven(model), budget, reached)
      : undefined;
  const lastTurn = Math.min(played.lastTurn, seven?.lastTurn ?? played.lastTurn);
  return {
    answers: turns.map((turn, index) =>
      turn <= lastTurn ? { chances: played.totals[index], keepingSeven: seven?.totals[index] } : null,
    ),
    states: Math.max(played.states, seven?.states ?? 0),
    width: played.width,
  };
}

/** Plays as far as the latest of `turns` that looks as if it fits. */
function enumerateWithin(
  model: Model,
  questions: readonly Question[],
  openers: Openers,
  budget: number,
  turns: readonly number[],
): ReturnType<typeof enumerate> & { width: number } {
  const scope = scopeOf(model, questions, openers.stratum);
  const wanted = Math.max(...turns);
  const quick = enumerate(scope, openers, Math.min(budget, QUICK_BUDGET), wanted);
  if (quick.lastTurn === wanted || budget <= QUICK_BUDGET) return { ...quick, width: budget + 1 };
  // Giving up costs a sample under the smaller budget, but a refusal under the larger, which has to be sure.
  const margin = budget < STATE_BUDGET.exact ? UNDERSHOOT : 1;
  const widths = predictWidths(scope, openers, budget / margin).map((width) => width * margin);
  const horizon = Math.max(...turns.filter((turn) => widths.slice(0, turn + 1).every((width) => width <= budget)));
  const width = Math.max(budget + 1, ...widths);
  return { ...(horizon > quick.lastTurn ? enumerate(scope, openers, budget, horizon) : quick), width };
}
