import type { Source } from "../mana/pool.ts";
import type { Ability, Model, Search, Sift } from "../model/model.ts";
import type { Needs } from "./needs.ts";
import type { Roles } from "./roles.ts";

/** Everything that could make a game tell two pieces apart. */
export interface Distinctions {
  readonly model: Model;
  readonly needs: Needs;
  readonly roles: Roles;
  readonly reach: ReadonlyMap<Search, readonly number[]>;
  /** By piece: anything else that must stay apart. */
  readonly apart?: readonly number[];
}

/**
 * The coarsest grouping that changes no answer, as each piece's first group-mate. Two pieces share a group when
 * they act alike and nothing that acts otherwise ranks between them in any priority.
 */
export function partition(distinctions: Distinctions, pieces: readonly number[]): number[] {
  const included = new Set(pieces);
  const orders = ordersOf(distinctions).map((order) => order.filter((piece) => included.has(piece)));
  let groups = groupBy(pieces, (piece) => signature(distinctions, piece));
  for (let count = 0; count < countGroups(pieces, groups); ) {
    count = countGroups(pieces, groups);
    for (const order of orders) groups = splitAlong(order, pieces, groups);
  }
  return groups;
}

/** By piece: the first piece with the same key. */
export function groupBy(pieces: readonly number[], keyOf: (piece: number) => string): number[] {
  const first = new Map<string, number>();
  const groups: number[] = [];
  for (const piece of pieces) {
    const key = keyOf(piece);
    if (!first.has(key)) first.set(key, piece);
    groups[piece] = first.get(key) ?? piece;
  }
  return groups;
}

function countGroups(pieces: readonly number[], groups: readonly number[]): number {
  return pieces.filter((piece) => groups[piece] === piece).length;
}

function splitAlong(order: readonly number[], pieces: readonly number[], groups: readonly number[]): number[] {
  const run: number[] = [];
  order.forEach((piece, at) => {
    const before = order[at - 1];
    run[piece] = at > 0 && groups[before] === groups[piece] ? run[before] : at;
  });
  return groupBy(pieces, (piece) => `${groups[piece]} ${run[piece]}`);
}

function ordersOf({ model, roles, reach }: Distinctions): (readonly number[])[] {
  const chosen = roles.abilities.flatMap(({ search, look, mill, reanimation }) => [
    search && reach.get(search),
    look?.wanted.order,
    mill?.wanted.order,
    Number.isFinite(reanimation?.count) ? reanimation?.order : undefined,
  ]);
  const drops = model.landDrop?.order.filter((piece) => roles.dropped[piece]);
  const orders = [drops, model.line.filter((piece) => roles.played[piece]), roles.dredge, ...chosen];
  return orders.filter((order) => order !== undefined).filter((order) => order.length > 1);
}

/** Equal for two pieces that act alike. */
export function signature(distinctions: Distinctions, piece: number): string {
  const { model, needs, roles, apart } = distinctions;
  const { commander, land, spell, dredge } = model.pieces[piece];
  if (commander) return `commander ${piece}`;
  const paying = (source: Source | undefined): unknown =>
    source && [source.palette & needs.mana, source.amount, source.waits, source.lasts];
  const ability = roles.ability[piece];
  const asLand = ({ place, members }: Needs["readings"][number]): boolean => place === "battlefield" && members[piece];
  const landMatters = roles.abilities.some(({ on }) => on === "landfall") || needs.readings.some(asLand);
  const ranksForActivation = roles.abilities.some(({ on, search }) => on === "activate" && search?.to === "hand");
  return JSON.stringify([
    apart?.[piece],
    needs.readings.map(({ place, members }) => members[piece] && (place !== "cast" || roles.played[piece])),
    needs.turns && land && (roles.dropped[piece] || landMatters),
    roles.dropped[piece] && ranksForActivation && model.landDrop?.tier[piece],
    paying(roles.landSource[piece]),
    paying(roles.spellSource[piece]),
    roles.played[piece] && (needs.mana ? [spell?.price, spell?.spent] : true),
    roles.played[piece] && [spell?.cycles, spell?.permanent],
    ability && roles.abilities.indexOf(ability),
    roles.dredge.includes(piece) && dredge,
    roles.abilities.map((one) => treatment(distinctions, one, piece)),
  ]);
}

/** How an ability treats the piece when it comes across it. */
function treatment({ reach }: Distinctions, ability: Ability, piece: number): unknown {
  const { search, look, mill, reanimation, discard } = ability;
  return [
    search && reach.get(search)?.includes(piece) && search.wanted.tier[piece],
    look && sifting(look, piece),
    mill && sifting(mill, piece),
    reanimation?.order.includes(piece),
    discard?.tier[piece],
  ];
}

function sifting({ wanted, forced, route }: Sift, piece: number): unknown {
  const keepable = wanted.tier[piece] >= 0;
  // Which of two alike cards is kept shows in the order of the cards left on top.
  return [keepable && (route[piece] === "top" ? piece : true), forced[piece], route[piece]];
}
