import type { Interval } from "../odds/report.ts";
import { wilson, Z } from "../runs/wilson.ts";

/** One pod's share of a rate: a sum, and the number of games that it is over. */
export type Cluster = readonly [sum: number, games: number];

export interface Rate {
  readonly games: number;
  /** Null with no games. */
  readonly rate: number | null;
  readonly interval: Interval | null;
}

const FIRST_QUANTILES = [12.706, 4.303, 3.182];

/** Student's 97.5% quantile. Past the table, its expansion in 1/n is within 1%. */
export function studentQuantile(freedom: number): number {
  const [first, second] = [(Z ** 3 + Z) / 4, (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96];
  const third = (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384;
  return FIRST_QUANTILES[freedom - 1] ?? Z + first / freedom + second / freedom ** 2 + third / freedom ** 3;
}

export interface Resampled {
  readonly games: number;
  readonly mean: number;
  /** Infinite with fewer than two pods. */
  readonly variance: number;
  readonly quantile: number;
}

/** A mean for each game, with its variance from the jackknife: it is worked out again without each pod in turn. */
export function resample(clusters: readonly Cluster[]): Resampled {
  const pods = clusters.filter(([, games]) => games > 0);
  const [sum, games] = pods.reduce(([a, b], [one, count]) => [a + one, b + count], [0, 0]);
  const mean = sum / games;
  if (pods.length < 2) return { games, mean, variance: Number.POSITIVE_INFINITY, quantile: Z };
  const squares = pods.reduce((total, [one, count]) => total + ((sum - one) / (games - count) - mean) ** 2, 0);
  const freedom = pods.length - 1;
  return { games, mean, variance: (squares * freedom) / pods.length, quantile: studentQuantile(freedom) };
}

/**
 * A share of games with its 95% interval. A pod's decks play many games, so these count for fewer: Wilson's interval
 * is taken at the number that would give the resampled variance, and never at more than were played (Korn and Graubard).
 */
export function rateOf(clusters: readonly Cluster[]): Rate {
  const { games, mean: rate, variance, quantile } = resample(clusters);
  if (games === 0) return { games, rate: null, interval: null };
  if (variance === Number.POSITIVE_INFINITY) return { games, rate, interval: [0, 1] };
  const effective = variance > 0 ? Math.min(games, (rate * (1 - rate)) / variance) : games;
  return { games, rate, interval: wilson(rate, effective * (Z / quantile) ** 2) };
}
