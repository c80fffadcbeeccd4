import { nameKey } from "../cards/names.ts";
import { total } from "./ratings.ts";
import type { Pair } from "./shapes.ts";

/** One card in 17Lands' card ratings. A figure that it withholds is null. */
export interface RealCard {
  readonly name: string;
  readonly gih_wr: number | null;
  readonly gih_games: number;
  readonly average_pick: number | null;
}

export interface RealPair {
  readonly pair: Pair;
  readonly win_rate: number;
}

/** What people's games showed. It is only ever set beside a simulation, and never fed into one. */
export interface RealRatings {
  readonly cards: readonly RealCard[];
  readonly pairs: readonly RealPair[];
}

/** With this many games, a real rate is better than a simulated one. */
export const ENOUGH_REAL_GAMES = 500;

export const CREDIT = "Real figures are from 17Lands (17lands.com) and its users. 17Lands does not endorse Foretell.";

/** 17Lands calls a card with two faces by the front one. */
const frontKey = (name: string): string => nameKey(name).split(" // ")[0];

export function realByName({ cards }: RealRatings): (name: string) => RealCard | undefined {
  const known = new Map(cards.map((card) => [frontKey(card.name), card]));
  return (name) => known.get(frontKey(name));
}

export const isWellKnown = (card?: RealCard): card is RealCard & { readonly gih_wr: number } =>
  card !== undefined && card.gih_wr !== null && card.gih_games >= ENOUGH_REAL_GAMES;

/** Over every game, as the simulation's mean is. */
export function realMean({ cards }: RealRatings): number {
  const rated = cards.filter(({ gih_wr }) => gih_wr !== null);
  const games = total(rated.map(({ gih_games }) => gih_games));
  return games > 0 ? total(rated.map(({ gih_wr, gih_games }) => (gih_wr ?? 0) * gih_games)) / games : 0.5;
}
