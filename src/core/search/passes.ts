import { Random } from "../odds/sample/random.ts";
import type { Bug, Path } from "./detail.ts";
import { Exploration, type Finds } from "./exploration.ts";
import { Pilot } from "./pilot.ts";
import { replay } from "./replay.ts";
import type { Scenario } from "./scenario.ts";

// A game is first searched whole. If that runs out of states it is split into subtrees, each searched afresh from the
// game's seed, so no position ever crosses between workers and none of them holds more than one pass's worth.

/** The most states in one pass. It bounds a worker's memory, and how long a stop or a crash can lose. */
export const PASS_STATES = 200_000;
/** Subtrees for each part of a split game, so that parts come out about even. */
const SUBTREES_A_PART = 8;
const PILOT_STREAM = 2 ** 30;

export interface Part {
  readonly index: number;
  readonly of: number;
}

export interface Pass {
  readonly game: number;
  /** Absent for the whole game. */
  readonly part?: Part;
  readonly states: number;
  readonly ms: number;
  readonly known?: Finds;
}

export interface FoundLine {
  readonly path: Path;
  readonly goals: number;
  readonly opener: readonly string[];
  readonly mulligans: number;
  /** Those that it plays, casts or activates. */
  readonly cards: readonly string[];
}

export interface PassResult extends Finds {
  readonly stopped?: "states" | "time";
  readonly bounded: boolean;
  readonly states: number;
  readonly ms: number;
  readonly bugCount: number;
  readonly bugs: readonly Bug[];
  readonly dealt: readonly string[];
  readonly line?: FoundLine;
}

export interface FairResult {
  readonly met: boolean;
  /** The timeout ended its game. */
  readonly late: boolean;
  readonly states: number;
}

export function explore(
  scenario: Scenario,
  { game, part, states, known }: Pass,
  isLate?: () => boolean,
): [Exploration, PassResult["stopped"]] {
  const { tree, spec } = scenario;
  const search = new Exploration(tree, tree.root(scenario.setup(game)), {
    order: spec.settings.order,
    wants: "all",
    known,
  });
  if (part) search.keepPart(part.index, part.of, part.of * SUBTREES_A_PART);
  return [search, search.run({ states, isLate })];
}

export function runPass(scenario: Scenario, pass: Pass, now: () => number): PassResult {
  const start = now();
  const [search, stopped] = explore(scenario, pass, () => now() - start > pass.ms);
  const { joint, met, earliest, bounded, states, bugCount, bugs, line: path } = search;
  const line = path ? replay(scenario, pass.game, path).summary() : undefined;
  const dealt = line?.mulligans === 0 ? line.opener : replay(scenario, pass.game, []).summary().opener;
  return { joint, met, earliest, stopped, bounded, states, bugCount, bugs, dealt, line, ms: Math.round(now() - start) };
}

export function playFairly(scenario: Scenario, game: number, mulliganing: boolean, now: () => number): FairResult {
  const { tree, spec } = scenario;
  const start = now();
  const isLate = (): boolean => now() - start > spec.settings.timeout * 1000;
  const pilot = new Pilot(tree, new Random(spec.settings.seed, PILOT_STREAM + game));
  const end = pilot.play(tree.root(scenario.fairSetup(game, mulliganing)), isLate);
  const met = end?.met === tree.referee.everyGoal;
  return { met, late: !met && isLate(), states: pilot.states };
}
