import { type Command, Option } from "commander";
import type { RealRatings } from "../../core/limited/real-ratings.ts";
import type { LimitedSet } from "../../core/limited/set.ts";
import { BUILDS_LIMITS, DEFAULT_BUILDS, DEFAULT_LIMITED, LIMITED_LIMITS, podsFor } from "../../core/limited/spec.ts";
import { Refusal } from "../../core/refusal.ts";
import { overridePaths } from "../../service/abilities/override-files.ts";
import { openIndex } from "../../service/cards/card-index.ts";
import { readDeckFile } from "../../service/decks/deck-file.ts";
import { openHome } from "../../service/home.ts";
import type { SetInputs } from "../../service/limited/lists.ts";
import { MAX_SEED } from "../../service/odds/spec.ts";
import type { Scheduler } from "../../service/runs/scheduler.ts";
import { readTextFile } from "../../service/text-file.ts";
import { withRuns } from "../local-runs.ts";
import { printJson, tell } from "../output.ts";
import { addQueueOptions, type QueueOptions } from "../queue-option.ts";
import { seeThrough } from "../run-outcome.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options extends QueueOptions {
  readonly pods?: number;
  readonly games?: number;
  readonly rounds: number;
  readonly seed: number;
  readonly sealed?: boolean;
  readonly add?: readonly string[];
  readonly real?: readonly string[];
  readonly compare?: readonly string[];
  readonly pool?: string;
  readonly index?: string;
}

// Most imports wait until they are needed, since `--help` loads every command's file.

async function readReal(set: LimitedSet, files?: readonly string[]): Promise<RealRatings | undefined> {
  if (!files) return undefined;
  const { parseRatingsFor } = await import("../../service/limited/ratings-csv.ts");
  const tables = files.map((file) => parseRatingsFor(set, readTextFile(file).text, file));
  return Object.assign({ cards: [], pairs: [] }, ...tables);
}

async function simulate(runs: Scheduler, { set, index }: SetInputs, options: Options): Promise<string> {
  const { limitedSpec, startLimited } = await import("../../service/limited/start.ts");
  const { games = DEFAULT_LIMITED.games, pods = podsFor(games), rounds, seed, sealed } = options;
  const spec = limitedSpec(set, { format: sealed ? "sealed" : "draft", pods, games, rounds, seed }, index);
  return startLimited(runs, { ...spec, real: await readReal(set, options.real) });
}

async function compare(runs: Scheduler, inputs: SetInputs, options: Options): Promise<string> {
  const { compare: files = [], games = DEFAULT_BUILDS.games, seed, sealed } = options;
  if (files.length !== 2) throw new Refusal({ cause: `--compare takes two lists, and was given ${files.length}.` });
  if (games > BUILDS_LIMITS.games)
    throw new Refusal({ cause: `Each build plays at most ${BUILDS_LIMITS.games} games.` });
  const { buildsSpec } = await import("../../service/limited/lists.ts");
  const { startBuilds } = await import("../../service/limited/start.ts");
  const [a, b] = await Promise.all(files.map((file) => readDeckFile(file)));
  return startBuilds(runs, buildsSpec(inputs, [a, b], { format: sealed ? "sealed" : "draft", games, seed }));
}

async function build(inputs: SetInputs, file: string, options: Options): Promise<void> {
  const { buildPool } = await import("../../service/limited/lists.ts");
  const { printProposals } = await import("../../core/limited/print-report.ts");
  const builds = await buildPool(inputs, await readDeckFile(file), await readReal(inputs.set, options.real));
  printJson({ builds });
  tell(printProposals(builds));
}

async function run(code: string, options: Options): Promise<void> {
  const home = openHome();
  const { Modeller } = await import("../../service/abilities/modeller.ts");
  const { limitedSet } = await import("../../service/limited/sets.ts");
  const { learnedOf } = await import("../../service/limited/start.ts");
  const use = async (runs: Scheduler): Promise<void> => {
    const index = openIndex(home, options.index);
    const modeller = new Modeller(overridePaths(home), index);
    const set = limitedSet(index, modeller, code, options.add);
    const learned = learnedOf(runs.store, set.code, options.sealed || options.pool ? "sealed" : "draft");
    const inputs = { set, index, modeller, learned };
    if (options.pool !== undefined) return build(inputs, options.pool, options).finally(() => index.close());
    const id = await (options.compare ? compare : simulate)(runs, inputs, options).finally(() => index.close());
    await seeThrough(runs, id);
  };
  await withRuns(home, use, options);
}

export function define(command: Command): void {
  const { pods, games, rounds, seed } = DEFAULT_LIMITED;
  const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
  command
    .description("have bots draft, build and play a set, to see each card's win rate when drawn")
    .argument("<set>", "a set's code, such as FDN")
    .option(
      "--pods <number>",
      `pods of eight bots (default: ${pods}, or what suits --games)`,
      wholeNumber(1, LIMITED_LIMITS.pods),
    )
    .option(
      "--games <number>",
      `games in the last round, which is the one counted (default: ${games}, or ${DEFAULT_BUILDS.games} a list with --compare)`,
      wholeNumber(1, LIMITED_LIMITS.games),
    )
    .option(
      "--rounds <number>",
      "all but the last only improve the bots' ratings",
      wholeNumber(1, LIMITED_LIMITS.rounds),
      rounds,
    )
    .option("--sealed", "six boosters each, and no draft")
    .option("--add <name>", "put this card into the boosters, such as one of your own; may be repeated", repeated)
    .option(
      "--real <file>",
      "a CSV of 17Lands' card ratings or colour pairs, to compare with; may be repeated",
      repeated,
    )
    .addOption(
      new Option("--compare <list...>", "instead, play two builds against one field").conflicts([
        "pods",
        "rounds",
        "real",
        "pool",
      ]),
    )
    .addOption(
      new Option("--pool <list>", "instead, propose three builds of a pool").conflicts(["pods", "rounds", "games"]),
    )
    .option("--seed <number>", "the same seed drafts and plays the same games", wholeNumber(0, MAX_SEED), seed)
    .option("--index <file>", "the card index to read (default: the one in FORETELL_HOME)");
  addQueueOptions(command).action(run);
}
