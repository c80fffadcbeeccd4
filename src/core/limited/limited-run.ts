import type { Palette } from "../cards/mana-cost.ts";
import { Refusal } from "../refusal.ts";
import { printCount } from "../runs/figures.ts";
import type { RunKind } from "../runs/run-kind.ts";
import { buildReport } from "./build-report.ts";
import { type CardFacts, compiledSet } from "./compiled-set.ts";
import { type Counts, countPods } from "./counts.ts";
import { type Detail, inspectRound, type Request } from "./inspect.ts";
import type { Round } from "./pod.ts";
import { addDrawn, colourLeans, type Drawn, improvedRatings } from "./ratings.ts";
import type { LimitedReport } from "./report.ts";
import { LIMITED_LIMITS, type LimitedSettings, type LimitedSpec } from "./spec.ts";
import { type PodTally, playPod } from "./tally.ts";

/** The earlier rounds together play this share of the last one's games. */
const LEARNING_SHARE = 0.3;
/** With less of its commons and uncommons, what is drafted is not the set. */
const LEAST_PLAYABLE = 0.4;

/** The first stage has no round: it reads the cards, so that the host compiles nothing. */
type Plan = Round | null;

interface Read {
  readonly facts: readonly CardFacts[];
  readonly starting: readonly number[];
  /** By card: the colours in its cost. */
  readonly colours: readonly Palette[];
}

/** A `Read`, then a `Drawn` for each earlier round, and then the last round's `Counts`. */
type Fold = Read | Drawn | Counts;

function checkSettings({ pods, games }: LimitedSettings): void {
  const { gamesInPod } = LIMITED_LIMITS;
  if (games < pods) {
    const cause = `${printCount(games, "game")} cannot be shared among ${printCount(pods, "pod")}.`;
    throw new Refusal({ cause, remedy: "Ask for more games, or fewer pods." });
  }
  if (games > pods * gamesInPod) {
    throw new Refusal({
      cause: `A pod plays at most ${printCount(gamesInPod, "game")}, since more would say little more about the set.`,
      remedy: `Ask for at least ${printCount(Math.ceil(games / gamesInPod), "pod")}.`,
    });
  }
}

function checkPlayable({ set }: LimitedSpec, { facts }: Read): void {
  const staples = facts.filter((_, id) => set.cards[id].sheet === "common" || set.cards[id].sheet === "uncommon");
  const playable = staples.filter(({ status }) => status !== "unsupported").length;
  if (playable >= LEAST_PLAYABLE * staples.length) return;
  throw new Refusal({
    cause: `Only ${playable} of ${set.code}'s ${staples.length} commons and uncommons can be played, which is too few to draft.`,
    remedy: "Overrides can supply the rest.",
  });
}

const drawnIn = (folds: readonly Fold[]): Drawn[] =>
  (folds.slice(1) as readonly (Drawn | Counts)[]).map((round) => ("drawn" in round ? round.drawn : round));

const leansAfter = (folds: readonly Fold[]): number[] => colourLeans((folds[0] as Read).colours, drawnIn(folds));

function ratingsAfter(folds: readonly Fold[]): readonly number[] {
  const { starting } = folds[0] as Read;
  const drawn = drawnIn(folds);
  return drawn.length === 0 ? starting : improvedRatings(starting, addDrawn(drawn));
}

function roundAfter({ settings }: LimitedSpec, folds: readonly Fold[]): Round {
  const { format, seed, rounds } = settings;
  const number = folds.length - 1;
  const games = number === rounds - 1 ? settings.games : Math.ceil((settings.games * LEARNING_SHARE) / (rounds - 1));
  return {
    format,
    seed,
    number,
    ratings: ratingsAfter(folds),
    leans: leansAfter(folds),
    pods: Math.min(settings.pods, games),
    games,
  };
}

export const limitedRun: RunKind<LimitedSpec, Plan, Read | PodTally, Fold, LimitedReport, Request, Detail> = {
  name: "limited",
  engineVersion: 2,

  plan(spec, folds) {
    const { rounds } = spec.settings;
    checkSettings(spec.settings);
    if (folds.length === 0) return { label: "Reading the cards", plan: null, units: 1, small: false };
    if (folds.length > rounds) return undefined;
    const round = roundAfter(spec, folds);
    const task = folds.length === rounds ? "playing the games that count" : "learning what the cards are worth";
    return { label: `Round ${folds.length} of ${rounds}: ${task}`, plan: round, units: round.pods, small: false };
  },

  runUnit(spec, round, index) {
    const set = compiledSet(spec.set);
    if (round) return playPod(set, round, index);
    const colours = set.shapes.map(({ pips }) => pips.reduce((all, pip) => all | pip, 0));
    return { facts: set.facts, starting: set.startingRatings(), colours };
  },

  fold(spec, round, results) {
    if (!round) {
      checkPlayable(spec, results[0] as Read);
      return results[0] as Read;
    }
    const pods = results as readonly PodTally[];
    return round.number === spec.settings.rounds - 1 ? countPods(pods) : addDrawn(pods.map(({ drawn }) => drawn));
  },

  report: (spec, folds) =>
    buildReport(spec, (folds[0] as Read).facts, folds.at(-1) as Counts, {
      ratings: ratingsAfter(folds),
      leans: leansAfter(folds),
    }),

  verdict: () => ({ asserted: 0, failed: 0, method: "sampled" }),

  inspect: (spec, folds, request) =>
    inspectRound(compiledSet(spec.set), roundAfter(spec, folds.slice(0, -1)), folds.at(-1) as Counts, request),
};
