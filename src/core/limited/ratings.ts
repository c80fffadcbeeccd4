import type { Palette } from "../cards/mana-cost.ts";
import { type CardId, isBasic } from "./set.ts";
import type { Shape } from "./shapes.ts";

// A rating is a card's win rate when drawn, in points above the set's mean, as far as the bots can tell.

/** How far apart the starting ratings are set: their standard deviation. */
const SPREAD = 2.2;
/** No script alone makes a card further from the mean than this. */
const FURTHEST = 7;
/** A starting rating counts for as much as this many games. */
const PRIOR_GAMES = 450;

/** By card: the games in which it was drawn, and those of them that were won. */
export interface Drawn {
  readonly games: readonly number[];
  readonly wins: readonly number[];
}

export const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Puts each spell's worth, in whatever unit, on the scale of ratings. Lands start at the mean. */
export function startingRatings(worths: readonly number[], shapes: readonly Shape[]): number[] {
  const isSpell = (id: CardId): boolean => shapes[id].playable && shapes[id].land === undefined;
  const known = worths.filter((_, id) => isSpell(id));
  const mean = total(known) / known.length;
  const deviation = Math.sqrt(total(known.map((worth) => (worth - mean) ** 2)) / known.length) || 1;
  return worths.map((worth, id) =>
    isSpell(id) ? Math.max(-FURTHEST, Math.min(FURTHEST, (SPREAD * (worth - mean)) / deviation)) : 0,
  );
}

export function addDrawn(parts: readonly Drawn[]): Drawn {
  const add = (key: keyof Drawn): number[] => parts[0][key].map((_, id) => total(parts.map((part) => part[key][id])));
  return { games: add("games"), wins: add("wins") };
}

/** Over every card drawn but the basic lands. */
export function meanRate({ games, wins }: Drawn): number {
  const counted = (values: readonly number[]): number => total(values.filter((_, id) => !isBasic(id)));
  return counted(games) > 0 ? counted(wins) / counted(games) : 0.5;
}

/** Moves each rating from where it started towards its results, the further the more games it has. */
export function improvedRatings(starting: readonly number[], drawn: Drawn): number[] {
  const mean = meanRate(drawn);
  return starting.map((rating, id) => {
    const [games, wins] = [drawn.games[id], drawn.wins[id]];
    return (PRIOR_GAMES * rating + 100 * (wins - mean * games)) / (PRIOR_GAMES + games);
  });
}

/** The share of a colour's lead that each round adds to the lean towards it. Its cards' ratings rise as well. */
const CHASING = 0.5;
/** A colour's results count for half at this many cards drawn. */
const SETTLED = 1000;

/**
 * By colour, in the points of ratings. As people do, bots crowd into a colour that wins until too little of it is left
 * to go round, and so leave better decks to the few in a weak one.
 */
export function colourLeans(colours: readonly Palette[], rounds: readonly Drawn[]): number[] {
  return [1, 2, 4, 8, 16].map((colour) => {
    const own = (values: readonly number[]): number => total(values.filter((_, id) => colours[id] === colour));
    const leads = rounds.map(
      (round) => (own(round.wins) - meanRate(round) * own(round.games)) / (SETTLED + own(round.games)),
    );
    return 100 * CHASING * total(leads);
  });
}
