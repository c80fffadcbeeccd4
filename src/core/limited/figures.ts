import type { Interval } from "../odds/report.ts";
import { wilson } from "../runs/wilson.ts";
import { meanOf } from "./correlation.ts";
import { isWellKnown, type RealRatings, realByName, realMean } from "./real-ratings.ts";
import { type CardResult, callOf, FEWEST_GAMES, type LimitedReport } from "./report.ts";

/** The best figure that there is for a card. */
export interface CardFigure {
  readonly card: CardResult;
  readonly source: "real" | "simulated" | "guess" | "none";
  /** On the simulation's scale. */
  readonly rate: number | null;
  /** A guess has none. */
  readonly interval: Interval | null;
  readonly games: number;
  readonly call: CardResult["call"];
}

/** A real rate is shifted by the gap between the two means, since 17Lands' users win more than half of their games. */
export function cardFigures({ cards, mean_gih_wr: mean }: LimitedReport, ratings?: RealRatings): CardFigure[] {
  const realOf = realByName(ratings ?? { cards: [], pairs: [] });
  // A rating is steadier than a rate from few games.
  const ours = cards.map(({ name, rating, gih_games }) => ({ name, figure: rating / 100, weight: gih_games }));
  const shift = ratings ? mean - realMean(ratings, ours) : 0;
  return cards.map((card): CardFigure => {
    const real = realOf(card.name);
    if (isWellKnown(real)) {
      const [low, high] = wilson(real.gih_wr, real.gih_games);
      const interval: Interval = [low + shift, high + shift];
      return {
        card,
        source: "real",
        rate: real.gih_wr + shift,
        interval,
        games: real.gih_games,
        call: callOf(interval, mean),
      };
    }
    const { gih_wr, gih_interval: interval, gih_games: games, guess, call } = card;
    const source = gih_wr !== null ? "simulated" : guess !== null ? "guess" : "none";
    return { card, source, rate: gih_wr ?? guess, interval, games, call };
  });
}

export const TIERS = ["A", "B", "C", "D", "F"] as const;
export type Tier = (typeof TIERS)[number];

/** In standard deviations from the mean, where the inner and the outer tiers begin. */
const EDGES = [0.5, 1.5];

/** Best first within each tier. A card leaves C only when its interval clears the mean. */
export function tiersOf(figures: readonly CardFigure[], mean: number): Record<Tier | "unrated", CardFigure[]> {
  const gap = ({ rate }: CardFigure): number => (rate ?? mean) - mean;
  const isRated = ({ games }: CardFigure): boolean => games >= FEWEST_GAMES;
  const deviation = Math.sqrt(meanOf(figures.filter(isRated).map((figure) => gap(figure) ** 2)));
  const tiers: Record<Tier | "unrated", CardFigure[]> = { A: [], B: [], C: [], D: [], F: [], unrated: [] };
  for (const figure of figures.toSorted((a, b) => gap(b) - gap(a))) {
    const steps = figure.call ? EDGES.filter((edge) => Math.abs(gap(figure)) >= edge * deviation).length : 0;
    tiers[isRated(figure) ? TIERS[EDGES.length - Math.sign(gap(figure)) * steps] : "unrated"].push(figure);
  }
  return tiers;
}
