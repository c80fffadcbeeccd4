import { EVERY_CARD } from "../criteria/queries.ts";
import type { KeepClause, Mulligan } from "../criteria/schema.ts";
import type { Draft } from "./draft.ts";
import { type KeepRule, type KeepTest, type MulliganModel, OPENER } from "./model.ts";

export function playersAt(draft: Draft): number {
  return draft.criteria.table?.players ?? 2;
}

export function compileMulligan(draft: Draft): MulliganModel | undefined {
  const { mulligan, criterion } = draft.criteria;
  if (!mulligan) return undefined;
  const sizes = Array.from({ length: OPENER - mulligan.down_to + 1 }, (_, taken) => OPENER - taken);
  return {
    // With more than two players the first mulligan is free (CR 103.5c).
    deals: playersAt(draft) > 2 ? [OPENER, ...sizes] : sizes,
    rule: compileRule(draft, mulligan),
    objective:
      mulligan.optimise &&
      Object.entries(mulligan.optimise).map(([name, weight]) => ({
        question: criterion.findIndex((one) => one.name === name),
        weight,
      })),
  };
}

function compileRule(draft: Draft, { keep, any_of, bottom = [] }: Mulligan): KeepRule | undefined {
  if (!keep && !any_of) return undefined;
  const compile = (clauses: readonly KeepClause[] = []): KeepTest[] =>
    clauses.map(({ query, min = 0, max = OPENER }) => ({ members: draft.select(query), min, max }));
  return {
    routes: (any_of ?? [{ keep: [] }]).map((route) => [...compile(keep), ...compile(route.keep)]),
    bottom: draft.rank([...bottom, EVERY_CARD], () => true).tier,
  };
}
