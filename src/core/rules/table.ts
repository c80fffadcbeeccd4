import type { Palette } from "../cards/mana-cost.ts";
import type { EventKind } from "./events.ts";
import type { Definition } from "./program.ts";
import type { Player, Ref } from "./state.ts";

/** Cards on the battlefield start untapped, paid for and able to attack. No card is in two piles. */
export type Pile = "library" | "commanders" | "sideboard" | "hand" | "graveyard" | "battlefield" | "commandersInPlay";

/** One player's cards. */
export interface Seat extends Partial<Readonly<Record<Pile, readonly Definition[]>>> {
  readonly library: readonly Definition[];
  /** The most that this player may take. By default the setup's or, with a fixed hand, none. */
  readonly mulligans?: number;
  /** How many of those were taken before the first seven that the game deals. */
  readonly mulliganed?: number;
}

/** The rules that a game may vary. */
export interface House {
  /** Above two, the first player draws and the first mulligan is free. Cards count them all, but only one opponent is played. */
  readonly players: number;
  /**
   * `best` asks only about payments that cost life or a permanent. `all` offers every way to leave other mana, and
   * `undominated` those of them that no other betters. `deferred` is `undominated`, and floating mana that could be of
   * several types stays so until it is spent, which only a player who knows what is coming may be allowed.
   */
  readonly payments: "best" | "undominated" | "deferred" | "all";
  /** With `in-order`, several things are picked in one fixed order, as suits a search and no player. */
  readonly picks: "freely" | "in-order";
  readonly shuffle: "real" | "fake";
  readonly handLimit: number;
}

export interface Setup extends Partial<House> {
  readonly seats: readonly [Seat, Seat];
  readonly seed: number;
  readonly first?: Player;
  /** The most that a player may take. */
  readonly mulligans?: number;
  /** Libraries stay in the order given, top first, and no cards are dealt. */
  readonly stacked?: boolean;
}

/** What is fixed for a whole game. */
export interface Table extends House {
  readonly setup: Setup;
  readonly startingLife: number;
  readonly identities: readonly [Palette, Palette];
  /** Their slots. */
  readonly commanders: readonly number[];
  /** What starts on the battlefield. */
  readonly starting: readonly Ref[];
  /** The slots of the cards that can be cast or used from a graveyard or exile. */
  readonly usableAway: readonly number[];
  /** What triggers outside the battlefield wait for, and the slots of the cards that trigger from a graveyard or exile. */
  readonly watchedElsewhere: ReadonlySet<EventKind>;
  readonly watchers: readonly number[];
}
