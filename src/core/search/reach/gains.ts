import type { Traits } from "../../rules/traits.ts";

// The most that doing something could bring before the player's next turn. Every figure is a ceiling: conditions are
// taken to hold, restrictions and colours are ignored, and an amount that is no plain number is endless.

export const ENDLESS: number = Number.POSITIVE_INFINITY;

const YIELDS = [
  "mana",
  /** Generic mana off every spell. */
  "discount",
  /** How much further down the library the player gets. */
  "depth",
  "damage",
  "power",
  /** The part of that power which needs no gift of haste to attack. */
  "attack",
  "spells",
  "creatures",
  "tokens",
  "lands",
  "drops",
] as const;

/** A gain comes once, or for each spell still to be cast, other spell of the turn, land that enters, or creature. */
const RATES = ["once", "spell", "storm", "land", "creature"] as const;

const indexed = <Name extends string>(names: readonly Name[]): Readonly<Record<Name, number>> =>
  Object.fromEntries(names.map((name, at) => [name, at])) as Record<Name, number>;

export const YIELD: Readonly<Record<(typeof YIELDS)[number], number>> = indexed(YIELDS);
export const RATE: Readonly<Record<(typeof RATES)[number], number>> = indexed(RATES);

/** It does something that has no ceiling here, so nothing can be ruled out. */
export const WILD = 1;
/** Cards from the top of the library become playable. */
export const TAKES = 2;
export const FINDS_LANDS = 4;
export const SHUFFLES = 8;
/** A card that has been used goes back into the library. */
export const RECYCLES = 16;
export const HASTENS = 32;

export interface Gains {
  /** By rate, and within that by yield. */
  readonly amounts: Float64Array;
  /** A bit for each yield that it brings any of. */
  readonly yields: number;
  /** Some amount has a rate other than once. */
  readonly varies: boolean;
  readonly powers: number;
  /** What it opens up, at a further price. */
  readonly plays: readonly Play[];
}

/** Something that the player might do. */
export interface Play {
  /** The least mana that it takes, and how much of that a discount could remove. */
  readonly cost: number;
  readonly generic: number;
  readonly times: number;
  /** Powers without which it cannot be done. */
  readonly needs: number;
  readonly gains: Gains;
  /** The spell that it casts. */
  readonly face: Traits | undefined;
}

const ZEROS = new Float64Array(RATES.length * YIELDS.length);

function gainsOf(amounts: Float64Array, powers: number, plays: readonly Play[]): Gains {
  const varies = amounts.some((amount, at) => amount > 0 && at >= YIELDS.length);
  const yields = amounts.reduce((bits, amount, at) => bits | (amount === 0 ? 0 : 1 << (at % YIELDS.length)), 0);
  return { amounts, yields, varies, powers, plays };
}

export const NO_GAINS: Gains = gainsOf(ZEROS, 0, []);

export const powering = (powers: number): Gains => gainsOf(ZEROS, powers, []);

export const UNBOUNDED: Gains = powering(WILD);

export function yielding(yields: Partial<typeof YIELD>, powers = 0): Gains {
  return gainsOf(
    ZEROS.map((_, at) => Math.max(0, yields[YIELDS[at]] ?? 0)),
    powers,
    [],
  );
}

export const isIdle = ({ yields, powers, plays }: Gains): boolean => (yields | powers | plays.length) === 0;

export const isEverWild = ({ powers, plays }: Gains): boolean =>
  (powers & WILD) !== 0 || plays.some(({ gains }) => isEverWild(gains));

/** Gains that are there for the taking, if the play is made. */
export function offering(gains: Gains, terms: Partial<Omit<Play, "gains">>): Gains {
  const { cost = 0, generic = 0, times = 1, needs = 0, face } = terms;
  if (isIdle(gains)) return NO_GAINS;
  if (cost === 0 && needs === 0 && !face) return scaled(gains, times);
  const each = gainsOf(gains.amounts, gains.powers, scaled(gains, times).plays);
  return gainsOf(ZEROS, 0, [{ cost, generic, times, needs, gains: each, face }]);
}

function joined(all: readonly Gains[], join: (a: number, b: number) => number): Gains {
  if (all.length === 1) return all[0];
  return gainsOf(
    ZEROS.map((_, at) => all.reduce((amount, { amounts }) => join(amount, amounts[at]), 0)),
    all.reduce((powers, one) => powers | one.powers, 0),
    all.flatMap(({ plays }) => plays),
  );
}

export const allOf = (all: readonly Gains[]): Gains => joined(all, (a, b) => a + b);

/** No worse than any one of them. */
export const bestOf = (options: readonly Gains[]): Gains => joined(options, Math.max);

/** Endlessly many of nothing are nothing. */
export const product = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : a * b);

export function scaled(gains: Gains, by: number): Gains {
  if (by === 0 || by === 1) return by === 0 ? NO_GAINS : gains;
  return gainsOf(
    gains.amounts.map((amount) => product(amount, by)),
    gains.powers,
    gains.plays.map((play) => ({ ...play, times: play.times * by, gains: withPlaysScaled(play.gains, by) })),
  );
}

const withPlaysScaled = (gains: Gains, by: number): Gains =>
  gainsOf(gains.amounts, gains.powers, scaled(gains, by).plays);

/** The same gains for each of something. Those that already have a rate become endless. */
export function atRate(gains: Gains, rate: number): Gains {
  const endless = scaled(gains, ENDLESS);
  const amounts = endless.amounts.map((amount, at) => {
    if (at < YIELDS.length) return 0;
    return Math.floor(at / YIELDS.length) === rate ? amount + gains.amounts[at % YIELDS.length] : amount;
  });
  return gainsOf(amounts, gains.powers, endless.plays);
}

/** By rate. The half keeps V8 from changing the array's layout when a count becomes endless. */
export function newCounts(): number[] {
  const counts = [0.5, 0, 0, 0, 0];
  counts[RATE.once] = 1;
  return counts;
}

/** `counts` says by rate how often each comes. */
export function amountOf({ amounts, varies }: Gains, what: number, counts: readonly number[]): number {
  let amount = amounts[what];
  for (let rate = 1; varies && rate < RATES.length; rate++)
    amount += product(amounts[rate * YIELDS.length + what], counts[rate]);
  return amount;
}

/** The gains as things to do, those that come free among them. */
export function playsOf(gains: Gains): readonly Play[] {
  const free = gainsOf(gains.amounts, gains.powers, []);
  const taken = { cost: 0, generic: 0, times: 1, needs: 0, gains: free, face: undefined };
  return isIdle(free) ? gains.plays : [taken, ...gains.plays];
}
