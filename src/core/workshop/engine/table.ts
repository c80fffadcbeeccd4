import { scramble } from "../../rules/lots.ts";
import type { Chooser, Outcome, Witness } from "./play.ts";
import { type Card, type Face, NO_CARD, type Rules, type Tracker, type Which, type Whose, type Zone } from "./rules.ts";

const GOLDEN_RATIO = 0x9e3779b9;
export const NOBODY = -1;

/**
 * A game in progress, which is changed in place. A slot lists its cards from the bottom up. A zone of piles lists only
 * the top card of each, in the order of their faces; `height` counts that card's pile, and `under` leads down it.
 */
export class Table {
  readonly rules: Rules;
  readonly cards: Card[][];
  readonly slotOf: Int16Array;
  readonly height: Int16Array;
  readonly under: Int16Array;
  /** By card: a bit for each ability that it has used this turn. */
  readonly used: Int32Array;
  /** By slot: the most piles that it has had. */
  readonly mostPiles: Int16Array;
  readonly values: Int32Array;
  /** By seat. */
  readonly turns: Int32Array;
  /** By action: how often it has been taken this turn. */
  readonly taken: Int32Array;

  dice: number;
  /** From 1, and 0 during setup. */
  turn = 0;
  round = 0;
  turnsInRound = 0;
  /** A bit for each seat that has had a turn in this round. */
  seatsInRound = 0;
  active = 0;
  next = NOBODY;
  /** A bit for each seat that has lost. */
  out = 0;
  phase = 0;
  entered = false;
  takenInPhase = 0;
  ended: "phase" | "turn" | undefined = undefined;
  outcome: Outcome | undefined = undefined;
  /** Counted against the bounds. */
  workInTurn = 0;
  work = 0;
  actionsInTurn = 0;
  decisions = 0;
  depth = 0;
  /** The parts and the cards that the rule being read has gone through. */
  looks = 0;

  // What the words of a rule stand for just now.
  me = 0;
  card = NO_CARD;
  self = NO_CARD;
  last = NO_CARD;
  lastCount = 0;
  paid = 0;

  chooser: Chooser | undefined = undefined;
  witness: Witness | undefined = undefined;

  /** With `like`, a copy of it. */
  constructor(rules: Rules, dice: number, like?: Table) {
    const { length } = rules.faceOf;
    if (like) Object.assign(this, like);
    this.rules = rules;
    this.dice = dice;
    this.cards = like?.cards.map((cards) => cards.slice()) ?? rules.slots.map(() => []);
    this.slotOf = like?.slotOf.slice() ?? new Int16Array(length);
    this.height = like?.height.slice() ?? new Int16Array(length);
    this.under = like?.under.slice() ?? new Int16Array(length);
    this.used = like?.used.slice() ?? new Int32Array(length);
    this.mostPiles = like?.mostPiles.slice() ?? new Int16Array(rules.slots.length);
    this.values = like?.values.slice() ?? new Int32Array(rules.values);
    this.turns = like?.turns.slice() ?? new Int32Array(rules.players);
    this.taken = like?.taken.slice() ?? new Int32Array(rules.actions.length);
    if (!like) for (const tracker of rules.trackers) this.reset(tracker);
  }

  copy(): Table {
    return new Table(this.rules, this.dice, this);
  }

  below(limit: number): number {
    this.dice = (this.dice + GOLDEN_RATIO) | 0;
    return (((scramble(this.dice) >>> 0) / 2 ** 32) * limit) | 0;
  }

  shuffle(cards: Card[]): void {
    for (let at = cards.length - 1; at > 0; at--) {
      const other = this.below(at + 1);
      const card = cards[at];
      cards[at] = cards[other];
      cards[other] = card;
    }
  }

  isIn(seat: number): boolean {
    return (this.out & (1 << seat)) === 0;
  }

  /** The nearest seat that is still in the game, going round by `step`. */
  beside(seat: number, step: 1 | -1): number {
    const { players } = this.rules;
    let other = seat;
    do other = (other + step + players) % players;
    while (other !== seat && !this.isIn(other));
    return other;
  }

  seatOf(whose: Whose): number {
    if (whose === "me") return this.me;
    return whose === "active" ? this.active : this.beside(this.me, whose === "opponent" ? 1 : -1);
  }

  slot(zone: Zone, whose: Whose): number {
    return zone.stride === 0 ? zone.first : zone.first + this.seatOf(whose);
  }

  cardAs(which: Which): Card {
    return which === "card" ? this.card : which === "this" ? this.self : this.last;
  }

  face(card: Card): Face {
    return this.rules.faces[this.rules.faceOf[card]];
  }

  /** The seat whose zone a card is in, or `NOBODY`. */
  owner(card: Card): number {
    const { zone, seat } = this.rules.slots[this.slotOf[card]];
    return zone.stride === 0 ? NOBODY : seat;
  }

  /** Where a tracker's value is kept. Below 0 for a card's tracker with no card. */
  cell({ scope, first }: Tracker, whose: Whose, card: Card): number {
    if (scope === "player") return first + this.seatOf(whose);
    return scope === "shared" ? first : card === NO_CARD ? -1 : first + card;
  }

  reset({ index, first, start }: Tracker): void {
    const end = this.rules.trackers[index + 1]?.first ?? this.values.length;
    for (let cell = first; cell < end; cell++) this.values[cell] = start;
  }

  set(tracker: Tracker, cell: number, wanted: number): void {
    const before = this.values[cell];
    this.values[cell] = Math.max(tracker.min, Math.min(tracker.max, wanted));
    if (this.values[cell] !== before) this.witness?.changed?.(this, tracker, cell, before);
  }

  count(slot: number): number {
    const cards = this.cards[slot];
    if (!this.rules.slots[slot].zone.piles) return cards.length;
    let count = 0;
    for (const top of cards) count += this.height[top];
    return count;
  }

  /** Every card of a slot, the buried ones too. The caller may keep the list. */
  all(slot: number): Card[] {
    if (!this.rules.slots[slot].zone.piles) return this.cards[slot].slice();
    const cards: Card[] = [];
    for (const top of this.cards[slot])
      for (let card = top; card !== NO_CARD; card = this.under[card]) cards.push(card);
    return cards;
  }

  /** A card that changes zones forgets what it has used, and its trackers start again. */
  move(card: Card, slot: number, under: boolean): void {
    const from = this.slotOf[card];
    this.lift(card);
    this.put(card, slot, under ? 0 : this.cards[slot].length);
    if (from !== slot) {
      this.used[card] = 0;
      for (const { first, start } of this.rules.cardTrackers) this.values[first + card] = start;
    }
    this.witness?.moved?.(this, card, from);
  }

  /** Takes a card out of its slot, and gives the place that it had. It must then be `put`. */
  lift(card: Card): number {
    const cards = this.cards[this.slotOf[card]];
    let at = cards.length - 1;
    if (this.rules.slots[this.slotOf[card]].zone.piles) {
      const { faceOf } = this.rules;
      while (faceOf[cards[at]] !== faceOf[card]) at--;
      if (this.height[cards[at]] > 1) return this.#unpile(cards, at, card);
    } else while (cards[at] !== card) at--;
    for (let above = at + 1; above < cards.length; above++) cards[above - 1] = cards[above];
    cards.pop();
    return at;
  }

  #unpile(tops: Card[], at: number, card: Card): number {
    const { under, height } = this;
    const left = height[tops[at]] - 1;
    if (tops[at] === card) tops[at] = under[card];
    else {
      let above = tops[at];
      while (under[above] !== card) above = under[above];
      under[above] = under[card];
    }
    height[tops[at]] = left;
    return at;
  }

  /** Among piles, a card goes on top of its like, whatever `place` says. */
  put(card: Card, slot: number, place: number): void {
    const cards = this.cards[slot];
    this.slotOf[card] = slot;
    this.height[card] = 1;
    this.under[card] = NO_CARD;
    let at = place;
    if (this.rules.slots[slot].zone.piles) {
      const { faceOf } = this.rules;
      for (at = 0; at < cards.length && faceOf[cards[at]] < faceOf[card]; ) at++;
      if (at < cards.length && faceOf[cards[at]] === faceOf[card]) {
        this.under[card] = cards[at];
        this.height[card] += this.height[cards[at]];
        cards[at] = card;
        return;
      }
      this.mostPiles[slot] = Math.max(this.mostPiles[slot], cards.length + 1);
    }
    cards.push(card);
    for (let above = cards.length - 1; above > at; above--) cards[above] = cards[above - 1];
    cards[at] = card;
  }
}
