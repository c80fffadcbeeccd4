import { cardsOf } from "../src/core/limited/build.ts";
import { type CompiledSet, compiledSet } from "../src/core/limited/compiled-set.ts";
import { POD_SIZE } from "../src/core/limited/draft.ts";
import { matchOf } from "../src/core/limited/game.ts";
import { playMatch } from "../src/core/limited/play/match.ts";
import { dealPod, type Round } from "../src/core/limited/pod.ts";
import { playPod } from "../src/core/limited/tally.ts";
import type { Player } from "../src/core/rules/state.ts";
import { Modeller } from "../src/service/abilities/modeller.ts";
import { overridePaths } from "../src/service/abilities/override-files.ts";
import { openHome } from "../src/service/home.ts";
import { limitedSet } from "../src/service/limited/sets.ts";
import { type Figure, type Measurement, poolHome } from "./measurement.ts";
import { poolIndex } from "./pool.ts";

const SETS = ["FDN", "HOB"];
const GAMES_IN_POD = 56;
/** A worker plays thousands of games, so the first few hundred, which warm the JIT, are not timed. */
const [WARMING_PODS, TIMED_PODS] = [5, 10];
const MIRROR_PODS = 15;

function open(code: string): { set: CompiledSet; round: Round } {
  const modeller = new Modeller(overridePaths(openHome(poolHome())), poolIndex());
  const set = compiledSet(limitedSet(poolIndex(), modeller, code));
  const pods = WARMING_PODS + TIMED_PODS;
  const ratings = set.startingRatings();
  return { set, round: { format: "draft", seed: 1, number: 0, ratings, pods, games: pods * GAMES_IN_POD } };
}

/** As a worker plays them, with the drafting and building counted in. */
function speed(code: string): Figure {
  const { set, round } = open(code);
  for (let pod = 0; pod < WARMING_PODS; pod++) playPod(set, round, pod);
  const began = performance.now();
  const endings = Array.from(
    { length: TIMED_PODS },
    (_, pod) => playPod(set, round, WARMING_PODS + pod).endings,
  ).flat();
  const seconds = (performance.now() - began) / 1000;
  const whole = endings.filter((ending) => ending !== "bug" && ending !== "cut-short").length;
  return {
    name: `whole games between drafted ${code} decks, one core`,
    value: whole / seconds,
    unit: "/s",
    target: { atLeast: 100 },
    baseline: { name: "Forge, roughly", value: 1 },
    note: `${whole} of ${endings.length} games reached their end`,
  };
}

/** Each deck plays itself twice, so that each bot starts once. */
function againstRandom(code: string): Figure {
  const { set, round } = open(code);
  const decks = Array.from({ length: MIRROR_PODS }, (_, pod) => dealPod(set, round, pod).builds.map(cardsOf)).flat();
  const winners = decks.flatMap((deck, at) =>
    ([0, 1] as Player[]).map(
      (first) => playMatch({ ...matchOf(set, [deck, deck], { seed: 2 * at + first, first }), random: 1 }).winner,
    ),
  );
  return {
    name: `${code} mirror games that the bot wins`,
    value: (100 * winners.filter((winner) => winner === 0).length) / winners.length,
    unit: "%",
    target: { atLeast: 90 },
    baseline: { name: "the random bot against itself", value: 50 },
    note: `${winners.length} games against the random bot, with ${MIRROR_PODS * POD_SIZE} decks`,
  };
}

export const measurements: Measurement[] = [
  { name: "games", measure: () => SETS.map(speed) },
  { name: "mirror", measure: () => SETS.map(againstRandom) },
];
