import type { Flaw, Path } from "../../toml/document.ts";
import { listOf } from "../../toml/shape.ts";
import type { Declares } from "./effect-rules.ts";
import type { Clause, Criterion, Expectation } from "./schema.ts";

/** Moves flaws found in a part to where that part sits. */
export function within(path: Path, flaws: Iterable<Flaw>): Flaw[] {
  return [...flaws].map((flaw) => ({ ...flaw, path: [...path, ...flaw.path] }));
}

export function* rangeFlaws({ min, max }: Pick<Clause, "min" | "max">): Generator<Flaw> {
  if (min === undefined && max === undefined) {
    yield { path: [], cause: "A clause names cards but not how many.", remedy: "Add min, max or both." };
  } else if (min !== undefined && max !== undefined && min > max) {
    yield { path: ["min"], cause: `min = ${min} is above max = ${max}, so no hand fits.`, remedy: "Swap them." };
  }
}

function* subjectFlaws(
  asked: Clause | Expectation,
  subjects: readonly ("query" | "cast" | "can_cast")[],
  declares: Declares,
): Generator<Flaw> {
  const named = subjects.filter((key) => key in asked);
  if (named.length === 0) {
    yield { path: [], cause: "Nothing is asked about that turn.", remedy: `Add ${listOf(subjects, "or")}.` };
  } else if (named.length > 1) {
    const cause = `${listOf(named, "and")} are separate questions.`;
    yield { path: [named[1]], cause, remedy: "Ask each one on its own." };
  } else if (asked.zone && named[0] !== "query") {
    const remedy = "Remove zone, or ask where the cards are with query.";
    yield { path: ["zone"], cause: `${named[0]} does not look in a zone.`, remedy };
  }
  if (asked.cast !== undefined && !declares("casting")) {
    yield {
      path: ["cast"],
      cause: "cast counts what the [casting] line paid for, and this file has no such line.",
      remedy: "Add a [casting] table whose prefer list names the spells you would cast, or ask can_cast instead.",
    };
  }
}

function* clauseFlaws(clause: Clause, declares: Declares): Generator<Flaw> {
  yield* subjectFlaws(clause, ["query", "cast", "can_cast"], declares);
  if (clause.query !== undefined || clause.cast !== undefined) return yield* rangeFlaws(clause);
  const bound = (["min", "max"] as const).find((key) => key in clause);
  if (bound && clause.can_cast !== undefined) {
    yield {
      path: [bound],
      cause: `can_cast is a yes or a no, so ${bound} has nothing to count.`,
      remedy: "Remove it.",
    };
  }
}

function requireFlaws(clauses: readonly Clause[], declares: Declares): Flaw[] {
  return clauses.flatMap((clause, index) => within(["require", index], clauseFlaws(clause, declares)));
}

/** What is wrong with a criterion whatever the deck. Paths start inside the criterion. */
export function* criterionFlaws(criterion: Criterion, declares: Declares): Generator<Flaw> {
  const { require = [], any_of: routes, at_least = 0, at_most = 1 } = criterion;
  if (require.length === 0 && !routes) {
    yield { path: [], cause: "It has no clause, so every game would pass.", remedy: "Add require or any_of." };
  }
  if (routes?.length === 0) {
    const remedy = "Add a route, or remove any_of.";
    yield { path: ["any_of"], cause: "any_of has no route, so every game would fail.", remedy };
  }
  if (at_least > at_most) {
    const cause = `at_least = ${at_least} is above at_most = ${at_most}, so no deck could pass.`;
    yield { path: ["at_least"], cause, remedy: "Swap them." };
  }
  yield* requireFlaws(require, declares);
  for (const [index, route] of routes?.entries() ?? []) {
    yield* within(["any_of", index], requireFlaws(route.require, declares));
    if (route.require.length === 0) {
      const cause = `Route ${index + 1} of any_of has no clause, so every game would take it.`;
      yield { path: ["any_of", index], cause, remedy: "Give it a clause, or remove it." };
    }
  }
}

export function expectationFlaws(expectation: Expectation, declares: Declares): Iterable<Flaw> {
  return subjectFlaws(expectation, ["query", "cast"], declares);
}
