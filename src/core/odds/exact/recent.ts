import { TURN } from "./layout.ts";
import { entryOf, type Position } from "./position.ts";

/**
 * With no declared drop, forgets when lands arrived wherever that can no longer limit a schedule. Call it as a
 * turn starts. The lands that arrived on turn r or later need a drop each from r on. While no more have arrived
 * than turns have passed, that limit follows from the one on future arrivals, and turn r need not be remembered.
 */
export function settleLands(position: Position): void {
  const { cells, layout, plan, pieces } = position;
  const { recent } = layout;
  if (cells[recent.at] === 0) return;
  const turn = cells[TURN];
  let [sagas, longest] = [0, 0];
  for (const { group, source } of plan.handLands) {
    if (!Number.isFinite(source.lasts)) continue;
    sagas += cells[layout.hand[group]];
    longest = Math.max(longest, source.lasts);
  }
  for (let index = 0; longest > 0 && index < cells[recent.at]; index++) {
    if (Number.isFinite(pieces[cells[entryOf(recent, index)]].landSource?.lasts)) sagas++;
  }
  // A Saga makes mana only if it is played late, so it competes for the drops from this turn on.
  const window = sagas > 0 ? turn - longest + 1 : turn;

  for (let from = turn - 1; from > 1; from--) {
    if (arrivals(position, from, from) === 0 || isCrowded(position, from, window, sagas)) continue;
    for (let index = cells[recent.at] - 1; index >= 0; index--) {
      const entry = entryOf(recent, index);
      if (cells[entry + 1] !== from) continue;
      if (from > 2 && (sagas > 0 || arrivals(position, 2, from - 1) > 0)) cells[entry + 1]--;
      else {
        cells[layout.hand[cells[entry]]]++;
        position.remove(recent, index);
      }
    }
  }
}

function isCrowded(position: Position, from: number, window: number, sagas: number): boolean {
  const last = position.cells[TURN] - 1;
  if (from >= window) return arrivals(position, from, last) + sagas > last - from + 1;
  for (let until = window - 1; until <= last; until++) {
    if (arrivals(position, from, until) > until - from + 1) return true;
  }
  return false;
}

function arrivals({ cells, layout }: Position, from: number, until: number): number {
  let lands = 0;
  for (let index = 0; index < cells[layout.recent.at]; index++) {
    const release = cells[entryOf(layout.recent, index) + 1];
    if (release >= from && release <= until) lands++;
  }
  return lands;
}

/** Puts the entries in one order, whatever order they came in. */
export function sortRecent({ cells, layout }: Position): void {
  const { recent } = layout;
  for (let index = 1; index < cells[recent.at]; index++) {
    for (let entry = entryOf(recent, index); entry > recent.at + 1; entry -= 2) {
      const [group, release] = [cells[entry], cells[entry + 1]];
      if ((cells[entry - 1] - release || cells[entry - 2] - group) <= 0) break;
      cells.copyWithin(entry, entry - 2, entry);
      cells[entry - 2] = group;
      cells[entry - 1] = release;
    }
  }
}
