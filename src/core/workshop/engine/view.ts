import { scoreOf } from "./endings.ts";
import {
  type Card,
  type Face,
  type Formula,
  NO_CARD,
  type Rules,
  type Tracker,
  type Whose,
  type Zone,
} from "./rules.ts";
import { NOBODY, type Table } from "./table.ts";

/** What the words of a rule would stand for. */
export interface Frame {
  me: number;
  card: Card;
  self: Card;
  paid: number;
}

/**
 * All that one player may know. It answers from the table and copies nothing, which is what makes bots quick. A player
 * knows which cards it owns, but not where the hidden ones lie.
 */
export class View {
  readonly rules: Rules;
  readonly viewer: number;
  readonly #table: Table;

  constructor(table: Table, viewer: number) {
    this.rules = table.rules;
    this.viewer = viewer;
    this.#table = table;
  }

  get round(): number {
    return this.#table.round;
  }

  /** How many more actions the phase allows. */
  get actionsLeft(): number {
    return this.rules.phases[this.#table.phase].limit - this.#table.takenInPhase;
  }

  /** As it stands at the viewer's decision. */
  frame(): Frame {
    const { card, self, paid } = this.#table;
    return { me: this.viewer, card: this.#known(card), self: this.#known(self), paid };
  }

  #known(card: Card): Card {
    if (card === NO_CARD) return card;
    const { zone, seat } = this.placeOf(card);
    return this.sees(zone, seat) ? card : NO_CARD;
  }

  seatOf(whose: Whose, me: number): number {
    if (whose === "me") return me;
    return whose === "active" ? this.#table.active : this.#table.beside(me, whose === "opponent" ? 1 : -1);
  }

  sees({ visible }: Zone, seat: number): boolean {
    return visible === "all" || (visible === "owner" && seat === this.viewer);
  }

  /** From the bottom up, and only the top card of each pile. Nothing if they are hidden. */
  cards(zone: Zone, seat: number): readonly Card[] | undefined {
    return this.sees(zone, seat) ? this.#table.cards[zone.first + seat * zone.stride] : undefined;
  }

  count(zone: Zone, seat: number): number {
    return this.#table.count(zone.first + seat * zone.stride);
  }

  /** The mean of a figure for each face, over the cards that the viewer owns. */
  meanOwned(byFace: readonly number[]): number {
    const { cards, height, rules } = this.#table;
    let sum = 0;
    let count = 0;
    for (const { first, stride } of rules.zones) {
      if (stride === 0) continue;
      const held = cards[first + this.viewer];
      for (let at = 0; at < held.length; at++) {
        const card = held[at];
        sum += byFace[rules.faceOf[card]] * height[card];
        count += height[card];
      }
    }
    // Rounded, since the last digits of a sum tell something of its order.
    return count === 0 ? 0 : Math.round((sum / count) * 1e6) / 1e6;
  }

  /** Of a card that the viewer has been shown, by `cards` or in a choice. */
  face(card: Card): Face {
    return this.#table.face(card);
  }

  /** Of a card that the viewer has been shown. */
  placeOf(card: Card): Rules["slots"][number] {
    return this.rules.slots[this.#table.slotOf[card]];
  }

  value({ scope, first }: Tracker, seat: number, card: Card): number {
    if (scope === "card") return card === NO_CARD ? 0 : this.#table.values[first + card];
    return this.#table.values[scope === "shared" ? first : first + seat];
  }

  #canRead({ blind, secrets }: Formula, me: number): boolean {
    for (const { whose, zone } of secrets) {
      const seat = this.seatOf(whose, me);
      if (zone ? !this.sees(zone, seat) : seat !== this.viewer) return false;
    }
    return !blind;
  }

  /** Nothing if it depends on what the viewer cannot see. */
  read(formula: Formula, frame: Frame): number | undefined {
    if (formula.fixed !== undefined) return formula.fixed;
    if (!this.#canRead(formula, frame.me)) return undefined;
    const table = this.#table;
    const { me, card, self, paid } = table;
    table.me = frame.me;
    table.card = frame.card;
    table.self = frame.self;
    table.paid = frame.paid;
    const value = Number(formula.read(table)) || 0;
    table.me = me;
    table.card = card;
    table.self = self;
    table.paid = paid;
    return value;
  }

  /** A rule about the viewer. 0 if it depends on what is hidden. */
  score(formula: Formula): number {
    return this.#canRead(formula, this.viewer) ? scoreOf(this.#table, this.viewer, formula) : 0;
  }

  /** The same, if a card that the viewer has been shown were in this zone. */
  scoreWith(formula: Formula, card: Card, zone: Zone, seat: number): number {
    const table = this.#table;
    const from = table.slotOf[card];
    const to = zone.first + seat * zone.stride;
    const piles = table.mostPiles[to];
    const place = table.lift(card);
    table.put(card, to, table.cards[to].length);
    const score = this.score(formula);
    table.lift(card);
    table.put(card, from, place);
    table.mostPiles[to] = piles;
    return score;
  }
}

export function ownerAt({ zone, seat }: Rules["slots"][number]): number {
  return zone.stride === 0 ? NOBODY : seat;
}
