import { happen, Outcomes } from "../src/core/odds/exact/chance.ts";
import { positionFor } from "../src/core/odds/exact/enumerate.ts";
import { PHASE } from "../src/core/odds/exact/layout.ts";
import { startGame } from "../src/core/odds/exact/opener.ts";
import { DEAL } from "../src/core/odds/exact/phases.ts";
import { scopeOf } from "../src/core/odds/exact/scope.ts";
import { advance } from "../src/core/odds/exact/turn.ts";
import type { Model, Question } from "../src/core/odds/model/model.ts";
import type { Openers } from "../src/core/odds/mulligan/openers.ts";

export interface Walked {
  /** By question, then by answer: its chance. */
  readonly totals: readonly (readonly number[])[];
  readonly paths: number;
}

/** The last card dealt into the opener: its group, and how many of that group and of its stratum there now are. */
interface Dealt {
  readonly group: number;
  readonly ofGroup: number;
  readonly ofStratum: number;
}

const NOTHING_DEALT: Dealt = { group: -1, ofGroup: 0, ofStratum: 0 };

/**
 * Follows every path of draws to its end: the baseline for speed, and a third opinion. It groups the deck as the exact
 * engine does and takes each opener in one order only, but it merges nothing, forgets nothing and decides nothing
 * early. Nothing when there are more than `mostPaths`.
 */
export function walkPaths(
  model: Model,
  questions: readonly Question[],
  openers: Openers,
  mostPaths = Number.POSITIVE_INFINITY,
): Walked | undefined {
  const scope = scopeOf(model, questions, openers.stratum);
  const position = positionFor(scope, openers, false);
  const levels: { readonly outcomes: Outcomes; readonly state: Int32Array }[] = [];
  let paths = 0;

  const afterDealing = (last: Dealt, group: number): Dealt | undefined => {
    if (scope.stratum[group] !== scope.stratum[last.group]) return { group, ofGroup: 1, ofStratum: 1 };
    if (group < last.group) return undefined;
    return { group, ofGroup: group === last.group ? last.ofGroup + 1 : 1, ofStratum: last.ofStratum + 1 };
  };

  const walk = (depth: number, chance: number, last: Dealt): void => {
    position.weight = chance;
    if (!advance(position)) {
      paths++;
      return;
    }
    levels[depth] ??= { outcomes: new Outcomes(position), state: position.words.slice() };
    const { outcomes, state } = levels[depth];
    const dealing = position.cells[PHASE] === DEAL;
    state.set(position.words);
    outcomes.list(position);
    for (let outcome = 0; outcome < outcomes.count && paths <= mostPaths; outcome++) {
      const dealt = dealing ? afterDealing(last, outcomes.group[outcome]) : last;
      if (!dealt) continue;
      // The one order stands for all: these factors multiply to the multinomial coefficient.
      const orders = dealing ? dealt.ofStratum / dealt.ofGroup : 1;
      position.load(state, 0);
      happen(position, outcomes.group[outcome]);
      walk(depth + 1, (chance * orders * outcomes.weight[outcome]) / outcomes.total, dealt);
    }
  };

  for (const deal of openers.deals) {
    startGame(position, deal);
    walk(0, deal.weight, NOTHING_DEALT);
  }
  return paths > mostPaths ? undefined : { totals: position.totals, paths };
}
