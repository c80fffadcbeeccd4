import type { Deal } from "../mulligan/openers.ts";
import { MANA, NONE } from "./layout.ts";
import type { Position } from "./position.ts";

/** Sets the cells to the start of a game whose opener, counted by stratum, is known. */
export function startGame(position: Position, { kept, under }: Pick<Deal, "kept" | "under">): void {
  const { cells, layout, scope, pieces } = position;
  cells.fill(0);
  position.moveOn(position.progressions.byId[0]);
  position.pooled = false;
  position.fold = undefined;
  cells[MANA] = scope.needs.mana;
  for (const group of scope.groups) {
    const size = scope.size[group];
    if (pieces[group].commander) position.add(layout.hand[group], size);
    else {
      cells[layout.library[group]] = size;
      position.count(position.tallies.library[group], size);
    }
  }
  kept.forEach((cards, stratum) => {
    const findable = scope.groups.some((group) => scope.stratum[group] === stratum && position.plan.searched[group]);
    cells[layout.owed[stratum]] = cards;
    position.add((findable ? layout.returned : layout.hidden)[stratum], under[stratum]);
    position.add(layout.under, under[stratum]);
  });
}

/** The first stratum with a card in these cells, or -1. */
export function firstStratum({ cells }: Position, counts: readonly number[]): number {
  if (counts[0] === NONE) return -1;
  for (let stratum = 0; stratum < counts.length; stratum++) if (cells[counts[stratum]] > 0) return stratum;
  return -1;
}

/** Takes hidden cards out of the library wherever only one group is left that they can be from. */
export function settleHidden(position: Position): void {
  const { cells, layout, plan, scope } = position;
  if (firstStratum(position, layout.hidden) < 0) return;
  layout.hidden.forEach((hidden, stratum) => {
    let [groups, only] = [0, NONE];
    for (const group of cells[hidden] > 0 ? plan.library : []) {
      if (scope.stratum[group] !== stratum || plan.searched[group] || cells[layout.library[group]] === 0) continue;
      groups++;
      only = layout.library[group];
    }
    if (groups !== 1) return;
    cells[only] -= cells[hidden];
    cells[hidden] = 0;
  });
}
