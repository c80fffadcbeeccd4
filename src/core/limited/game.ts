import type { Definition } from "../rules/program.ts";
import type { Choice, Player } from "../rules/state.ts";
import type { CompiledSet } from "./compiled-set.ts";
import { type Match, playMatch } from "./play/match.ts";
import type { CardId } from "./set.ts";

/** The winner, or why there is none. */
export type Ending = Player | "draw" | "cut-short" | "bug";

export type Lists = readonly [readonly CardId[], readonly CardId[]];
type Deal = Pick<Match, "seed" | "first">;

export interface GameResult {
  readonly ending: Ending;
  /** Those of the player who started. */
  readonly turns: number;
  /** By player: the cards that reached their hand, however many copies did. */
  readonly drawn: Lists;
  /** The bound that it met, or the error. */
  readonly message?: string;
}

export function matchOf({ definitions }: CompiledSet, lists: Lists, { seed, first }: Deal): Match {
  const deckOf = (list: readonly CardId[]): Definition[] => list.map((id) => definitions[id]);
  return { decks: [deckOf(lists[0]), deckOf(lists[1])], seed, first };
}

/** A card that throws costs one game, and not the run. */
export function playGame(set: CompiledSet, lists: Lists, deal: Deal, record?: Choice[]): GameResult {
  try {
    const { winner, bound, turns, drawn } = playMatch(matchOf(set, lists, deal), record);
    const idsOf = (cards: readonly Definition[]): CardId[] =>
      [...new Set(cards)].flatMap((card) => set.ids.get(card) ?? []);
    return {
      ending: winner ?? (bound === undefined ? "draw" : "cut-short"),
      turns: Math.ceil(turns / 2),
      drawn: [idsOf(drawn[0]), idsOf(drawn[1])],
      message: bound,
    };
  } catch (error) {
    return {
      ending: "bug",
      turns: 0,
      drawn: [[], []],
      message: error instanceof Error ? error.message : String(error),
    };
  }
}
