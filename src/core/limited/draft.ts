import type { Random } from "../odds/sample/random.ts";
import type { Boosters } from "./boosters.ts";
import { type CardId, isBasic } from "./set.ts";
import { coloursOf, EVERY_COLOUR, PAIR_PALETTES, type Shape, unpaid } from "./shapes.ts";

export const POD_SIZE = 8;
const PACKS = 3;

// Every value here is in points of win rate above the set's mean, as ratings are.

/** About what the first card left out of a deck is worth. */
const FILLER = -4;
/** The bonus for a card in a bot's colours, once it has settled. */
const FULL_BONUS = 11;
const SETTLED_BY_PICK = 20;
/** A pair that is this far behind a bot's best gets a third of the bonus. */
const BEHIND = 12;
const LEAN = 0.8;
const DISAGREEMENT = 0.7;
/** Every player has a few pet cards. Without them, a card that starts badly rated would never be tried. */
const PET = { chance: 0.02, chanceIfWeak: 0.06, weak: -3, bonus: 9, least: 4 } as const;
/** A land improves on a basic, which is less than a spell improves on filler. */
const LAND_DISCOUNT = 2.5;
const SPLASH_SHARE = 0.35;

/** One bot's view of a set. */
export interface Taste {
  /** By card: its rating, as this bot sees it. */
  readonly values: readonly number[];
  /** By colour. */
  readonly lean: readonly number[];
}

export interface Drafted {
  /** By seat, in the order picked. */
  readonly pools: readonly (readonly CardId[])[];
  /** Cards in a pack. */
  readonly packSize: number;
}

/** Logistic, with a standard deviation of 1. */
function noise(random: Random): number {
  const share = (random.share() + 2 ** -33) / (1 + 2 ** -32);
  return Math.log(share / (1 - share)) / 1.814;
}

export function tasteOf(ratings: readonly number[], random: Random, leans: readonly number[] = []): Taste {
  return {
    values: ratings.map((rating) => {
      const opinion = rating + DISAGREEMENT * noise(random);
      const chance = rating < PET.weak ? PET.chanceIfWeak : PET.chance;
      return random.share() < chance ? Math.max(PET.least, opinion + PET.bonus) : opinion;
    }),
    lean: Array.from({ length: 5 }, (_, colour) => (leans[colour] ?? 0) + LEAN * noise(random)),
  };
}

/** How much use a deck of this pair has for the card, from 0 to 1. */
function useTo(shape: Shape, pair: number): number {
  if (shape.land === undefined) return [1, SPLASH_SHARE][unpaid(shape, pair).length] ?? 0;
  const shared = coloursOf(shape.land & pair).length;
  return shape.land === 0 || shared === Math.min(2, coloursOf(shape.land).length) ? 1 : shared * SPLASH_SHARE;
}

const uses = new WeakMap<Shape, readonly number[]>();

function usesOf(shape: Shape): readonly number[] {
  const known = uses.get(shape) ?? PAIR_PALETTES.map((pair) => useTo(shape, pair));
  uses.set(shape, known);
  return known;
}

/** A seat at the draft. It knows its own picks and the pack in its hand. */
export class Drafter {
  readonly pool: CardId[] = [];
  readonly #shapes: readonly Shape[];
  readonly #taste: Taste;
  /** By pair: what its picks would add to a deck of those colours. */
  readonly #invested = PAIR_PALETTES.map(() => 0);

  constructor(shapes: readonly Shape[], taste: Taste) {
    this.#shapes = shapes;
    this.#taste = taste;
  }

  /** Takes a card out of the pack. */
  pick(pack: CardId[]): CardId {
    const best = Math.max(...this.#invested);
    const pull = this.#invested.map((invested) => Math.exp((invested - best) / BEHIND));
    const wants = pack.map((id) => this.#want(id, pull));
    const [id] = pack.splice(wants.indexOf(Math.max(...wants)), 1);
    this.pool.push(id);
    const shape = this.#shapes[id];
    if (shape.playable && shape.land === undefined) {
      const gain = Math.max(0.5, this.#taste.values[id] - FILLER);
      for (const [pair, use] of usesOf(shape).entries()) if (use === 1) this.#invested[pair] += gain;
    }
    return id;
  }

  #want(id: CardId, pull: readonly number[]): number {
    const shape = this.#shapes[id];
    if (isBasic(id) || !shape.playable) return Number.NEGATIVE_INFINITY;
    const fit = Math.max(...usesOf(shape).map((use, pair) => use * pull[pair]));
    const bonus = FULL_BONUS * Math.min(1, this.pool.length / SETTLED_BY_PICK) * fit;
    const colours = shape.pips.reduce((all, pip) => all | pip, 0) & EVERY_COLOUR;
    const leans = this.#taste.lean.filter((_, bit) => colours & (1 << bit));
    const lean = leans.reduce((sum, one) => sum + one / leans.length, 0);
    return this.#taste.values[id] + bonus + lean - (shape.land === undefined ? 0 : LAND_DISCOUNT);
  }
}

/** Three packs each, passed left, right and left. The seat to a bot's left is the next one. */
export function draft(
  drafters: readonly Pick<Drafter, "pick" | "pool">[],
  boosters: Pick<Boosters, "open">,
  random: Random,
): Drafted {
  const seats = drafters.length;
  for (let round = 0; round < PACKS; round++) {
    const packs = drafters.map(() => boosters.open(random));
    const step = round % 2 === 0 ? seats - 1 : 1;
    for (let passes = 0; packs[0].length > 0; passes++) {
      for (const [seat, drafter] of drafters.entries()) drafter.pick(packs[(seat + passes * step) % seats]);
    }
  }
  return { pools: drafters.map(({ pool }) => pool), packSize: drafters[0].pool.length / PACKS };
}
