import type { Source } from "../mana/pool.ts";
import { type Ability, cardsDrawnBy, type Model, type Search, type Sift } from "../model/model.ts";
import { matters, type Needs, PRICED } from "./needs.ts";

/** What each piece still has to do with the game, given what the open tests need. Arrays are by piece. */
export interface Roles {
  readonly ability: readonly (Ability | undefined)[];
  readonly abilities: readonly Ability[];
  /** The line plays it, and that can matter. */
  readonly played: readonly boolean[];
  /** The declared drop plays it, and that can matter. */
  readonly dropped: readonly boolean[];
  readonly landSource: readonly (Source | undefined)[];
  readonly spellSource: readonly (Source | undefined)[];
  /** The rules need to know how many are in hand; likewise in the graveyard. */
  readonly held: readonly boolean[];
  readonly binned: readonly boolean[];
  readonly dredge: readonly number[];
}

export function rolesOf(model: Model, needs: Needs): Roles {
  const { pieces } = model;
  const priced = (needs.mana & PRICED) !== 0;
  const ability = pieces.map((one) =>
    (one.ability?.on === "landdrop" ? needs.turns : needs.line) ? one.ability : undefined,
  );
  const abilities = [...new Set(ability.filter((one) => one !== undefined))];
  const dredge = needs.turns && (needs.line || abilities.length > 0) ? model.dredge : [];
  const discardable = (piece: number): boolean => abilities.some(({ discard }) => discard && discard.tier[piece] >= 0);
  const read = (piece: number): boolean => needs.readings.some(({ members }) => members[piece]);
  const played = pieces.map(
    ({ spell, land, dredge }, piece) =>
      needs.line &&
      spell !== undefined &&
      (priced || land || dredge > 0 || ability[piece] !== undefined || read(piece) || discardable(piece)),
  );
  const dropped = pieces.map(({ land }) => land && model.landDrop !== undefined && (priced || needs.drops));
  const landSource = pieces.map((one) =>
    one.landSource && matters(one.landSource, needs.mana) ? one.landSource : undefined,
  );
  return {
    ability,
    abilities,
    played,
    dropped,
    landSource,
    spellSource: pieces.map(({ spell }, piece) => (priced && played[piece] ? spell?.source : undefined)),
    held: pieces.map((_, piece) => played[piece] || dropped[piece] || !!landSource[piece] || discardable(piece)),
    binned: pieces.map(
      (_, piece) => dredge.includes(piece) || abilities.some(({ reanimation }) => reanimation?.order.includes(piece)),
    ),
    dredge,
  };
}

/** An upper bound on the cards that can leave the shuffled library by the end of `turn`. */
export function mostSeenBy(model: Model, turn: number): number {
  if (model.dredge.length > 0) return model.librarySize;
  const turned = (sift: Sift | undefined): number =>
    sift === undefined ? 0 : sift.count === "half" ? model.librarySize : sift.count + sift.grows * turn;
  const firings = {
    landdrop: 1,
    cast: 1,
    cycle: 1,
    activate: turn,
    attack: turn,
    upkeep: turn,
    landfall: model.librarySize,
  };
  const extra = model.pieces.reduce((total, { ability, qty }) => {
    if (!ability) return total;
    const each = (ability.search?.count ?? 0) + turned(ability.look) + ability.draw + turned(ability.mill);
    return total + qty * firings[ability.on] * each;
  }, 0);
  return Math.min(model.librarySize, cardsDrawnBy(model, turn) + extra);
}

/** The front of a search's priority. A game cannot take enough cards out of the library to reach the rest. */
export function withinReach(model: Model, search: Search, mostSeen: number): number[] {
  let ahead = 0;
  return search.wanted.order.filter((piece) => {
    const reachable = ahead <= mostSeen;
    ahead += model.pieces[piece].qty;
    return reachable;
  });
}
