import { needsOf } from "./exact/needs.ts";
import { signature } from "./exact/partition.ts";
import { rolesOf } from "./exact/roles.ts";
import { type Model, type Question, testsOf } from "./model/model.ts";

/**
 * Two classes with one key have the same answers, whichever decks they are of. A class in which cards are played
 * or an optimiser's mulligan is taken has none, since there the order of the list can matter too.
 */
export function classKey(model: Model, questions: readonly Question[]): string | undefined {
  const { mulligan, landDrop, drawsOnTurnOne } = model;
  const needs = needsOf(model, questions.flatMap(testsOf));
  if (needs.line || landDrop || (mulligan && !mulligan.rule)) return undefined;
  const distinctions = { model, needs, roles: rolesOf(model, needs), reach: new Map() };
  const keeps = mulligan?.rule?.routes.flat() ?? [];
  const sizes = new Map<string, number>();
  for (const [piece, { commander, qty }] of model.pieces.entries()) {
    if (commander) continue;
    const opener = `${mulligan?.rule?.bottom[piece]} ${keeps.map(({ members }) => members[piece])}`;
    const kind = `${opener} ${signature(distinctions, piece)}`;
    sizes.set(kind, (sizes.get(kind) ?? 0) + qty);
  }
  const game = [drawsOnTurnOne, mulligan?.deals, mulligan?.rule?.routes, questions];
  return JSON.stringify([game, [...sizes].sort()], (key, value) => (key === "members" ? undefined : value));
}
