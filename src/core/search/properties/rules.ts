import { criterionFlaws, rangeFlaws, within } from "../../odds/criteria/question-rules.ts";
import type { Clause } from "../../odds/criteria/schema.ts";
import type { Flaw } from "../../toml/document.ts";
import { listOf } from "../../toml/shape.ts";
import { OPENER_SIZE } from "./opener.ts";
import type { Property, PropertyClause, PropertyFile } from "./schema.ts";

const SUBJECTS = ["query", "cast", "stat", "can_cast"] as const;

function* boundFlaws(clause: PropertyClause): Generator<Flaw> {
  const bounds = (["min", "max"] as const).filter((key) => key in clause);
  if (clause.can_cast !== undefined) {
    const cause = `can_cast is a yes or a no, so ${bounds[0]} has nothing to count.`;
    if (bounds.length > 0) yield { path: [bounds[0]], cause, remedy: "Remove it." };
    return;
  }
  if (clause.stat && bounds.length === 0) {
    const remedy = clause.stat === "won" ? "Add min = 1." : "Add min, max or both.";
    yield { path: [], cause: `A clause names ${clause.stat} but not what it must be.`, remedy };
    return;
  }
  yield* rangeFlaws(clause);
  const signed = clause.stat === "life" || clause.stat === "opponent_life" || clause.stat === "total_power";
  for (const key of bounds) {
    const value = clause[key] ?? 0;
    if (value < 0 && !signed) {
      yield { path: [key], cause: `${key} = ${value}, but this count is never below 0.`, remedy: "Give 0 or more." };
    } else if (value > 1 && clause.stat === "won") {
      const cause = `${key} = ${value}, but won is 1 once the game is won and 0 until then.`;
      yield { path: [key], cause, remedy: "Write min = 1." };
    }
  }
}

function* clauseFlaws(clause: PropertyClause): Generator<Flaw> {
  const named = SUBJECTS.filter((key) => key in clause);
  if (named.length === 0) {
    yield { path: [], cause: "A clause asks about nothing.", remedy: `Add ${listOf(SUBJECTS, "or")}.` };
  } else if (named.length > 1) {
    const cause = `${listOf(named, "and")} are separate questions.`;
    yield { path: [named[1]], cause, remedy: "Give each a clause of its own." };
  } else {
    if (clause.zone && named[0] !== "query") {
      const remedy = "Remove zone, or ask where the cards are with query.";
      yield { path: ["zone"], cause: `${named[0]} does not look in a zone.`, remedy };
    }
    yield* boundFlaws(clause);
  }
}

function* momentFlaws({ at, by }: Property): Generator<Flaw> {
  if (at && by) {
    const remedy = "Keep at for one moment, or by for any time up to it.";
    yield { path: ["by"], cause: "It has both at and by.", remedy };
  } else if (!at && !by) {
    const remedy = "Add by = { turn = 4 } for any time up to the end of turn 4, or at = { turn = 4 } for just then.";
    yield { path: [], cause: "It does not say when it must hold.", remedy };
  }
  for (const [key, moment] of Object.entries({ at, by })) {
    if (moment?.turn !== 0 || !moment.step) continue;
    const remedy = "Remove step, or ask about turn 1.";
    yield { path: [key, "step"], cause: "Turn 0 is the kept opener, which has no steps.", remedy };
  }
}

/** Thresholds and routes follow a criterion's rules, which are given sound clauses in place of a property's own. */
function outlineFlaws({ name, at_least, at_most, require, any_of }: Property): Iterable<Flaw> {
  const sound = (): Clause => ({ turn: 0, can_cast: "" });
  const routes = any_of?.map((route) => ({ require: route.require.map(sound) }));
  return criterionFlaws({ name, at_least, at_most, require: require?.map(sound), any_of: routes }, () => true);
}

/** What is wrong with a property whatever the deck. Paths start inside the property. */
export function propertyFlaws(property: Property): Flaw[] {
  const required = (clauses: readonly PropertyClause[] = []): Flaw[] =>
    clauses.flatMap((clause, index) => within(["require", index], clauseFlaws(clause)));
  return [
    ...momentFlaws(property),
    ...outlineFlaws(property),
    ...required(property.require),
    ...(property.any_of ?? []).flatMap((route, index) => within(["any_of", index], required(route.require))),
  ];
}

export function* setupFlaws({ hand = [] }: NonNullable<PropertyFile["search"]>): Generator<Flaw> {
  if (hand.length <= OPENER_SIZE) return;
  const cause = `hand lists ${hand.length} cards, and an opener has ${OPENER_SIZE}.`;
  yield { path: ["hand"], cause, remedy: "Remove some, or start them on the battlefield." };
}
