import { Refusal } from "../refusal.ts";
import type { Choice, Player } from "../rules/state.ts";
import { cardsOf } from "./build.ts";
import type { CompiledSet } from "./compiled-set.ts";
import type { Counts } from "./counts.ts";
import { type Ending, type Lists, matchOf, playGame } from "./game.ts";
import { setupOf } from "./play/match.ts";
import { dealPod, pairingOf, type Round } from "./pod.ts";
import { type Moment, momentsOf } from "./replay.ts";
import type { CardId } from "./set.ts";
import type { Pair } from "./shapes.ts";

export type Request =
  | { readonly what: "pod"; readonly pod: number }
  | { readonly what: "game"; readonly pod: number; readonly game: number; readonly viewer: Player };

export interface PodDeck {
  readonly pair: Pair;
  readonly splash: string;
  /** One name for each copy. */
  readonly cards: readonly string[];
  /** In a draft, in the order picked. */
  readonly pool: readonly string[];
}

export interface PodGame {
  readonly seats: readonly [number, number];
  readonly first: Player;
  readonly ending: Ending;
  readonly turns: number;
}

export interface PodDetail {
  readonly decks: readonly PodDeck[];
  readonly games: readonly PodGame[];
}

export type Detail = PodDetail | readonly Moment[];

/** Nothing but the games' results is stored: a pod of the last round is drafted again from its seed. */
export function inspectRound(set: CompiledSet, round: Round, counts: Counts, request: Request): Detail {
  if (request.pod >= round.pods) throw new Refusal({ cause: `This run has no pod ${request.pod + 1}.` });
  const { builds, pools, salt } = dealPod(set, round, request.pod);
  const { endings, turns } = counts.games[request.pod];
  if (request.what === "game") {
    if (request.game >= endings.length) throw new Refusal({ cause: `This pod has no game ${request.game + 1}.` });
    const pairing = pairingOf(salt, request.game);
    const lists: Lists = [cardsOf(builds[pairing.seats[0]]), cardsOf(builds[pairing.seats[1]])];
    const choices: Choice[] = [];
    const again = playGame(set, lists, pairing, choices);
    if (again.ending !== endings[request.game] || again.turns !== turns[request.game]) {
      throw new Refusal({
        cause: "The bots have changed since this run, and would play this game another way.",
        remedy: "Run it again.",
      });
    }
    return momentsOf(setupOf(matchOf(set, lists, pairing)), choices, request.viewer);
  }
  const named = (ids: readonly CardId[]): string[] => ids.map((id) => set.definitions[id].name);
  return {
    decks: builds.map((build, seat) => ({
      pair: build.pair,
      splash: build.splash,
      cards: named(cardsOf(build)),
      pool: named(pools[seat]),
    })),
    games: endings.map((ending, game) => {
      const { seats, first } = pairingOf(salt, game);
      return { seats, first, ending, turns: turns[game] };
    }),
  };
}
