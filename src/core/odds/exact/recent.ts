import type { Source } from "../mana/pool.ts";
import { MANA, TURN } from "./layout.ts";
import { entryOf, type Position } from "./position.ts";

/**
 * With no declared drop, forgets when lands arrived wherever that can no longer limit a schedule. Call it as a
 * turn starts. The lands that arrived on turn r or later need a drop each from r on. While no more have arrived
 * than turns have passed, that limit follows from the one on future arrivals, and turn r need not be remembered.
 */
export function settleLands(position: Position): void {
  const { cells, layout, plan } = position;
  const { recent } = layout;
  if (cells[recent.at] === 0) return;
  const turn = cells[TURN];
  let crowded = false;
  for (let from = turn - 1; from > 1; from--) {
    if (arrivals(position, from, from) === 0) continue;
    crowded ||= arrivals(position, from, turn - 1) > turn - from;
    if (arrivals(position, from, turn - 1) > turn - from || competesWithSaga(position, from)) continue;
    for (let index = cells[recent.at] - 1; index >= 0; index--) {
      const entry = entryOf(recent, index);
      if (cells[entry + 1] !== from) continue;
      if (from > 2) cells[entry + 1]--;
      else {
        cells[layout.hand[cells[entry]]]++;
        position.remove(recent, index);
      }
    }
  }
  if (!crowded && cells[recent.at] > 0 && plan.sagas.every(({ source }) => isPlain(source, cells[MANA]))) {
    forgetWhichArrived(position);
  }
}

/** A Saga makes mana only if it is played late, so it can need one of the drops from `from` on as well. */
function competesWithSaga(position: Position, from: number): boolean {
  const { cells, layout, plan, progress } = position;
  const last = cells[TURN] - 1;
  let [sagas, longest] = [0, 0];
  for (const { group, source } of plan.sagas) {
    const held = cells[layout.hand[group]] + arrivals(position, 2, last, group);
    if (held > 0) longest = Math.max(longest, source.lasts);
    if (from <= progress.lastTurn - source.lasts + 1) sagas += held - arrivals(position, from, last, group);
  }
  if (longest === 0) return false;
  // From now on, no Saga can be played before this turn and still make mana.
  const window = last - longest + 2;
  if (from >= window) return arrivals(position, from, last) + sagas > last - from + 1;
  for (let until = window - 1; until < last; until++) {
    if (arrivals(position, from, until) > until - from + 1) return true;
  }
  return false;
}

function isPlain({ palette, amount, waits }: Source, mana: number): boolean {
  return (palette & mana) === 0 && amount === 1 && waits === 0;
}

/**
 * When only a plain Saga competes with the recent lands, it is always the one to leave out. So it matters how many
 * arrived when, but not which, and the first lands in hand can stand in for them.
 */
function forgetWhichArrived({ cells, layout, plan, pieces }: Position): void {
  const entries: number[] = [];
  for (let index = 0; index < cells[layout.recent.at]; index++) {
    const entry = entryOf(layout.recent, index);
    if (cells[entry + 1] >= cells[TURN] || Number.isFinite(pieces[cells[entry]].landSource?.lasts)) continue;
    cells[layout.hand[cells[entry]]]++;
    entries.push(entry);
  }
  for (const { group, source } of plan.handLands) {
    while (entries.length > 0 && cells[layout.hand[group]] > 0 && !Number.isFinite(source.lasts)) {
      cells[layout.hand[group]]--;
      cells[entries.pop() ?? 0] = group;
    }
  }
}

/** The recent lands that arrived in a span of turns: all of them, or those of one group. */
function arrivals({ cells, layout }: Position, from: number, until: number, group = -1): number {
  let lands = 0;
  for (let index = 0; index < cells[layout.recent.at]; index++) {
    const entry = entryOf(layout.recent, index);
    if (cells[entry + 1] >= from && cells[entry + 1] <= until && (group < 0 || cells[entry] === group)) lands++;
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
      cells[entry] = cells[entry - 2];
      cells[entry + 1] = cells[entry - 1];
      cells[entry - 2] = group;
      cells[entry - 1] = release;
    }
  }
}
