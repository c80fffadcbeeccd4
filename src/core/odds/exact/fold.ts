import { type Ages, type Layout, NONE } from "./layout.ts";
import type { Needs } from "./needs.ts";
import { partition } from "./partition.ts";
import { rolesOf } from "./roles.ts";
import type { Scope } from "./scope.ts";

/** How to forget what a game no longer needs: which groups become one, and which cells stop mattering. */
export interface Fold {
  /** By group: the group it becomes. */
  readonly into: readonly number[];
  /** Pairs of cells: the first is emptied into the second. */
  readonly moves: readonly number[];
  readonly zeros: readonly number[];
  /** By group: a land that can still make a difference to what is payable. */
  readonly pays: readonly boolean[];
}

/** `opening` is true while the mulligan's strata must stay apart. */
export function foldFor(scope: Scope, layout: Layout, needs: Needs, opening: boolean): Fold {
  const { model, reach, stratum } = scope;
  const roles = rolesOf(model, needs);
  const searched = new Set([...reach.values()].flat());
  const apart = opening ? stratum.map((one, piece) => one * 2 + +searched.has(piece)) : undefined;
  const into = partition({ model, needs, roles, reach, apart }, scope.groups);
  const moves: number[] = [];
  const zeros: number[] = [];
  const carry = (from: number, to: number, live: boolean): void => {
    if (from === NONE) return;
    if (!live) zeros.push(from);
    else if (from !== to) moves.push(from, to);
  };
  const carryAges = (ages: readonly (Ages | undefined)[], group: number, live: boolean): void => {
    const [from, to] = [ages[group], ages[into[group]]];
    for (let age = 0; from && age < from.length; age++) carry(from.at + age, (to?.at ?? NONE) + age, live);
  };
  const findable = new Set(roles.abilities.flatMap(({ search }) => (search && reach.get(search)) ?? []));
  for (const group of scope.groups) {
    const carryCount = (cells: readonly number[], live: boolean): void => carry(cells[group], cells[into[group]], live);
    carryCount(layout.library, true);
    carryCount(layout.hand, roles.held[group]);
    carryCount(layout.graveyard, roles.binned[group]);
    carryCount(layout.bottom, findable.has(group));
    carryCount(layout.arriving, roles.landSource[group] !== undefined);
    carryAges(layout.lands, group, roles.landSource[group] !== undefined);
    carryAges(layout.rocks, group, roles.spellSource[group] !== undefined);
    carryAges(layout.timers, group, roles.ability[group] !== undefined);
  }
  for (const [reading, counter] of layout.counter) {
    const live = needs.readings.includes(reading);
    const waiting = layout.waiting.get(reading) ?? NONE;
    carry(counter, counter, live);
    carry(waiting, waiting, live && needs.turns);
  }
  carry(layout.undropped, layout.undropped, needs.line);
  carry(layout.lateLand, layout.lateLand, needs.mana !== 0);
  return { into, moves, zeros, pays: roles.landSource.map(Boolean) };
}
