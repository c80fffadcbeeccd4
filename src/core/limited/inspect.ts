import { Refusal } from "../refusal.ts";
import type { Player } from "../rules/state.ts";
import { cardsOf } from "./build.ts";
import type { CompiledSet } from "./compiled-set.ts";
import type { Counts } from "./counts.ts";
import type { Ending } from "./game.ts";
import { dealPod, pairingOf, type Round } from "./pod.ts";
import type { CardId } from "./set.ts";
import type { Pair } from "./shapes.ts";

export type Request = { readonly what: "pod"; readonly pod: number };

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

export type Detail = PodDetail;

/** Nothing but the games' results is stored: a pod of the last round is drafted again from its seed. */
export function inspectRound(set: CompiledSet, round: Round, counts: Counts, request: Request): Detail {
  if (request.pod >= round.pods) throw new Refusal({ cause: `This run has no pod ${request.pod + 1}.` });
  const { builds, pools, salt } = dealPod(set, round, request.pod);
  const { endings, turns } = counts.games[request.pod];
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
