import { nameKey } from "../cards/names.ts";
import { total } from "./ratings.ts";
import { BASICS } from "./set.ts";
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

/** A card's figure, as a win rate or a difference of two. */
export interface Weighed {
  readonly name: string;
  readonly figure: number;
  readonly weight: number;
}

function weighedMean(cards: readonly Weighed[]): number | undefined {
  const weights = total(cards.map(({ weight }) => weight));
  return weights > 0 ? total(cards.map(({ figure, weight }) => figure * weight)) / weights : undefined;
}

/**
 * The set's mean in real games, without basic lands, as the simulation's is. A table may hold only the rares, or one
 * colour, so `ours` says how far above the whole set its cards are.
 */
export function realMean(ratings: RealRatings, ours: readonly Weighed[]): number {
  const rated = ratings.cards.flatMap(({ name, gih_wr: figure, gih_games: weight }) =>
    figure === null || BASICS.some((basic) => basic === name) ? [] : { name, figure, weight },
  );
  const names = new Set(rated.map(({ name }) => frontKey(name)));
  const [part, whole] = [weighedMean(ours.filter(({ name }) => names.has(frontKey(name)))), weighedMean(ours)];
  return (weighedMean(rated) ?? 0.5) - (part === undefined || whole === undefined ? 0 : part - whole);
}
