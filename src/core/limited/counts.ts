import type { Interval } from "../odds/report.ts";
import { type Rate, rateOf, resample } from "./clustered.ts";
import type { Ending } from "./game.ts";
import { addDrawn, type Drawn, meanRate, total } from "./ratings.ts";
import { PAIRS } from "./shapes.ts";
import type { Bug, PodTally } from "./tally.ts";

const BUGS_SHOWN = 5;

/** The last round's pods, added up. */
export interface Counts {
  readonly drawn: Drawn;
  readonly mean: number;
  readonly cards: readonly (Rate & { readonly decks: number; readonly averagePick: number | null })[];
  /** In the order of `PAIRS`. */
  readonly pairs: readonly (Rate & { readonly decks: number })[];
  readonly onPlay: Rate;
  /** Of the games that somebody won. `counts` is by turn. */
  readonly length: {
    readonly mean: number | null;
    readonly interval: Interval | null;
    readonly counts: readonly number[];
  };
  readonly unscored: Readonly<Record<Exclude<Ending, number>, number>>;
  readonly bugs: readonly Bug[];
  readonly short: number;
  /** By pod. */
  readonly games: readonly Pick<PodTally, "endings" | "turns">[];
}

const wonTurns = ({ endings, turns }: PodTally): number[] =>
  turns.filter((_, game) => typeof endings[game] === "number");

function lengthOf(pods: readonly PodTally[]): Counts["length"] {
  const lengths = pods.map(wonTurns);
  const counts: number[] = [];
  for (const turns of lengths.flat()) counts[turns] = (counts[turns] ?? 0) + 1;
  const { games, mean, variance, quantile } = resample(lengths.map((turns) => [total(turns), turns.length]));
  const margin = quantile * Math.sqrt(variance);
  return {
    mean: games > 0 ? mean : null,
    interval: Number.isFinite(margin) ? [Math.max(0, mean - margin), mean + margin] : null,
    counts: Array.from(counts, (count) => count ?? 0),
  };
}

export function countPods(pods: readonly PodTally[]): Counts {
  const drawn = addDrawn(pods.map((pod) => pod.drawn));
  const over = (read: (pod: PodTally) => number): number => total(pods.map(read));
  const ended = (ending: Ending): number => over(({ endings }) => endings.filter((one) => one === ending).length);
  return {
    drawn,
    mean: meanRate(drawn),
    cards: drawn.games.map((_, id) => {
      const picks = over((pod) => pod.picks[id]);
      return {
        ...rateOf(pods.map((pod) => [pod.drawn.wins[id], pod.drawn.games[id]])),
        decks: over((pod) => pod.decks[id]),
        averagePick: picks > 0 ? over((pod) => pod.places[id]) / picks : null,
      };
    }),
    pairs: PAIRS.map((_, pair) => {
      const own = pods.map(({ seats }) => seats.filter((seat) => seat.pair === pair));
      const clusters = own.map(
        (seats) => [total(seats.map(({ wins }) => wins)), total(seats.map(({ games }) => games))] as const,
      );
      return { ...rateOf(clusters), decks: own.flat().length };
    }),
    onPlay: rateOf(pods.map((pod) => [pod.wonOnPlay, wonTurns(pod).length])),
    length: lengthOf(pods),
    unscored: { draw: ended("draw"), "cut-short": ended("cut-short"), bug: ended("bug") },
    bugs: pods.flatMap(({ firstBug }) => firstBug ?? []).slice(0, BUGS_SHOWN),
    short: over(({ short }) => short),
    games: pods.map(({ endings, turns }) => ({ endings, turns })),
  };
}
