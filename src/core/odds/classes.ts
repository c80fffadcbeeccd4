import { type Enumerated, enumerate } from "./exact/enumerate.ts";
import { needsOf } from "./exact/needs.ts";
import { scopeOf } from "./exact/scope.ts";
import { type Forecast, forecast } from "./exact/width.ts";
import { lastTurnOf, type Model, type Question, testsOf } from "./model/model.ts";
import { firstSeven, type Openers } from "./mulligan/openers.ts";

/** `auto` is states in all, which take about as long as a sample. `exact` is states at once, which fit in 1 GB. */
export const STATE_BUDGET = { auto: 100_000, exact: 1_500_000 } as const;

/** Walking every path would answer a question of this few, so it gets the larger budget unasked. */
const FEW_PATHS = 5_000_000;

/** Most classes fit in this many states, and so are answered before a forecast could be made. */
const QUICK_BUDGET = 4000;

/** What-if stakes more on being exact. A three-colour commander fits in this, and so is spared the forecast. */
const TRIAL_QUICK_BUDGET = 20_000;

/** A class is typically this many times as large as forecast. */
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

/** `answerClass` for a list that is only being tried, where nothing but the answers is wanted. */
export function tryClass(model: Model, questions: readonly Question[], openers: Openers, budget: number): ClassResult {
  const { reached, totals, states, width } = enumerateWithin(model, questions, openers, budget, 1, TRIAL_QUICK_BUDGET);
  const answers = questions.map((one) => (reached.includes(one) ? { chances: totals[reached.indexOf(one)] } : null));
  return { answers, states, width };
}

/** Answers what fits in the budget. A class that outgrows it on some turn still answers for the turns before. */
export function answerClass(
  model: Model,
  questions: readonly Question[],
  openers: Openers,
  budget: number,
  alsoKeepingSeven: boolean,
): ClassResult {
  const played = enumerateWithin(model, questions, openers, budget, alsoKeepingSeven ? 2 : 1);
  const { reached, states, width } = played;
  // One way to start is no wider than several, so this needs no forecast.
  const seven =
    alsoKeepingSeven && reached.length > 0
      ? enumerate(scopeOf(model, reached), firstSeven(model), budget > QUICK_BUDGET ? STATE_BUDGET.exact : budget)
      : undefined;
  return {
    answers: questions.map((question) => {
      const at = reached.indexOf(question);
      const whole = at >= 0 && (!seven || lastTurnOf(question) <= seven.lastTurn);
      return whole ? { chances: played.totals[at], keepingSeven: seven?.totals[at] } : null;
    }),
    states: Math.max(states, seven?.states ?? 0),
    width,
  };
}

interface Reached extends Pick<Enumerated, "totals" | "states"> {
  /** The questions that `totals` answers. */
  readonly reached: readonly Question[];
  readonly width: number;
}

/** Answers the questions that look as if they fit. Under `auto`, the budget must stretch to so many `passes`. */
function enumerateWithin(
  model: Model,
  questions: readonly Question[],
  openers: Openers,
  budget: number,
  passes: number,
  quick: number = QUICK_BUDGET,
): Reached {
  const scope = scopeOf(model, questions, openers.stratum);
  // Giving up costs a sample under the smaller budget, but a refusal under the larger, which has to be sure.
  const sure = budget >= STATE_BUDGET.exact;
  const needed = ({ width, states }: Forecast): number => (sure ? width : states * UNDERSHOOT * passes);
  const allowed = (one: Forecast): number => {
    if (one.paths <= FEW_PATHS && one.width <= STATE_BUDGET.exact) return STATE_BUDGET.exact;
    return needed(one) <= budget ? budget : 0;
  };
  let forecasts: readonly Forecast[] = [];
  const first = enumerate(scope, openers, Math.min(budget, quick), () => {
    if (budget <= quick) return budget;
    forecasts = forecast(scope, openers, sure ? budget : budget / UNDERSHOOT);
    return Math.max(quick, allowed(forecasts[scope.lastTurn]));
  });
  const width = Math.max(budget + 1, ...forecasts.map(needed));
  const hopeful = questions.filter((question) => forecasts.length > 0 && allowed(forecasts[lastTurnOf(question)]) > 0);
  const horizon = Math.max(...hopeful.map(lastTurnOf));
  if (horizon <= first.lastTurn || horizon === scope.lastTurn) return { ...reachedBy(first, questions), width };
  // Without the later questions there is less to remember.
  const early = enumerate(scopeOf(model, hopeful, openers.stratum), openers, allowed(forecasts[horizon]));
  return { ...(early.lastTurn > first.lastTurn ? reachedBy(early, hopeful) : reachedBy(first, questions)), width };
}

function reachedBy({ totals, lastTurn, states }: Enumerated, questions: readonly Question[]): Omit<Reached, "width"> {
  const ends = (question: Question): boolean => lastTurnOf(question) <= lastTurn;
  return { reached: questions.filter(ends), totals: totals.filter((_, at) => ends(questions[at])), states };
}
