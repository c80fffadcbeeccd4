import type { Note } from "../note.ts";
import type { Interval } from "../odds/report.ts";
import { Refusal } from "../refusal.ts";
import type { Player } from "../rules/state.ts";
import type { RunKind } from "../runs/run-kind.ts";
import { pairedDifference } from "../search/paired.ts";
import { cardsOf } from "./build.ts";
import { rateOf, resample } from "./clustered.ts";
import { compiledSet } from "./compiled-set.ts";
import { POD_SIZE } from "./draft.ts";
import { type Ending, playGame } from "./game.ts";
import { SAMPLING_NOTE, unscoredNotes } from "./notes.ts";
import { dealPod, seedOf } from "./pod.ts";
import { total } from "./ratings.ts";
import type { CardId } from "./set.ts";
import type { BuildsSpec, LimitedProvenance } from "./spec.ts";

/** Each list meets each deck of a pod twice on the play and twice on the draw. */
const GAMES_IN_POD = 4 * POD_SIZE;

export interface BuildResult {
  readonly name: string;
  readonly win_rate: number | null;
  readonly interval: Interval | null;
  /** The copies that the other list lacks. */
  readonly only: readonly { readonly name: string; readonly qty: number }[];
}

export interface BuildsReport {
  readonly set: string;
  readonly format: BuildsSpec["settings"]["format"];
  readonly method: "sampled";
  readonly seed: number;
  /** Played by each list. */
  readonly games: number;
  /** Those that had a winner with both lists, which are all that the rates count. */
  readonly scored: number;
  readonly builds: readonly [BuildResult, BuildResult];
  /** The second list's win rate less the first's. */
  readonly difference: number | null;
  readonly interval: Interval | null;
  /** Null unless the interval leaves out zero. */
  readonly better: 0 | 1 | null;
  readonly notes: readonly Note[];
  readonly provenance: LimitedProvenance;
}

interface Faced {
  /** By game, and then by list. A list always has seat 0. */
  readonly endings: readonly (readonly Ending[])[];
  readonly bugs: readonly string[];
}

/** The copies in one list beyond those in the other. */
export function surplus(list: readonly CardId[], other: readonly CardId[]): { id: CardId; qty: number }[] {
  const copies = (of: readonly CardId[], id: CardId): number => of.filter((one) => one === id).length;
  return [...new Set(list)]
    .map((id) => ({ id, qty: copies(list, id) - copies(other, id) }))
    .filter(({ qty }) => qty > 0);
}

function facePod({ set: snapshot, lists, ratings: learned, leans, settings }: BuildsSpec, index: number): Faced {
  const set = compiledSet(snapshot);
  const ratings = set.startingRatings().map((starting, id) => learned?.[id] ?? starting);
  const { builds, salt } = dealPod(set, { ...settings, number: 0, ratings, leans }, index);
  const results = Array.from({ length: Math.min(GAMES_IN_POD, settings.games - index * GAMES_IN_POD) }, (_, game) => {
    const opponent = cardsOf(builds[(game >> 1) % POD_SIZE]);
    const deal = { seed: seedOf(salt, game), first: (game % 2) as Player };
    return lists.map(({ cards }) => playGame(set, [cards, opponent], deal));
  });
  return {
    endings: results.map((pair) => pair.map(({ ending }) => ending)),
    bugs: results.flat().flatMap(({ ending, message = "" }) => (ending === "bug" ? message : [])),
  };
}

/** By pod and game: 1 for each list that won. */
type Wins = readonly (readonly (readonly number[])[])[];

/** The wider of two intervals: one resamples pods, and the other keeps a width when few games differ. */
function differenceOf(wins: Wins): Pick<BuildsReport, "difference" | "interval" | "better"> {
  const { games, mean, variance, quantile } = resample(
    wins.map((pod) => [total(pod.map(([a, b]) => b - a)), pod.length]),
  );
  if (games === 0) return { difference: null, interval: null, better: null };
  const [before, after] = [0, 1].map((list) => wins.flat().map((game) => (game[list] ? "met" : "missed")));
  const paired = pairedDifference(before, after).interval;
  const margin = quantile * Math.sqrt(variance);
  const [low, high] = [
    Math.max(-1, Math.min(paired[0], mean - margin)),
    Math.min(1, Math.max(paired[1], mean + margin)),
  ];
  return { difference: mean, interval: [low, high], better: low > 0 ? 1 : high < 0 ? 0 : null };
}

/** Two lists play one field of drafted decks on the same seeds. */
export const buildsRun: RunKind<BuildsSpec, null, Faced, readonly Faced[], BuildsReport, never, never> = {
  name: "builds",
  engineVersion: 2,

  plan({ settings }, folds) {
    if (folds.length > 0) return undefined;
    return { label: "Playing the field", plan: null, units: Math.ceil(settings.games / GAMES_IN_POD), small: false };
  },

  runUnit: (spec, _, index) => facePod(spec, index),

  fold: (_spec, _plan, results) => results,

  report({ set, lists, settings, notes, provenance }, [pods]) {
    const wins = pods.map(({ endings }) =>
      endings
        .filter((pair) => pair.every((ending) => typeof ending === "number"))
        .map((pair) => pair.map((winner) => (winner === 0 ? 1 : 0))),
    );
    const resultOf = (list: 0 | 1): BuildResult => {
      const { rate, interval } = rateOf(wins.map((pod) => [total(pod.map((game) => game[list])), pod.length]));
      const only = surplus(lists[list].cards, lists[1 - list].cards).map(({ id, qty }) => ({
        name: set.cards[id].card.name,
        qty,
      }));
      return { name: lists[list].name, win_rate: rate, interval, only };
    };
    const ended = (ending: Ending): number =>
      pods.flatMap(({ endings }) => endings).filter((pair) => pair.includes(ending)).length;
    const bugs = [...new Set(pods.flatMap((pod) => pod.bugs))].slice(0, 5);
    return {
      set: set.code,
      format: settings.format,
      method: "sampled",
      seed: settings.seed,
      games: settings.games,
      scored: wins.flat().length,
      builds: [resultOf(0), resultOf(1)],
      ...differenceOf(wins),
      notes: [...unscoredNotes(ended("cut-short"), ended("bug"), bugs), ...notes, SAMPLING_NOTE],
      provenance,
    };
  },

  verdict: () => ({ asserted: 0, failed: 0, method: "sampled" }),

  inspect() {
    throw new Refusal({ cause: "A comparison of builds has nothing beyond its report." });
  },
};
