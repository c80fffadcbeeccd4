import { type Model, type Question, type Search, type Test, testsOf } from "../model/model.ts";
import { type Needs, needsOf } from "./needs.ts";
import { partition } from "./partition.ts";
import { mostSeenBy, type Roles, rolesOf, withinReach } from "./roles.ts";

/** One class of questions, and the deck as coarsely as they allow. A group is known by its first piece. */
export interface Scope {
  readonly model: Model;
  readonly questions: readonly Question[];
  readonly tests: readonly Test[];
  readonly lastTurn: number;
  readonly needs: Needs;
  readonly roles: Roles;
  readonly mostSeen: number;
  readonly reach: ReadonlyMap<Search, readonly number[]>;
  /** By piece: which of the kinds that the mulligan tells apart it is. */
  readonly stratum: readonly number[];
  readonly groupOf: readonly number[];
  readonly groups: readonly number[];
  /** By group: its cards. */
  readonly size: readonly number[];
}

export function scopeOf(model: Model, questions: readonly Question[], strata?: readonly number[]): Scope {
  const tests = questions.flatMap(testsOf);
  const lastTurn = Math.max(...tests.map((test) => test.turn));
  const needs = needsOf(model, tests);
  const roles = rolesOf(model, needs);
  const mostSeen = mostSeenBy(model, lastTurn);
  const searches = roles.abilities.flatMap(({ search }) => search ?? []);
  const reach = new Map(searches.map((search) => [search, withinReach(model, search, mostSeen)]));
  const pieces = model.pieces.map((_, piece) => piece);
  const stratum = strata ?? pieces.map(() => 0);
  const groupOf = partition({ model, needs, roles, reach, apart: stratum }, pieces);
  const size = pieces.map(() => 0);
  for (const piece of pieces) size[groupOf[piece]] += model.pieces[piece].qty;
  const groups = pieces.filter((piece) => groupOf[piece] === piece);
  return { model, questions, tests, lastTurn, needs, roles, mostSeen, reach, stratum, groupOf, groups, size };
}

/** Commanders are groups too, but not of the library. */
export function libraryGroups({ model, groups }: Scope): number[] {
  return groups.filter((group) => !model.pieces[group].commander);
}

/** Thrown when a class outgrows a fixed limit of the exact engine. The sampler has no such limits. */
export class TooWide extends Error {}
