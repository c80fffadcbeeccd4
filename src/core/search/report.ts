import type { UnmodelledCard } from "../goldfish/compiled-deck.ts";
import type { Note } from "../note.ts";
import type { Interval } from "../odds/report.ts";
import type { Order, SearchProvenance } from "./spec.ts";

// `foretell search` prints a `SearchReport`, so these keys are a public promise. Rates are shares from 0 to 1.

/** A game that was cut short is unknown: `rate` takes it as a failure, and `rate_max` as a success. */
export interface Rate {
  readonly rate: number;
  readonly rate_max: number;
  /** Wilson's 95%, from the low end for `rate` to the high end for `rate_max`. */
  readonly interval: Interval;
}

export interface PropertyAnswer extends Rate {
  readonly name: string;
  /** "by the end of turn 4". */
  readonly when: string;
  readonly at_least: number | null;
  readonly at_most: number | null;
  /** Whether `rate` and `rate_max` are both within those bounds. */
  readonly pass: boolean;
  /** A bound lies inside the interval, so more games could change `pass`. */
  readonly inconclusive: boolean;
  /** For a `by` property: the share of all games in which each turn, from 0, is the first on which it can be met. */
  readonly earliest?: readonly number[];
  /** Games counted there whose search ended before every earlier turn was ruled out. */
  readonly earliest_unproven?: number;
}

export interface WinningCard {
  readonly name: string;
  /** Of the winning lines that were found, the share that play, cast or activate it. */
  readonly share: number;
}

export type { UnmodelledCard };

/** One figure less another, over games that were dealt alike. */
export interface PairedDifference {
  readonly value: number;
  /** 95%, widened to cover either outcome of each game that was cut short. */
  readonly interval: Interval;
  /** `unclear` when the interval holds zero. */
  readonly direction: "up" | "down" | "unclear";
}

export interface OpenerAdvice {
  readonly hand: readonly string[];
  /** Fair rates. */
  readonly keep: Rate;
  readonly mulligan: Rate;
  /** Keeping less mulliganing. */
  readonly difference: PairedDifference;
  readonly advice: "keep" | "mulligan" | "unclear";
}

/** Its own `rate` is the hindsight rate at which one line meets every property. */
export interface SearchReport extends Rate {
  readonly ok: boolean;
  readonly deck: string;
  readonly games: number;
  /** Null unless it was asked for. */
  readonly fair_rate: number | null;
  readonly fair_interval: Interval | null;
  /** Games with a verdict unknown, for want of states or time. */
  readonly timed_out: number;
  /** Branches in which a card threw an error. */
  readonly bugs: number;
  readonly states: number;
  readonly asserted: number;
  readonly failed: number;
  readonly properties: readonly PropertyAnswer[];
  /** Most frequent first. */
  readonly winning_cards: readonly WinningCard[];
  readonly unmodelled: readonly UnmodelledCard[];
  readonly opener?: OpenerAdvice;
  readonly on_the_draw: boolean;
  readonly players: number;
  readonly mulligans: number;
  readonly shuffle: "fake" | "real";
  readonly order: Order;
  readonly seed: number;
  readonly max_states: number;
  readonly notes: readonly Note[];
  readonly provenance: SearchProvenance;
}
