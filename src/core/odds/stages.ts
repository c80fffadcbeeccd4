import type { ClassResult } from "./classes.ts";
import type { Model } from "./model/model.ts";
import { declaredOpeners, firstSeven, type Openers } from "./mulligan/openers.ts";
import { type Optimum, optimalOpeners } from "./mulligan/optimise.ts";
import type { Tally } from "./sample/sampler.ts";

// An Odds run has up to three stages: choose the mulligan, enumerate each class, and deal games for what is left.
// Questions are known by their index in the model.

export type OddsPlan =
  | { readonly stage: "optimise" }
  | {
      readonly stage: "enumerate";
      readonly classes: readonly (readonly number[])[];
      readonly optimum?: Optimum;
      /** It is for what-if, and not a run. */
      readonly trial?: boolean;
    }
  | {
      readonly stage: "sample";
      readonly questions: readonly number[];
      readonly block: number;
      readonly optimum?: Optimum;
    };

export type OddsResult = Optimum | ClassResult | Tally;

export interface EnumeratedClass extends ClassResult {
  readonly questions: readonly number[];
}

/** What one stage adds to the findings. */
export interface Findings {
  readonly optimum?: Optimum;
  readonly classes?: readonly EnumeratedClass[];
  readonly sample?: { readonly questions: readonly number[]; readonly tally: Tally };
}

export function findingsOf(folds: readonly Findings[]): Findings {
  return Object.assign({}, ...folds);
}

/** The optimiser's strategy is played only when no keep rule is declared. */
export function playedOptimum(model: Model, optimum: Optimum | undefined): Optimum | undefined {
  return model.mulligan?.rule ? undefined : optimum;
}

const openersByModel = new WeakMap<Model, Openers | undefined>();

/** How games start. Nothing when a declared rule tells too many hands apart to list them. */
export function openersOf(model: Model, optimum: Optimum | undefined): Openers | undefined {
  const { mulligan } = model;
  if (!mulligan) return firstSeven(model);
  if (!mulligan.rule) return optimum && optimalOpeners(optimum, mulligan.deals);
  if (!openersByModel.has(model)) openersByModel.set(model, declaredOpeners(model, mulligan.rule, mulligan.deals));
  return openersByModel.get(model);
}
