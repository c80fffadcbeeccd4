import { type Flaw, nearestWord, quote } from "../../toml/document.ts";
import { MAX_QUESTIONS } from "../limits.ts";
import { rangeFlaws, within } from "./question-rules.ts";
import type { KeepClause, Mulligan } from "./schema.ts";

function keepFlaws(clauses: readonly KeepClause[]): Flaw[] {
  return clauses.flatMap((clause, index) => within(["keep", index], rangeFlaws(clause)));
}

function* keepRuleFlaws({ keep, any_of: branches, bottom }: Mulligan): Generator<Flaw> {
  if (keep?.length === 0 && !branches) {
    yield { path: ["keep"], cause: "keep has no clause, so every hand would be kept.", remedy: "Add a clause." };
  }
  if (branches?.length === 0) {
    const remedy = "Add a branch, or remove any_of.";
    yield { path: ["any_of"], cause: "any_of has no branch, so no hand would be kept.", remedy };
  }
  yield* keepFlaws(keep ?? []);
  for (const [index, branch] of branches?.entries() ?? []) {
    yield* within(["any_of", index], keepFlaws(branch.keep));
    if (branch.keep.length === 0) {
      const cause = `Branch ${index + 1} of any_of has no clause, so every hand would fit it.`;
      yield { path: ["any_of", index], cause, remedy: "Give it a clause, or remove it." };
    }
  }
  if (!bottom) {
    const cause = "A keep rule must say which cards go back after a mulligan, and bottom is missing.";
    yield { path: [], cause, remedy: 'List them, first to go first, such as bottom = ["mv>=5", "t:land"].' };
  }
}

function* objectiveFlaws(weighed: readonly string[], criteria: readonly string[]): Generator<Flaw> {
  if (weighed.length === 0) {
    const remedy = 'Weigh at least one criterion: optimise = { "its name" = 1 }.';
    yield { path: ["optimise"], cause: "optimise has nothing to aim for.", remedy };
  }
  if (weighed.length > MAX_QUESTIONS) {
    return yield { path: ["optimise"], cause: "optimise weighs more names than a file can have criteria." };
  }
  for (const name of weighed.filter((name) => !criteria.includes(name))) {
    const nearest = nearestWord(name, criteria);
    yield {
      path: ["optimise", name],
      cause: `optimise weighs ${quote(name)}, and no [[criterion]] has that name.`,
      remedy: nearest
        ? `Did you mean ${quote(nearest)}?`
        : "Use a criterion's exact name. An [[expect]] has no weight.",
    };
  }
}

/** What is wrong with a mulligan table whatever the deck. Paths start inside the table. */
export function* mulliganFlaws(mulligan: Mulligan, criteria: readonly string[]): Generator<Flaw> {
  const { keep, any_of, optimise, bottom } = mulligan;
  if (optimise) yield* objectiveFlaws(Object.keys(optimise), criteria);
  if (keep || any_of) {
    yield* keepRuleFlaws(mulligan);
  } else if (!optimise) {
    yield { path: [], cause: "Nothing says which hands to keep.", remedy: "Add keep, any_of or optimise." };
  } else if (bottom) {
    const cause = "bottom belongs to a keep rule: optimise chooses for itself what goes back.";
    yield { path: ["bottom"], cause, remedy: "Remove bottom, or add keep." };
  }
}
