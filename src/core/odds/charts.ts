import { answerClass, classesOf } from "./classes.ts";
import type { Charts, ClauseHistogram, CriterionCharts } from "./detail.ts";
import { needsOf } from "./exact/needs.ts";
import { MAX_TURN } from "./limits.ts";
import { compile } from "./model/compile.ts";
import {
  cardsDrawnBy,
  LibraryRunsOut,
  lastTurnOf,
  type Model,
  type Question,
  type Test,
  testsOf,
} from "./model/model.ts";
import { describeTest } from "./model/questions.ts";
import { type Figure, figuresOf, intervalOf, shareOf, sharesOf } from "./report/figures.ts";
import { Random } from "./sample/random.ts";
import { Sampler } from "./sample/sampler.ts";
import type { OddsSpec } from "./spec.ts";
import { type Findings, openersOf, playedOptimum } from "./stages.ts";

// Charts are drawn while someone waits, so they get far smaller budgets than the answers beside them.
const BUDGET = 4000;
const TOTAL_STATES = 60_000;
const TRIALS = 20_000;
/** Far from the streams that the run's own blocks use. */
const STREAM = 1 << 30;
const TURNS_AFTER = 3;
const LEAST_LAST_TURN = 6;
const MOST_TURNS = 13;

type Criterion = Extract<Question, { kind: "criterion" }>;

export function chartsOf(spec: OddsSpec, findings: Findings): Charts {
  try {
    return chart(spec, findings, true);
  } catch (error) {
    if (!(error instanceof LibraryRunsOut)) throw error;
    return chart(spec, findings, false);
  }
}

function chart(spec: OddsSpec, findings: Findings, looksAhead: boolean): Charts {
  const { model } = compile(spec);
  const headlines = figuresOf(model, findings);
  const wanted = model.questions
    .filter((question) => question.kind === "criterion")
    .map((criterion) => ({
      criterion,
      moved: turnsToShow(model, criterion, looksAhead).map((turn) =>
        turn === lastTurnOf(criterion) ? criterion : moveTo(criterion, turn),
      ),
      counts: distinctTests(criterion).map((test): Question => ({ kind: "expectation", name: "", test: { ...test } })),
    }));
  const extra = wanted.flatMap(({ criterion, moved, counts }) => [
    ...moved.filter((one) => one !== criterion),
    ...counts,
  ]);
  const figures = answerQuickly(spec, findings, extra);
  const figureOf = (question: Question): Figure =>
    figures.get(question) ?? headlines[model.questions.indexOf(question)];
  const criteria = wanted.map(
    ({ criterion, moved, counts }): CriterionCharts => ({
      askedTurn: lastTurnOf(criterion),
      byTurn: moved.map((question) => {
        const figure = figureOf(question);
        return {
          turn: lastTurnOf(question),
          probability: shareOf(figure),
          method: figure.method,
          interval: intervalOf(figure),
        };
      }),
      histograms: counts.map((question) => histogram(testsOf(question)[0], figureOf(question))),
    }),
  );
  return { what: "charts", criteria, trials: TRIALS };
}

/** Clauses keep their distance from each other, so none can be moved before the opener. */
function turnsToShow(model: Model, criterion: Criterion, looksAhead: boolean): number[] {
  const asked = lastTurnOf(criterion);
  const span = asked - Math.min(...testsOf(criterion).map(({ turn }) => turn));
  const last = looksAhead ? Math.min(MAX_TURN, Math.max(LEAST_LAST_TURN, asked + TURNS_AFTER)) : asked;
  const first = Math.max(span, last - MOST_TURNS + 1);
  return Array.from({ length: last - first + 1 }, (_, at) => first + at).filter(
    (turn) => cardsDrawnBy(model, turn) <= model.librarySize,
  );
}

function moveTo(criterion: Criterion, turn: number): Criterion {
  const by = turn - lastTurnOf(criterion);
  const moved = new Map(testsOf(criterion).map((test) => [test, { ...test, turn: test.turn + by }]));
  return { ...criterion, routes: criterion.routes.map((route) => route.map((test) => moved.get(test) ?? test)) };
}

function distinctTests(criterion: Criterion): Test[] {
  return [
    ...new Map(testsOf(criterion).map((test) => [`${describeTest(test)} ${test.min} ${test.max}`, test])).values(),
  ];
}

function histogram(test: Test, { chances, method }: Figure): ClauseHistogram {
  const gate = test.kind === "gate";
  return {
    label: describeTest(test),
    unit: gate ? "payable" : "cards",
    min: test.min,
    max: Number.isFinite(test.max) ? test.max : undefined,
    distribution: gate ? [chances[0] ?? 0, chances[1] ?? 0] : chances,
    method,
  };
}

/** Exact where that is cheap, the cheapest first, and otherwise from one small set of games. */
function answerQuickly(spec: OddsSpec, findings: Findings, questions: readonly Question[]): Map<Question, Figure> {
  const { model } = compile(spec);
  const optimum = playedOptimum(model, findings.optimum);
  const openers = spec.settings.method === "simulate" ? undefined : openersOf(model, optimum);
  const figures = new Map<Question, Figure>();
  const priced = ([first]: readonly Question[]): number => needsOf(model, testsOf(first)).mana;
  const classes = classesOf(model, questions).map((indices) => indices.map((index) => questions[index]));
  let states = 0;
  for (const members of classes.sort((a, b) => priced(a) - priced(b))) {
    if (!openers || states > TOTAL_STATES) break;
    const result = answerClass(model, members, openers, BUDGET, false);
    states += result.answers.includes(null) ? BUDGET : result.states;
    result.answers.forEach((answer, at) => {
      if (answer) figures.set(members[at], { method: "exact", chances: sharesOf(answer.chances) });
    });
  }
  const left = questions.filter((question) => !figures.has(question));
  if (left.length === 0) return figures;
  const { answers } = new Sampler(model, left, optimum, new Random(spec.settings.seed, STREAM)).tally(TRIALS);
  left.forEach((question, at) => {
    figures.set(question, { method: "sampled", trials: TRIALS, chances: sharesOf(answers[at], TRIALS) });
  });
  return figures;
}
