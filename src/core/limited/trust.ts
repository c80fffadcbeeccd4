import type { Interval } from "../odds/report.ts";
import { Z } from "../runs/wilson.ts";
import { fitLine, meanOf, type Point, pearson, spearman } from "./correlation.ts";
import { total } from "./ratings.ts";
import { isWellKnown, type RealRatings, realByName } from "./real-ratings.ts";
import { type CardResult, FEWEST_GAMES, type LimitedReport } from "./report.ts";
import { RARITIES } from "./set.ts";

/** Fewer points say nothing of a correlation. */
const FEWEST_POINTS = 5;

export interface Estimate {
  readonly value: number;
  /** 95%, as if the cards or pairs compared were a sample of more. */
  readonly interval: Interval;
  /** How many were compared. */
  readonly over: number;
}

export interface Compared {
  readonly name: string;
  readonly colours: string;
  readonly real: number;
  readonly simulated: number;
}

/** How a simulation compares with people's games. A figure is null when too little can be compared. */
export interface Trust {
  /** Spearman's correlations. */
  readonly by_card: Estimate | null;
  readonly by_pair: Estimate | null;
  readonly by_pick: Estimate | null;
  /** What rarity alone scores over the same cards. */
  readonly by_rarity: Estimate | null;
  /** The set's cards that have a real rate, of which `by_card` covers those with a simulated one. */
  readonly real_cards: number;
  /** Pearson's correlation of a creature's toughness with how far it is overrated. */
  readonly toughness_bias: Estimate | null;
  /** How much more blue cards are overrated than the others, in win rate. Below zero, they are underrated. */
  readonly blue_bias: Estimate | null;
  readonly cards: readonly Compared[];
  readonly pairs: readonly Compared[];
}

/** By Fisher's transformation, whose variance is 6% more for ranks (Fieller, Hartley and Pearson). */
function correlation(points: readonly Point[], measure: typeof spearman = spearman): Estimate | null {
  const value = points.length < FEWEST_POINTS ? null : measure(points);
  if (value === null) return null;
  const margin = Z * Math.sqrt((measure === spearman ? 1.06 : 1) / (points.length - 3));
  const [low, high] = [-margin, margin].map((step) => Math.tanh(Math.atanh(value) + step));
  return { value, interval: [low, high], over: points.length };
}

function difference(these: readonly number[], those: readonly number[]): Estimate | null {
  if (Math.min(these.length, those.length) < FEWEST_POINTS) return null;
  const variances = [these, those].map((values) => {
    const mean = meanOf(values);
    return total(values.map((one) => (one - mean) ** 2)) / (values.length - 1) / values.length;
  });
  const [value, margin] = [meanOf(these) - meanOf(those), Z * Math.sqrt(total(variances))];
  return { value, interval: [value - margin, value + margin], over: these.length };
}

const pointOf = ({ real, simulated }: Compared): Point => [real, simulated];

export function trustOf(report: Pick<LimitedReport, "cards" | "pairs">, ratings: RealRatings): Trust {
  const realOf = realByName(ratings);
  const known = report.cards.flatMap((card) => {
    const real = realOf(card.name);
    return isWellKnown(real) ? { card, real } : [];
  });
  const both = known.flatMap(({ card, real }): (CardResult & Compared)[] =>
    card.gih_wr !== null && card.gih_games >= FEWEST_GAMES
      ? [{ ...card, real: real.gih_wr, simulated: card.gih_wr }]
      : [],
  );
  const pairs = report.pairs.flatMap(({ pair, win_rate: simulated }): Compared[] => {
    const real = ratings.pairs.find((one) => one.pair === pair)?.win_rate;
    return real !== undefined && simulated !== null ? [{ name: pair, colours: pair, real, simulated }] : [];
  });
  const picks = known.flatMap(({ card, real }): Point[] =>
    card.average_pick !== null && real.average_pick !== null ? [[real.average_pick, card.average_pick]] : [],
  );
  // A card is overrated by as much as it is above the simulated rate that is usual for its real one.
  const usual = fitLine(both.map(pointOf));
  const excess = ({ real, simulated }: Compared): number => simulated - usual(real);
  const creatures = both.flatMap((card): Point[] => (card.toughness === null ? [] : [[card.toughness, excess(card)]]));
  const isBlue = ({ colours }: Compared): boolean => colours.includes("U");
  return {
    by_card: correlation(both.map(pointOf)),
    by_pair: correlation(pairs.map(pointOf)),
    by_pick: correlation(picks),
    by_rarity: correlation(both.map(({ real, rarity }) => [real, RARITIES.indexOf(rarity)])),
    real_cards: known.length,
    toughness_bias: correlation(creatures, pearson),
    blue_bias: difference(both.filter(isBlue).map(excess), both.filter((card) => !isBlue(card)).map(excess)),
    cards: both.map(({ name, colours, real, simulated }) => ({ name, colours, real, simulated })),
    pairs,
  };
}
