import { EVERY_TYPE, symbolsOf } from "../cards/mana-cost.ts";
import { printCount } from "../runs/figures.ts";
import type { RunKind, Stage } from "../runs/run-kind.ts";
import { type Flaw, refusalOf } from "../toml/document.ts";
import { chartsOf } from "./charts.ts";
import { answerClass, type ClassResult, classesOf, STATE_BUDGET, tryClass } from "./classes.ts";
import type { OddsDetail, OddsRequest } from "./detail.ts";
import { needsOf } from "./exact/needs.ts";
import { examplesOf } from "./examples.ts";
import { compile } from "./model/compile.ts";
import { LibraryRunsOut, lastTurnOf, type Model, testsOf } from "./model/model.ts";
import { ObjectiveTooWide, type Optimum, optimise } from "./mulligan/optimise.ts";
import { buildReport } from "./report/build.ts";
import type { OddsReport } from "./report.ts";
import { Random } from "./sample/random.ts";
import { addTallies, Sampler, type Tally } from "./sample/sampler.ts";
import type { OddsSpec } from "./spec.ts";
import { type Findings, findingsOf, type OddsPlan, type OddsResult, openersOf, playedOptimum } from "./stages.ts";

const LEAST_BLOCK = 10_000;
const MOST_BLOCKS = 2000;
/** Where nothing is played, so many sampled answers take about as long as starting the workers. */
const LIGHT_ANSWERS = 200_000;

export const oddsRun: RunKind<OddsSpec, OddsPlan, OddsResult, Findings, OddsReport, OddsRequest, OddsDetail> = {
  name: "odds",
  engineVersion: 2,
  plan: (spec, folds) => nextStage(spec, findingsOf(folds)),
  runUnit: (spec, plan, index) => refusing(spec, () => runUnit(spec, plan, index)),
  fold,
  report: (spec, folds) => buildReport(compile(spec), findingsOf(folds)),
  verdict: ({ asserted, failed, method }) => ({ asserted, failed, method }),
  inspect: (spec, folds, request) =>
    refusing(spec, () =>
      request.what === "charts"
        ? chartsOf(spec, findingsOf(folds))
        : examplesOf(spec, findingsOf(folds), request.criterion),
    ),
};

function nextStage(spec: OddsSpec, { optimum: chosen, classes, sample }: Findings): Stage<OddsPlan> | undefined {
  const { model } = compile(spec);
  const { method, trials } = spec.settings;
  if (model.mulligan?.objective && !chosen) {
    return { label: "Choosing the mulligan", plan: { stage: "optimise" }, units: 1, small: false };
  }
  const optimum = playedOptimum(model, chosen);
  if (method !== "simulate" && !classes) {
    const plan = { stage: "enumerate", classes: classesOf(model, model.questions), optimum } as const;
    return { label: "Enumerating", plan, units: plan.classes.length, small: method === "auto" && isLight(model) };
  }
  const answered = new Set(classes?.flatMap(({ questions, answers }) => questions.filter((_, at) => answers[at])));
  const questions = model.questions.map((_, index) => index).filter((index) => !answered.has(index));
  if (sample || questions.length === 0) return undefined;
  const block = Math.max(LEAST_BLOCK, Math.ceil(trials / MOST_BLOCKS));
  return {
    label: `Dealing ${printCount(trials, "game")}`,
    plan: { stage: "sample", questions, block, optimum },
    units: Math.ceil(trials / block),
    small: trials * questions.length <= (isLight(model) ? LIGHT_ANSWERS : LEAST_BLOCK),
  };
}

/** Like a starter suite: a few plain questions, in games where nothing is played. */
function isLight(model: Model): boolean {
  if (model.landDrop || model.line.length > 0 || model.questions.length > 40) return false;
  const { objective, rule } = model.mulligan ?? {};
  if (objective || (rule && rule.routes.flat().length > 1)) return false;
  let multicoloured = 0;
  for (const question of model.questions) {
    const { readings, mana } = needsOf(model, testsOf(question));
    const [types, turn] = [symbolsOf(mana & EVERY_TYPE).length, lastTurnOf(question)];
    // Many types on an early turn can have few enough paths to be enumerated however long that takes.
    if (readings.length > (mana ? 0 : 2) || types > turn || turn > 12) return false;
    if (types > 1) multicoloured++;
  }
  return multicoloured <= 2;
}

function budgetOf({ settings }: OddsSpec): number {
  return STATE_BUDGET[settings.method === "exact" ? "exact" : "auto"];
}

function runUnit(spec: OddsSpec, plan: OddsPlan, index: number): OddsResult {
  const { model } = compile(spec);
  switch (plan.stage) {
    case "optimise":
      return optimise(model, model.mulligan ?? { deals: [] }, STATE_BUDGET.exact);
    case "enumerate": {
      const questions = plan.classes[index].map((question) => model.questions[question]);
      const openers = openersOf(model, plan.optimum);
      if (!openers) return { answers: questions.map(() => null), states: 0, width: budgetOf(spec) + 1 };
      if (plan.trial) return tryClass(model, questions, openers, budgetOf(spec));
      return answerClass(model, questions, openers, budgetOf(spec), model.mulligan !== undefined);
    }
    case "sample": {
      const { seed, trials } = spec.settings;
      const questions = plan.questions.map((question) => model.questions[question]);
      const sampler = new Sampler(model, questions, plan.optimum, new Random(seed, index));
      return sampler.tally(Math.min(plan.block, trials - index * plan.block));
    }
  }
}

function fold(spec: OddsSpec, plan: OddsPlan, results: readonly OddsResult[]): Findings {
  switch (plan.stage) {
    case "optimise":
      return { optimum: results[0] as Optimum };
    case "enumerate": {
      const classes = (results as readonly ClassResult[]).map((result, at) => ({
        ...result,
        questions: plan.classes[at],
      }));
      const tooWide = classes.flatMap(({ questions, answers }) => questions.filter((_, at) => !answers[at]));
      if (spec.settings.method === "exact" && tooWide.length > 0)
        refuse(
          spec,
          tooWide.map((index) => tooWideFlaw(spec, index)),
        );
      return { classes };
    }
    case "sample":
      return { sample: { questions: plan.questions, tally: (results as readonly Tally[]).reduce(addTallies) } };
  }
}

function tooWideFlaw(spec: OddsSpec, index: number): Flaw {
  const criteria = spec.criteria.criterion.length;
  const { name } = compile(spec).model.questions[index];
  return {
    path: index < criteria ? ["criterion", index] : ["expect", index - criteria],
    cause: `"${name}" is too wide to answer exactly: it needs more than ${printCount(STATE_BUDGET.exact, "state")} at once.`,
    remedy: "Let it be sampled, ask about an earlier turn, or tell fewer kinds of card apart.",
  };
}

function refuse({ source }: OddsSpec, flaws: readonly Flaw[]): never {
  throw refusalOf(flaws, source.text, source.file);
}

/** Turns what an engine finds it cannot answer into a refusal that names the file. */
function refusing<T>(spec: OddsSpec, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof LibraryRunsOut) {
      refuse(spec, [
        {
          path: ["casting"],
          cause: `In some games the library runs out on turn ${error.turn}, or is down to the cards put on its bottom, and what happens then is not modelled.`,
          remedy: "Ask about an earlier turn, or have the line draw and mill less.",
        },
      ]);
    }
    if (!(error instanceof ObjectiveTooWide)) throw error;
    const names = error.questions.map(({ name }) => name);
    return refuse(spec, [
      {
        path: ["mulligan", "optimise", names[0]],
        cause: `An objective that weighs ${names.map((name) => `"${name}"`).join(", ")} is too wide to optimise exactly, and a sampled optimum would keep whichever hands were lucky.`,
        remedy: "Weigh fewer or simpler criteria, or declare a `keep` rule.",
      },
    ]);
  }
}
