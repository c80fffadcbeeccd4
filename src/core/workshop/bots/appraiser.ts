import {
  type Ability,
  type Card,
  type Charge,
  type Deed,
  type DeedOf,
  NO_CARD,
  type Picking,
  type Step,
  type Zone,
} from "../engine/rules.ts";
import { NOBODY } from "../engine/table.ts";
import { type Frame, ownerAt, type View } from "../engine/view.ts";
import type { Aims } from "./aims.ts";

/** A card that nobody has seen yet, in a hand. */
const UNSEEN_CARD = 1.1;
/** Giving up the worst card of a hand, or being rid of the worst card of a deck. */
const WORST_CARD = 0.6;
/** Savings are worth less for each unit, and half as much at this many. */
const ENOUGH = 4;
/** A card must beat the deck's mean by this factor to be worth adding. */
const CHOOSY = 1.15;
/** How fast cards that use up a turn's allowance lose worth, as a deck fills with them. */
const CROWDING = 6;
const MOST_REPEATS = 10;
const MOST_WEIGHED = 20;
/** Steps that one appraisal looks at, since abilities can fire each other without end. */
const PATIENCE = 200;

/** By face: what a card does each time it is played, and each turn that it stays in play. */
export interface Strengths {
  readonly played: readonly number[];
  readonly standing: readonly number[];
  /** How much of a turn's allowance, such as its one action, a card uses up. Below 0 if it gives more back. */
  readonly effort: readonly number[];
}

/** Guesses what steps would gain one player, from its view and without doing them. */
export class Appraiser {
  readonly #view: View;
  readonly #aims: Aims;
  readonly #strengths: Strengths;
  /** Sizing a card up for the whole game, so that no condition is known. */
  readonly #inGeneral: boolean;
  frame: Frame;
  #patience = 0;
  /** Of the deck as it stands, worked out when first needed. */
  #par = Number.NaN;
  #crowding = 1;
  #progress = Number.NaN;
  #steady: boolean | undefined = undefined;

  constructor(view: View, aims: Aims, strengths: Strengths, inGeneral: boolean) {
    this.#view = view;
    this.#aims = aims;
    this.#strengths = strengths;
    this.#inGeneral = inGeneral;
    this.frame = view.frame();
  }

  /** Starts an appraisal in which `card` and `this` are these cards. */
  about(card: Card, self: Card): this {
    this.frame.card = card;
    this.frame.self = self;
    this.#patience = PATIENCE;
    return this;
  }

  #side(seat: number): number {
    return seat === this.#view.viewer ? 1 : seat === NOBODY ? 0 : -1 / (this.#view.rules.players - 1);
  }

  #chance(condition: Step["if"]): number {
    if (condition === undefined) return 1;
    const truth = this.#inGeneral ? undefined : this.#view.read(condition, this.frame);
    return truth === undefined ? 0.5 : truth ? 1 : 0;
  }

  #amount(amount: Picking["count"]): number {
    return Math.max(-1e6, Math.min(1e6, Math.floor(this.#view.read(amount, this.frame) ?? 1)));
  }

  /** What paying would lose. It also sets `paid`. */
  cost(charges: readonly Charge[]): number {
    let loss = 0;
    this.frame.paid = 0;
    for (const { tracker, amount } of charges) {
      const paid = Math.max(0, this.#amount(amount));
      // At a decision, currency that is not spent would mostly be lost, or wait for something no better.
      const means = this.#inGeneral ? this.#aims.means[tracker.index] : 0;
      loss += paid * (this.#aims.lasting[tracker.index] + means);
      this.frame.paid += paid;
    }
    return loss;
  }

  /** Whether playing a card gives back all that it costs. */
  paysForItself(card: Card, cost: readonly Charge[]): boolean {
    const isAllowance = cost.every(({ tracker }) => tracker.resets && tracker.start > 0);
    return isAllowance && this.#strengths.effort[this.#view.face(card).index] <= 0;
  }

  ability(ability: Ability): number {
    const chance = this.#chance(ability.if);
    if (chance === 0) return 0;
    const loss = ability.cost.length > 0 ? this.cost(ability.cost) : 0;
    return chance * (this.steps(ability.steps) - loss);
  }

  steps(steps: readonly Step[]): number {
    let gain = 0;
    for (let at = 0; at < steps.length && this.#patience-- > 0; at++) {
      const step = steps[at];
      const chance = this.#chance(step.if);
      const times = step.times ? Math.max(0, Math.min(MOST_REPEATS, this.#amount(step.times))) : 1;
      if (chance > 0) gain += chance * times * this.#deed(step.deed);
      if (chance < 1) gain += (1 - chance) * this.steps(step.else);
    }
    return gain;
  }

  as(seat: number, steps: readonly Step[]): number {
    const { me } = this.frame;
    this.frame.me = seat;
    const gain = this.steps(steps);
    this.frame.me = me;
    return gain;
  }

  #cardAs(which: DeedOf<"fire">["card"]): Card {
    return which === "card" ? this.frame.card : which === "this" ? this.frame.self : NO_CARD;
  }

  #deed(deed: Deed): number {
    switch (deed.do) {
      case "change":
        return this.#change(deed);
      case "move":
        return deed.picking ? this.#picking(deed, deed.picking) : this.handling(deed, this.#cardAs(deed.card));
      case "select":
        return this.#picking(deed, deed.picking);
      case "fire":
        return this.#fire(deed.event, this.#cardAs(deed.card));
      case "choose":
        return this.#chosen(
          deed.options.filter((option) => this.#chance(option.if) > 0).map(({ steps }) => this.steps(steps)),
          deed.may,
        );
      case "group":
        return this.#group(deed);
      case "end":
      case "shuffle":
        return 0;
    }
  }

  /** What comes of `me` choosing among gains, which are the viewer's. */
  #chosen(gains: readonly number[], may: boolean): number {
    const open = may || gains.length === 0 ? [0, ...gains] : gains;
    return this.frame.me === this.#view.viewer ? Math.max(...open) : Math.min(...open);
  }

  #change({ tracker, of, card, how, amount }: DeedOf<"change">): number {
    const seat = this.#view.seatOf(of, this.frame.me);
    const held = this.#view.value(tracker, seat, this.#cardAs(card));
    const by = this.#amount(amount);
    const wanted = how === "set" ? by - held : how === "add" ? by : -by;
    const rise = this.#inGeneral ? wanted : Math.max(tracker.min - held, Math.min(tracker.max - held, wanted));
    const { lasting, means } = this.#aims;
    const need = tracker.resets || this.#inGeneral ? 1 : ENOUGH / (ENOUGH + Math.max(0, held));
    return (
      rise *
      (lasting[tracker.index] + means[tracker.index] * need) *
      (tracker.scope === "player" ? this.#side(seat) : 1)
    );
  }

  #fire(event: string, fired: Card): number {
    if (fired === NO_CARD) return UNSEEN_CARD;
    const { card, self } = this.frame;
    this.frame.card = this.frame.self = fired;
    let gain = 0;
    for (const ability of this.#view.face(fired).abilities) if (ability.on === event) gain += this.ability(ability);
    this.frame.card = card;
    this.frame.self = self;
    return gain;
  }

  #group({ players, where, steps }: DeedOf<"group">): number {
    const { me } = this.frame;
    const isOne = players !== "all" && players !== "others" && players !== "chosen";
    const gains: number[] = [];
    for (let seat = 0; seat < this.#view.rules.players; seat++) {
      if (isOne ? seat !== this.#view.seatOf(players, me) : seat === me && players !== "all") continue;
      this.frame.me = seat;
      const chance = this.#chance(where);
      if (chance > 0) gains.push(chance * this.steps(steps));
    }
    this.frame.me = me;
    return players === "chosen" ? this.#chosen(gains, false) : gains.reduce((sum, gain) => sum + gain, 0);
  }

  /** Of a step that has picked this card. `spare` says that the card had no other use where it was. */
  handling(deed: DeedOf<"move" | "select">, picked: Card, spare = true): number {
    if (picked === NO_CARD) return 0;
    const { card } = this.frame;
    this.frame.card = picked;
    const moved = deed.do === "move" && !(this.#inGeneral && deed.picking === undefined);
    const gain = moved ? this.#moving(picked, deed.to, this.#view.seatOf(deed.for, this.frame.me), spare) : 0;
    const after = deed.steps.length > 0 ? this.steps(deed.steps) : 0;
    this.frame.card = card;
    return gain + after;
  }

  #moving(card: Card, to: Zone, seat: number, spare: boolean): number {
    const view = this.#view;
    const { hands, boards, scored, counts, points, progress } = this.#aims;
    const from = view.placeOf(card);
    const giver = this.#side(ownerAt(from));
    const taker = this.#side(to.stride ? seat : NOBODY);
    const { index } = view.face(card);
    const { played, standing } = this.#strengths;
    let gain = 0;
    if (giver !== taker) gain += (taker - giver) * this.#keeping(card);
    if (points && this.#isSteady(index)) gain += (taker - giver) * points[index];
    else if (counts[index] && (giver !== taker || scored.has(to) || scored.has(from.zone))) {
      if (Number.isNaN(this.#progress)) this.#progress = view.score(progress);
      // Points in another's hands are taken to be worth what they would be in ours.
      const isGift = taker < 0 && giver <= 0;
      const rise = view.scoreWith(progress, card, to, isGift ? view.viewer : seat) - this.#progress || 0;
      gain += isGift ? rise * taker : rise;
    }
    if (!spare && hands.has(from.zone)) gain -= giver * played[index];
    if (!spare && hands.has(to)) gain += taker * played[index];
    if (giver < 0 && boards.has(from.zone)) gain -= giver * (1 + standing[index]);
    if (giver > 0 && taker > 0 && !boards.has(from.zone) && boards.has(to)) gain += standing[index];
    return gain;
  }

  /** Whether neither this face nor any that the viewer owns has points that can change. */
  #isSteady(face: number): boolean {
    const { varies } = this.#aims;
    if (varies === undefined) return true;
    this.#steady ??= this.#view.meanOwned(varies) === 0;
    return this.#steady && varies[face] === 0;
  }

  /** What owning a card is worth, beside its points. */
  #keeping(card: Card): number {
    const view = this.#view;
    const { played, standing, effort } = this.#strengths;
    const { index } = view.face(card);
    const strength = played[index] + standing[index];
    const hinted = this.#aims.hinted ? (view.read(this.#aims.hinted, this.frame) ?? 0) : 0;
    if (!this.#aims.recycles) return hinted + (ownerAt(view.placeOf(card)) === NOBODY ? strength : 0);
    if (Number.isNaN(this.#par)) {
      this.#par = CHOOSY * view.meanOwned(played);
      this.#crowding = 1 + CROWDING * Math.max(0, view.meanOwned(effort));
    }
    // The later it is, the fewer times a card will come round.
    const rounds = Math.max(0.4, 3.5 - 0.16 * view.round);
    return hinted + ((effort[index] > 0 ? strength / this.#crowding : strength) - this.#par) * rounds;
  }

  #picking(deed: DeedOf<"move" | "select">, picking: Picking): number {
    const view = this.#view;
    const seat = view.seatOf(picking.of, this.frame.me);
    const [zone] = picking.from;
    const held = this.#inGeneral ? MOST_REPEATS : view.count(zone, seat) + (zone.reshuffleFrom ? MOST_REPEATS : 0);
    const count = Math.max(
      0,
      Math.min(held, picking.pick === "all" ? view.count(zone, seat) : this.#amount(picking.count)),
    );
    if (count === 0) return 0;
    const shown = zone.stride === 0 && picking.pick !== "random" ? view.cards(zone, seat) : undefined;
    if (shown) return this.#among(deed, picking, shown, count);
    const { card } = this.frame;
    this.frame.card = NO_CARD;
    const each = this.steps(deed.steps) + (deed.do === "move" ? this.#movingUnseen(deed, picking, seat) : 0);
    this.frame.card = card;
    return this.#chosen([each * count], picking.may);
  }

  #among(
    deed: DeedOf<"move" | "select">,
    { type, where, pick, may }: Picking,
    cards: readonly Card[],
    count: number,
  ): number {
    const { card } = this.frame;
    const gains: number[] = [];
    for (
      let at = 0;
      at < cards.length && gains.length < (pick === "top" || pick === "bottom" ? 1 : MOST_WEIGHED);
      at++
    ) {
      const one = cards[pick === "bottom" ? at : cards.length - 1 - at];
      this.frame.card = one;
      if (type !== undefined && this.#view.face(one).type !== type) continue;
      const truth = where ? this.#view.read(where, this.frame) : 1;
      if (truth !== 0) gains.push(this.handling(deed, one, false) * (truth === undefined ? 0.5 : 1));
    }
    this.frame.card = card;
    return pick === "all" ? gains.reduce((sum, gain) => sum + gain, 0) : count * this.#chosen(gains, may);
  }

  #movingUnseen({ to, for: whose }: DeedOf<"move">, { from: [from], pick }: Picking, seat: number): number {
    const { hands, boards, burdens, recycles } = this.#aims;
    const giver = this.#side(from.stride ? seat : NOBODY);
    const taker = this.#side(to.stride ? this.#view.seatOf(whose, this.frame.me) : NOBODY);
    const inHand = (zone: Zone): number => (burdens.has(zone) ? -1 : hands.has(zone) || boards.has(zone) ? 1 : 0);
    const isOwnPick = pick === "choose" && seat === this.frame.me;
    if (isOwnPick && recycles && taker === 0) return giver * WORST_CARD;
    return taker * inHand(to) * UNSEEN_CARD - giver * inHand(from) * (isOwnPick ? WORST_CARD : UNSEEN_CARD);
  }
}
