import { DRAW_CARDS, MILL, resolve, schedule, workAgenda } from "./agenda.ts";
import { forget } from "./forget.ts";
import { judgeEarly, judgeTurn } from "./judge.ts";
import { type Ages, MANA, NONE, PHASE, TURN } from "./layout.ts";
import { playLand, playLine, searchBeforeDrop } from "./line.ts";
import { firstStratum } from "./opener.ts";
import { BEFORE_DROP, CHAPTERS, COMBAT, DEAL, DRAW, DROP, JUDGE, LINE, RETURN, UNBURY, UPKEEP } from "./phases.ts";
import type { Position } from "./position.ts";
import { settleLands } from "./recent.ts";

/**
 * Plays on until chance must pick a card, and leaves the cells in their one canonical form. False when every
 * question has been decided instead.
 */
export function advance(position: Position): boolean {
  const { cells, layout } = position;
  while (position.progress.open.length > 0) {
    if (cells[layout.agenda.at] > 0) {
      if (!workAgenda(position)) break;
    } else if (cells[layout.landfalls] > 0) {
      cells[layout.landfalls]--;
      fireMills(position, position.plan.triggers.landfall, 0);
    } else if (!workPhase(position)) break;
  }
  if (position.reduces) judgeEarly(position);
  if (position.progress.open.length === 0) return false;
  if (position.reduces) {
    cells[MANA] &= position.progress.needs.mana;
    forget(position);
  }
  return true;
}

/** False when the phase needs a card that only chance can pick. */
function workPhase(position: Position): boolean {
  const { cells, layout, plan } = position;
  const { needs } = position.progress;
  switch (cells[PHASE]) {
    case DEAL:
      if (firstStratum(position, layout.owed) >= 0) return false;
      break;
    case RETURN:
      if (firstStratum(position, layout.returned) >= 0) return false;
      cells[PHASE] = JUDGE;
      return true;
    case UPKEEP:
      if (needs.line) fireMills(position, plan.triggers.upkeep, 1);
      break;
    case DRAW:
      if (cells[TURN] > 1 || position.model.drawsOnTurnOne) schedule(position, DRAW_CARDS, 0, 1);
      break;
    case CHAPTERS:
      if (fireChapter(position)) return true;
      break;
    case BEFORE_DROP:
      if (needs.line) searchBeforeDrop(position);
      break;
    case DROP:
      playLand(position);
      break;
    case LINE:
      if (needs.line && playLine(position)) return true;
      break;
    case COMBAT:
      if (needs.line) fireMills(position, plan.triggers.attack, 1);
      break;
    default: {
      if (position.reduces) judgeEarly(position);
      const judged = judgeTurn(position);
      position.clear(layout.paid);
      if (judged) startTurn(position);
      else cells[PHASE] = UNBURY;
      return judged;
    }
  }
  cells[PHASE]++;
  return true;
}

function startTurn(position: Position): void {
  const { cells, layout, plan } = position;
  if (position.progress.open.length === 0) return;
  cells[TURN]++;
  cells[PHASE] = UPKEEP;
  cells[layout.lateLand] = 0;
  position.pooled = false;
  for (const ages of plan.ages) growOlder(position, ages);
  for (const { group, ages } of plan.lands) {
    cells[ages.at + Math.min(1, ages.length - 1)] += cells[layout.arriving[group]];
    cells[layout.arriving[group]] = 0;
  }
  if (position.reduces) settleLands(position);
}

function growOlder({ cells }: Position, { at, length, lasting }: Ages): void {
  const oldest = lasting ? cells[at + length - 1] : 0;
  for (let cell = at + length - 1; cell > at; cell--) cells[cell] = cells[cell - 1];
  cells[at] = 0;
  cells[at + length - 1] += oldest;
}

/** Schedules the mill of every copy at least `youngest` turns old: in the line's order, and the older copies first. */
function fireMills(position: Position, groups: readonly number[], youngest: number): void {
  for (let index = groups.length - 1; index >= 0; index--) {
    const group = groups[index];
    const timer = position.layout.timers[group];
    const mill = position.pieces[group].ability?.mill;
    for (let age = youngest; timer && mill && age < timer.length; age++) {
      const cards = Number(mill.count) + mill.grows * (age - 1);
      for (let copies = position.cells[timer.at + age]; copies > 0; copies--) schedule(position, MILL, group, cards);
    }
  }
}

/** Resolves one effect whose wait is over. False when none is. */
function fireChapter(position: Position): boolean {
  for (const group of position.plan.triggers.landdrop) {
    const ability = position.pieces[group].ability;
    const timer = position.layout.timers[group];
    const due = timer ? timer.at + timer.length - 1 : NONE;
    if (!ability || position.cells[due] === 0) continue;
    position.cells[due]--;
    if (ability.sacrifice) position.count(position.tallies.battlefield[group], -1);
    resolve(position, group, ability);
    return true;
  }
  return false;
}
