import { printCount } from "../runs/figures.ts";
import type { RunKind, Stage } from "../runs/run-kind.ts";
import { buildReport } from "./build-report.ts";
import type { SearchDetail, SearchRequest } from "./detail.ts";
import { inspect } from "./inspect.ts";
import { ledgersOf, type SearchFold, type SearchPlan, wholePass } from "./ledger.ts";
import { type FairResult, type PassResult, playFairly, runPass } from "./passes.ts";
import type { SearchReport } from "./report.ts";
import { scenarioOf } from "./scenario.ts";
import { checkScenario } from "./soundness.ts";
import type { SearchSpec } from "./spec.ts";

type SearchResult = PassResult | FairResult;

export type SearchRun = RunKind<
  SearchSpec,
  SearchPlan,
  SearchResult,
  SearchFold,
  SearchReport,
  SearchRequest,
  SearchDetail
>;

/** Parts go in waves of about this many, so that a game which one of them wins is searched no further. */
const WAVE = 8;

function nextStage(spec: SearchSpec, folds: readonly SearchFold[]): Stage<SearchPlan> | undefined {
  const { settings } = spec;
  const stage = (label: string, plan: SearchPlan, units: number): Stage<SearchPlan> => ({
    label,
    plan,
    units,
    small: false,
  });
  if (folds.length === 0) {
    checkScenario(scenarioOf(spec));
    return stage(`Searching ${printCount(settings.games, "game")}`, { stage: "games" }, settings.games);
  }
  const ledgers = ledgersOf(settings, folds);
  const isDone = (name: SearchFold["stage"]): boolean => folds.some((fold) => fold.stage === name);
  const hard = ledgers.filter((game) => game.nextParts(1).length > 0);
  if (hard.length > 0) {
    const passes = hard.flatMap((game) => game.nextParts(Math.ceil(WAVE / hard.length)));
    return stage(`Splitting ${printCount(hard.length, "hard game")}`, { stage: "parts", passes }, passes.length);
  }
  // No pilot can win a game that no line wins.
  const winnable = ledgers.filter((game) => game.findingOf() !== "missed").map(({ game }) => game);
  if ((settings.fair || settings.opener) && winnable.length > 0 && !isDone("fair"))
    return stage("Playing without hindsight", { stage: "fair", games: winnable }, winnable.length);
  if (settings.opener && !isDone("mulligan"))
    return stage("Playing the mulligan", { stage: "mulligan", games: ledgers.map(({ game }) => game) }, settings.games);
  return undefined;
}

/** `now` gives milliseconds, and serves only the timeout and the time shown for each game. */
export function searchRun(now: () => number): SearchRun {
  return {
    name: "search",
    engineVersion: 3,
    plan: nextStage,
    runUnit(spec, plan, index) {
      const scenario = scenarioOf(spec);
      if (plan.stage === "games") return runPass(scenario, wholePass(spec.settings, index), now);
      if (plan.stage === "parts") return runPass(scenario, plan.passes[index], now);
      return playFairly(scenario, plan.games[index], plan.stage === "mulligan", now);
    },
    fold: (_, plan, results) => ({ ...plan, results }) as SearchFold,
    report: (spec, folds) => buildReport(scenarioOf(spec), ledgersOf(spec.settings, folds)),
    verdict: ({ asserted, failed }) => ({ asserted, failed, method: "sampled" }),
    inspect: (spec, folds, request) => inspect(scenarioOf(spec), folds, request),
  };
}
