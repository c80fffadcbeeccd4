import { cardsOf, SPELLS } from "./build.ts";
import type { CompiledSet } from "./compiled-set.ts";
import { type Ending, type GameResult, playGame } from "./game.ts";
import { dealPod, gamesOfPod, pairingOf, type Round } from "./pod.ts";
import type { Drawn } from "./ratings.ts";
import { PAIRS } from "./shapes.ts";

export interface Bug {
  readonly pod: number;
  readonly game: number;
  readonly message: string;
}

/** What one pod did. Win rates count only the games that somebody won. */
export interface PodTally {
  readonly drawn: Drawn;
  /** By card: the decks that play it, the times that it was picked, and the sum of those picks' places in their packs. */
  readonly decks: readonly number[];
  readonly picks: readonly number[];
  readonly places: readonly number[];
  /** By seat. */
  readonly seats: readonly { readonly pair: number; readonly games: number; readonly wins: number }[];
  /** Decks with fewer than 23 spells. */
  readonly short: number;
  readonly wonOnPlay: number;
  /** By game. */
  readonly endings: readonly Ending[];
  readonly turns: readonly number[];
  readonly firstBug?: Bug;
}

/** One unit of a run: a pod drafts, builds and plays its share of the round's games. */
export function playPod(set: CompiledSet, round: Round, index: number): PodTally {
  const { pools, builds, packSize, salt } = dealPod(set, round, index);
  const [games, wins, decks, picks, places] = Array.from({ length: 5 }, () => set.shapes.map(() => 0));
  const lists = builds.map(cardsOf);
  for (const list of lists) for (const id of new Set(list)) decks[id]++;
  for (const pool of packSize ? pools : []) {
    for (const [pick, id] of pool.entries()) {
      picks[id]++;
      places[id] += (pick % (packSize as number)) + 1;
    }
  }
  const seats = builds.map(({ pair }) => ({ pair: PAIRS.indexOf(pair), games: 0, wins: 0 }));
  const played: GameResult[] = [];
  let wonOnPlay = 0;
  for (let game = 0; game < gamesOfPod(round, index); game++) {
    const pairing = pairingOf(salt, game);
    const result = playGame(set, [lists[pairing.seats[0]], lists[pairing.seats[1]]], pairing);
    played.push(result);
    if (typeof result.ending !== "number") continue;
    if (result.ending === pairing.first) wonOnPlay++;
    for (const [player, seat] of pairing.seats.entries()) {
      const won = result.ending === player ? 1 : 0;
      seats[seat].games++;
      seats[seat].wins += won;
      for (const id of result.drawn[player]) {
        games[id]++;
        wins[id] += won;
      }
    }
  }
  const buggy = played.findIndex(({ ending }) => ending === "bug");
  return {
    drawn: { games, wins },
    decks,
    picks,
    places,
    seats,
    short: builds.filter(({ spells }) => spells.length < SPELLS).length,
    wonOnPlay,
    endings: played.map(({ ending }) => ending),
    turns: played.map(({ turns }) => turns),
    firstBug: buggy < 0 ? undefined : { pod: index, game: buggy, message: played[buggy].message ?? "" },
  };
}
