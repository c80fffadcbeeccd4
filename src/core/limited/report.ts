import type { Status } from "../abilities/standing.ts";
import type { Note } from "../note.ts";
import type { Interval } from "../odds/report.ts";
import type { Rarity } from "./set.ts";
import type { Pair } from "./shapes.ts";
import type { Format, LimitedProvenance } from "./spec.ts";
import type { Bug } from "./tally.ts";
import type { Trust } from "./trust.ts";

/** A rate from fewer games says too little to base a guess on, or to rank by. */
export const FEWEST_GAMES = 100;

export interface CardResult {
  readonly name: string;
  readonly rarity: Rarity;
  /** Its front face's, in the order WUBRG. */
  readonly colours: string;
  readonly cost: string;
  readonly type: string;
  /** For a creature whose toughness is a number. */
  readonly toughness: number | null;
  readonly status: Status;
  readonly missing: readonly string[];
  /** The share won of the games in which it reached its owner's hand. Null if there were none. */
  readonly gih_wr: number | null;
  readonly gih_interval: Interval | null;
  readonly gih_games: number;
  /** Set only when the interval clears the set's mean. */
  readonly call: "above" | "below" | null;
  /** For an unsupported card: a win rate from its rarity and stats alone. */
  readonly guess: number | null;
  readonly decks: number;
  /** From 1, within a pack. Null in sealed, and for an unsupported card, which no bot wants. */
  readonly average_pick: number | null;
  /** What the bots make of it after every round, in points of win rate above the mean. */
  readonly rating: number;
}

export const callOf = (interval: Interval | null, mean: number): CardResult["call"] =>
  !interval ? null : interval[0] > mean ? "above" : interval[1] < mean ? "below" : null;

export interface PairResult {
  readonly pair: Pair;
  readonly win_rate: number | null;
  readonly interval: Interval | null;
  readonly games: number;
  readonly decks: number;
}

/** What `foretell limited` prints. Every figure is from the last round. */
export interface LimitedReport {
  readonly set: string;
  readonly set_name: string;
  readonly format: Format;
  readonly method: "sampled";
  readonly pods: number;
  readonly rounds: number;
  readonly seed: number;
  /** All that were played. The rates leave out the next three. */
  readonly games: number;
  readonly draws: number;
  readonly cut_short: number;
  readonly bugs: number;
  /** The first in each of a few pods. */
  readonly bug_examples: readonly Bug[];
  readonly mean_gih_wr: number;
  readonly on_play: number | null;
  readonly on_play_interval: Interval | null;
  /** Turns taken by the player who starts. */
  readonly length: {
    readonly mean: number | null;
    readonly interval: Interval | null;
    readonly counts: readonly number[];
  };
  /** Best first, and then those with no rate. */
  readonly cards: readonly CardResult[];
  readonly pairs: readonly PairResult[];
  /** For W, U, B, R and G: how far the bots lean towards it after every round, in the points of `rating`. */
  readonly leans: readonly number[];
  /** Present when the run was given real figures. */
  readonly trust?: Trust;
  readonly notes: readonly Note[];
  readonly provenance: LimitedProvenance;
}
