import {
  type Ability,
  type Discard,
  LibraryRunsOut,
  type Reanimation,
  type Search,
  type Sift,
} from "../model/model.ts";
import type { Table } from "./table.ts";

/** True when its search found a card. */
export function resolve(table: Table, ability: Ability): boolean {
  if (ability.activation && ability.discard) discard(table, ability.discard);
  const found = ability.search !== undefined && search(table, ability.search);
  if (ability.drawFirst) draw(table, ability.draw);
  if (ability.look) sift(table, ability.look, Number(ability.look.count));
  if (!ability.drawFirst) draw(table, ability.draw);
  if (ability.mill)
    sift(table, ability.mill, ability.mill.count === "half" ? table.library.size >> 1 : ability.mill.count);
  if (ability.reanimation) reanimate(table, ability.reanimation);
  if (!ability.activation && ability.discard) discard(table, ability.discard);
  return found;
}

export function draw(table: Table, cards: number): void {
  for (let drawn = 0; drawn < cards; drawn++) {
    if (table.model.dredge.length > 0 && dredge(table)) continue;
    const piece = table.library.take();
    if (piece < 0) throw new LibraryRunsOut(table.turn);
    table.log?.("draw", piece);
    table.toHand(piece);
  }
}

function dredge(table: Table): boolean {
  const { graveyard, library, pieces } = table;
  const piece = table.model.dredge.find((one) => pieces[one].dredge <= library.size && graveyard.indexOf(one) >= 0);
  if (piece === undefined) return false;
  table.log?.("dredge", piece);
  graveyard.remove(piece);
  table.toHand(piece);
  for (const milled of turnOver(table, pieces[piece].dredge)) {
    table.log?.("mill", milled);
    graveyard.push(milled);
  }
  return true;
}

function turnOver(table: Table, cards: number): number[] {
  const seen: number[] = [];
  while (seen.length < cards && table.library.size > 0) {
    const piece = table.library.take();
    if (piece < 0) throw new LibraryRunsOut(table.turn);
    seen.push(piece);
  }
  return seen;
}

export function sift(table: Table, { keep, wanted, forced, route }: Sift, cards: number): void {
  const seen = turnOver(table, cards);
  const kept = seen.map((piece) => forced[piece]);
  let left = keep;
  for (let rank = 0; left > 0 && rank < wanted.order.length; rank++) {
    for (let index = 0; left > 0 && index < seen.length; index++) {
      if (seen[index] !== wanted.order[rank]) continue;
      kept[index] = true;
      left--;
    }
  }
  seen.forEach((piece, index) => {
    const fate = kept[index] ? "keep" : ({ graveyard: "mill", bottom: "bottom", top: "look" } as const)[route[piece]];
    table.log?.(fate, piece);
    if (fate === "keep") table.toHand(piece);
    else if (fate === "mill") table.graveyard.push(piece);
    else if (fate === "bottom") table.library.bottom.push(piece);
  });
  for (let index = seen.length - 1; index >= 0; index--) {
    if (!kept[index] && route[seen[index]] === "top") table.library.top.push(seen[index]);
  }
}

function search(table: Table, { wanted, to, count }: Search): boolean {
  for (let found = 0; found < count; found++) {
    const piece = table.library.find(wanted);
    if (piece < 0) return found > 0;
    table.log?.("fetch", piece);
    table.library.remove(piece);
    if (to === "hand") table.toHand(piece);
    else if (to === "graveyard") table.graveyard.push(piece);
    else table.enter(piece, "put");
  }
  return true;
}

function reanimate(table: Table, { order, count }: Reanimation): void {
  let left = count;
  for (const piece of order) {
    for (; left > 0 && table.graveyard.remove(piece); left--) {
      table.log?.("reanimate", piece);
      table.enter(piece, "put");
    }
  }
}

function discard(table: Table, { count, tier }: Discard): void {
  for (let discarded = 0; discarded < count; discarded++) {
    const piece = giveUp(table, tier);
    if (piece < 0) return;
    table.log?.("discard", piece);
    table.graveyard.push(piece);
  }
}

/** Takes from the hand a card of the lowest tier there, each as likely. -1 when none has a tier. */
export function giveUp({ hand, random }: Table, tier: readonly number[]): number {
  let [chosen, tied] = [-1, 0];
  for (let index = 0; index < hand.size; index++) {
    const own = tier[hand.cards[index]];
    const lowest = chosen < 0 ? Number.POSITIVE_INFINITY : tier[hand.cards[chosen]];
    if (own < 0 || own > lowest) continue;
    tied = own < lowest ? 1 : tied + 1;
    if (tied === 1 || random.below(tied) === 0) chosen = index;
  }
  return chosen < 0 ? -1 : hand.removeAt(chosen);
}
