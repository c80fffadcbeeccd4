import type { Status } from "../abilities/standing.ts";
import type { Note } from "../note.ts";
import type { Interval } from "../odds/report.ts";
import { type Mean, meanOf } from "../runs/mean.ts";
import { wilson, Z } from "../runs/wilson.ts";
import type { DeckSources } from "./sources/shortfalls.ts";
import type { CurveProvenance, CurveSettings } from "./spec.ts";
import type { CardTally, Sums, Tally, TurnTally } from "./tally.ts";

// `foretell curve` prints a `CurveReport`, so these keys are a public promise. Every figure is sampled, and every
// interval is at 95%.

export type { Mean };

export interface TurnFigures {
  readonly turn: number;
  /** The share of games with at least as much mana as the turn's number, and with more. */
  readonly on_curve: number;
  readonly on_curve_interval: Interval;
  readonly ahead: number;
  readonly ahead_interval: Interval;
  readonly mana: Mean & {
    readonly median: number;
    readonly median_interval: Interval;
    readonly mode: number;
    /** The least and the greatest amount that came up too nearly as often to be ruled out. */
    readonly mode_interval: Interval;
    /** Entry k is the share of games with exactly k. */
    readonly distribution: readonly number[];
  };
  /** On spells that neither ramp nor draw. */
  readonly spent: Mean;
  readonly spent_so_far: Mean;
}

export interface CardFacts {
  readonly name: string;
  readonly qty: number;
  readonly cost: string;
  /** The turn on which it is on time. */
  readonly turn: number;
  readonly role: "ramp" | "draw" | "other" | "answer";
  readonly status: Status | "sequences";
}

/** In turns. A game in which the card was never paid for counts the turn after its last, so the mean is then a floor. */
export interface Lateness extends Mean {
  readonly games: number;
  /** The share of those games. */
  readonly never: number;
}

/** Shares are of the games in which it was in hand by its turn, and null if there were none. */
export interface CardFigures extends CardFacts {
  readonly games: number;
  readonly on_time: number | null;
  readonly on_time_interval: Interval | null;
  /** Late for too little mana, or with enough of the wrong colours. With `on_time` they add up to 1. */
  readonly amount: number | null;
  readonly amount_interval: Interval | null;
  readonly colour: number | null;
  readonly colour_interval: Interval | null;
  /** After its turn. */
  readonly delay: Lateness | null;
  /** After it was drawn, whenever that was. */
  readonly wait: Lateness | null;
}

/** What is known of a deck before any game is played. */
export interface DeckFacts {
  readonly cards: readonly CardFacts[];
  readonly sources: DeckSources;
  readonly notes: readonly Note[];
}

export interface DeckCurve {
  readonly deck: string;
  readonly turns: readonly TurnFigures[];
  /** Every card with a mana cost, the cheapest first. */
  readonly cards: readonly CardFigures[];
  /** The share of games with at least one. */
  readonly mulligans: number;
  readonly mulligans_interval: Interval;
  /** Games that met a bound of the engine. */
  readonly cut_short: number;
  readonly sources: DeckSources;
  readonly notes: readonly Note[];
}

export interface CurveReport extends DeckCurve {
  readonly variants: readonly DeckCurve[];
  readonly method: "sampled";
  readonly games: number;
  readonly agent: CurveSettings["agent"];
  readonly on_the_draw: boolean;
  readonly players: number;
  readonly seed: number;
  readonly provenance: CurveProvenance;
}

/** The value of the game at this rank, from 1. */
function atRank(histogram: readonly number[], rank: number): number {
  let left = Math.max(1, rank);
  const value = histogram.findIndex((games) => {
    left -= games;
    return left <= 0;
  });
  return value < 0 ? histogram.length - 1 : value;
}

function turnFigures({ mana, spent, spentSoFar }: TurnTally, turn: number, games: number): TurnFigures {
  const sum = (of: (value: number) => number): number => mana.reduce((all, times, value) => all + times * of(value), 0);
  const [onCurve, ahead] = [turn, turn + 1].map((least) => sum((value) => Number(value >= least)) / games);
  const most = Math.max(...mana);
  const rivalsMode = (times: number): boolean => times > 0 && most - times <= Z * Math.sqrt(most + times);
  const spread = (Z * Math.sqrt(games)) / 2;
  return {
    turn,
    on_curve: onCurve,
    on_curve_interval: wilson(onCurve, games),
    ahead,
    ahead_interval: wilson(ahead, games),
    mana: {
      ...meanOf({ count: games, total: sum((value) => value), squares: sum((value) => value * value) }),
      median: atRank(mana, Math.ceil(games / 2)),
      median_interval: [atRank(mana, Math.floor(games / 2 - spread)), atRank(mana, Math.ceil(games / 2 + spread) + 1)],
      mode: mana.indexOf(most),
      mode_interval: [mana.findIndex(rivalsMode), mana.findLastIndex(rivalsMode)],
      distribution: mana.map((times) => times / games),
    },
    spent: meanOf(spent),
    spent_so_far: meanOf(spentSoFar),
  };
}

const latenessOf = (sums: Sums, never: number): Lateness | null =>
  sums.count === 0 ? null : { ...meanOf(sums), games: sums.count, never: never / sums.count };

function cardFigures(facts: CardFacts, tally: CardTally): CardFigures {
  const games = tally.delay.count;
  const share = (times: number): number | null => (games > 0 ? times / games : null);
  const interval = (times: number): Interval | null => (games > 0 ? wilson(times / games, games) : null);
  const onTime = games - tally.amount - tally.colour;
  return {
    ...facts,
    games,
    on_time: share(onTime),
    on_time_interval: interval(onTime),
    amount: share(tally.amount),
    amount_interval: interval(tally.amount),
    colour: share(tally.colour),
    colour_interval: interval(tally.colour),
    delay: latenessOf(tally.delay, tally.lateForGood),
    wait: latenessOf(tally.wait, tally.waitsForGood),
  };
}

export function deckCurve(
  deck: string,
  { cards, sources }: DeckFacts,
  tally: Tally,
  notes: readonly Note[],
): DeckCurve {
  const { games } = tally;
  return {
    deck,
    turns: tally.turns.map((turn, at) => turnFigures(turn, at + 1, games)),
    cards: cards
      .map((facts, at) => cardFigures(facts, tally.cards[at]))
      .sort((a, b) => a.turn - b.turn || (a.name < b.name ? -1 : 1)),
    mulligans: tally.mulligans / games,
    mulligans_interval: wilson(tally.mulligans / games, games),
    cut_short: tally.cutShort,
    sources,
    notes,
  };
}
