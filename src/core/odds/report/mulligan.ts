import type { KeepClause } from "../criteria/schema.ts";
import { scopeOf } from "../exact/scope.ts";
import type { Compiled } from "../model/compile.ts";
import { sizeOf } from "../mulligan/hands.ts";
import { keptShares } from "../mulligan/openers.ts";
import { optimalOpeners } from "../mulligan/optimise.ts";
import type { CriterionAnswer, KeptShare, MulliganReport, OptimisedReport } from "../report.ts";
import { type Findings, openersOf } from "../stages.ts";
import { describeGroups } from "./enumerations.ts";
import { rounded } from "./figures.ts";

function describeKeep({ query, min, max }: KeepClause): string {
  if (max === undefined) return `at least ${min ?? 0} of ${query}`;
  if (min === max) return `exactly ${max} of ${query}`;
  return min ? `${min} to ${max} of ${query}` : `at most ${max} of ${query}`;
}

function roundedShares(shares: readonly KeptShare[]): KeptShare[] {
  return shares.map(({ cards, share }) => ({ cards, share: rounded(share) }));
}

export function mulliganReport({ model, draft }: Compiled, { sample }: Findings): MulliganReport | undefined {
  const written = draft.criteria.mulligan;
  if (!written || !model.mulligan?.rule) return undefined;
  const { deals } = model.mulligan;
  const openers = draft.spec.settings.method === "simulate" ? undefined : openersOf(model, undefined);
  const games = sample?.tally.deals ?? [];
  const dealt = (cards: number): KeptShare => ({
    cards,
    share: sizeOf(games.filter((_, deal) => deals[deal] === cards)) / sizeOf(games),
  });
  return {
    keep: (written.keep ?? []).map(describeKeep),
    any_of: written.any_of?.map(({ keep }) => keep.map(describeKeep)),
    bottom: written.bottom ?? [],
    down_to: written.down_to,
    kept: roundedShares(openers ? keptShares(openers, deals) : [...new Set(deals)].map(dealt)),
    method: openers ? "exact" : "sampled",
    // biome-ignore lint/suspicious/noThenProperty: a key of the report, and a string.
    then: "Cards that no entry names go back last.",
    tie_break: "Within one entry, each card is as likely to go back.",
  };
}

export function optimisedReport(
  { model, draft }: Compiled,
  { optimum }: Findings,
  answers: readonly CriterionAnswer[],
): OptimisedReport | undefined {
  if (!optimum || !model.mulligan?.objective) return undefined;
  const { deals, rule, objective } = model.mulligan;
  const { stratum, sizes } = optimum.strata;
  const weighed = objective.map(({ question }) => model.questions[question]);
  const scope = scopeOf(model, weighed, stratum);
  const groups = describeGroups(
    scope,
    sizes.map((_, one) => stratum.indexOf(one)),
  );
  const declared = sizeOf(objective.map(({ question, weight }) => weight * answers[question].probability));
  return {
    played: !rule,
    score: rounded(optimum.scores[0]),
    score_declared: rule && rounded(declared),
    objective: objective.map(({ question, weight }, term) => ({
      criterion: answers[question].name,
      weight,
      probability: rounded(optimum.terms[term].probability),
      alone: rounded(optimum.terms[term].alone),
      declared: rule && answers[question].probability,
    })),
    deals,
    thresholds: optimum.scores.slice(1).map((score, deal) => ({ cards: deals[deal], keep_at_least: rounded(score) })),
    kept: roundedShares(keptShares(optimalOpeners(optimum, deals), deals)),
    down_to: draft.criteria.mulligan?.down_to ?? 0,
    tie_break: "When several ways of putting cards back score the same, each choice of cards is as likely.",
    walked: optimum.states,
    strategy: { groups: groups.map(({ label }) => label), openers: optimum.openers },
  };
}
