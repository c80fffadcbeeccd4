import { type Fold, foldFor } from "./fold.ts";
import { type List, MANA, PHASE, TURN } from "./layout.ts";
import { afterPlay } from "./needs.ts";
import { firstStratum, settleHidden } from "./opener.ts";
import { RETURN, UNBURY } from "./phases.ts";
import { entryOf, type Position } from "./position.ts";
import { sortRecent } from "./recent.ts";
import { saturate } from "./saturate.ts";

/** The fold that suits the cells as they stand. */
export function currentFold(position: Position): Fold {
  const { cells, layout, progress } = position;
  const opening = cells[PHASE] <= RETURN || firstStratum(position, layout.hidden) >= 0;
  const over = cells[PHASE] === UNBURY && cells[TURN] === progress.lastTurn;
  const slot = cells[MANA] * 4 + (over ? 2 : 0) + (opening ? 1 : 0);
  const known = progress.folds[slot];
  if (known) return known;
  const needs = over ? afterPlay(progress.needs) : { ...progress.needs, mana: cells[MANA] };
  const readings = needs.readings.map((reading) => layout.counter.get(reading)).sort();
  const key = JSON.stringify([{ ...needs, readings }, opening]);
  const fold = position.folds.get(key) ?? foldFor(position.scope, layout, needs, opening);
  position.folds.set(key, fold);
  progress.folds[slot] = fold;
  return fold;
}

/** Puts the cells through their fold, so that states which differ only in what is forgotten become equal. */
export function forget(position: Position): void {
  const { cells, layout } = position;
  const fold = currentFold(position);
  const { zeros, moves } = fold;
  for (let index = 0; index < zeros.length; index++) cells[zeros[index]] = 0;
  if (cells[MANA] === 0) position.clear(layout.paid);
  if (fold !== position.fold) {
    for (let index = cells[layout.recent.at] - 1; index >= 0; index--) {
      if (!fold.pays[cells[entryOf(layout.recent, index)]]) position.remove(layout.recent, index);
    }
    for (let index = 0; index < moves.length; index += 2) {
      cells[moves[index + 1]] += cells[moves[index]];
      cells[moves[index]] = 0;
    }
    for (const list of [layout.top, layout.seen, layout.recent, layout.paid]) rename(position, list, fold);
    if (cells[layout.lateLand] > 0) cells[layout.lateLand] = fold.into[cells[layout.lateLand] - 1] + 1;
    position.fold = fold;
  }
  sortRecent(position);
}

/** The dearer reductions, worth trying once for each state rather than for each way of reaching it. */
export function simplify(position: Position): void {
  const { cells, layout } = position;
  if (cells[layout.paid.at] === 0 && cells[layout.seen.at] === 0) saturate(position);
  if (cells[PHASE] > RETURN) settleHidden(position);
  forget(position);
}

function rename({ cells }: Position, list: List, { into }: Fold): void {
  for (let index = 0; index < cells[list.at]; index++) {
    const entry = entryOf(list, index);
    cells[entry] = into[cells[entry]];
  }
}
