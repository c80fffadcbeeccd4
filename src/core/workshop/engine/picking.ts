import { holds, spend } from "./play.ts";
import { type Card, NO_CARD, type Picking } from "./rules.ts";
import type { Table } from "./table.ts";

/** Looking at this many cards counts as one step against the bounds. */
const CARDS_TO_A_STEP = 16;

/** Leaves `card` bound to the one that it tested. */
export function admits(table: Table, { type, where }: Picking, card: Card): boolean {
  table.card = card;
  return (type === undefined || table.face(card).type === type) && holds(table, where);
}

/** Shuffles a zone's source and puts it underneath. False if there was nothing to add. */
export function reshuffle(table: Table, slot: number): boolean {
  const { zone, seat } = table.rules.slots[slot];
  const source = zone.reshuffleFrom;
  const cards = source ? table.all(source.first + seat * source.stride) : [];
  if (cards.length === 0) return false;
  spend(table, Math.floor(cards.length / CARDS_TO_A_STEP));
  const { witness } = table;
  const kept = table.cards[slot].length;
  table.witness = undefined;
  for (let at = cards.length - 1; at >= 0; at--) table.move(cards[at], slot, false);
  table.witness = witness;
  if (!zone.piles) {
    const added = table.cards[slot].splice(kept);
    table.shuffle(added);
    table.cards[slot].unshift(...added);
  }
  witness?.shuffled?.(table, slot);
  return true;
}

function collect(table: Table, picking: Picking, slot: number, most: number, found: Card[]): void {
  const tops = table.cards[slot];
  const isFiltered = picking.type !== undefined || picking.where !== undefined;
  let seen = 0;
  for (; seen < tops.length && found.length < most; seen++) {
    const top = tops[picking.pick === "bottom" ? seen : tops.length - 1 - seen];
    if (isFiltered && !admits(table, picking, top)) continue;
    for (let card = top; card !== NO_CARD && found.length < most; card = table.under[card]) found.push(card);
  }
  spend(table, Math.floor(seen / CARDS_TO_A_STEP));
}

/** The cards that a step picks without asking anyone. A zone that runs short is reshuffled, if it has a source. */
export function pickCards(table: Table, picking: Picking, count: number): Card[] {
  const { pick } = picking;
  const most = pick === "all" || pick === "random" ? table.slotOf.length : count;
  const found: Card[] = [];
  for (const zone of picking.from) {
    const [slot, before] = [table.slot(zone, picking.of), found.length];
    collect(table, picking, slot, most, found);
    if (pick === "all" || found.length >= count || !reshuffle(table, slot)) continue;
    found.length = before;
    collect(table, picking, slot, most, found);
  }
  if (pick !== "random") return found;
  table.shuffle(found);
  return found.slice(0, count);
}

function areInOneState(table: Table, a: Card, b: Card): boolean {
  const { cardTrackers } = table.rules;
  if (table.used[a] !== table.used[b]) return false;
  for (const { first } of cardTrackers) if (table.values[first + a] !== table.values[first + b]) return false;
  return true;
}

/** Of cards that no rule can tell apart, only one is offered. */
export function isFirstOfItsKind(table: Table, cards: readonly Card[], at: number): boolean {
  const { faceOf } = table.rules;
  const face = faceOf[cards[at]];
  for (let before = 0; before < at; before++) {
    if (faceOf[cards[before]] === face && areInOneState(table, cards[before], cards[at])) return false;
  }
  return true;
}

/** The cards of a slot, in an order that tells `me` nothing new. The caller must not change the list. */
export function choosable(table: Table, slot: number): readonly Card[] {
  const { slots, faceOf } = table.rules;
  const { zone, seat } = slots[slot];
  const cards = table.cards[slot];
  if (cards.length < 2) return cards;
  if (cards.length >= CARDS_TO_A_STEP) spend(table, Math.floor(cards.length / CARDS_TO_A_STEP));
  const isSeen = zone.visible === "all" || (zone.visible === "owner" && seat === table.me);
  return isSeen ? cards : cards.toSorted((a, b) => faceOf[a] - faceOf[b] || a - b);
}
