import type { Command } from "commander";
import type { RealRatings } from "../../core/limited/real-ratings.ts";
import { DEFAULT_LIMITED, LIMITED_LIMITS, type LimitedSettings, podsFor } from "../../core/limited/spec.ts";
import { overridePaths } from "../../service/abilities/override-files.ts";
import { openIndex } from "../../service/cards/card-index.ts";
import { openHome } from "../../service/home.ts";
import { MAX_SEED } from "../../service/odds/spec.ts";
import { readTextFile } from "../../service/text-file.ts";
import { withRuns } from "../local-runs.ts";
import { addQueueOptions, type QueueOptions } from "../queue-option.ts";
import { seeThrough } from "../run-outcome.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options extends Omit<LimitedSettings, "format" | "pods">, QueueOptions {
  readonly add?: readonly string[];
  readonly pods?: number;
  readonly sealed?: boolean;
  readonly real?: readonly string[];
  readonly index?: string;
}

async function readReal(files: readonly string[]): Promise<RealRatings> {
  const { parseRatingsCsv } = await import("../../service/limited/ratings-csv.ts");
  const tables = files.map((file) => parseRatingsCsv(readTextFile(file).text, file));
  return Object.assign({ cards: [], pairs: [] }, ...tables);
}

async function run(
  code: string,
  { sealed, real: files, index, games, rounds, seed, ...options }: Options,
): Promise<void> {
  const pods = options.pods ?? podsFor(games);
  const settings: LimitedSettings = { format: sealed ? "sealed" : "draft", pods, games, rounds, seed };
  const real = files && (await readReal(files));
  const home = openHome();
  // Not at the top, since `--help` loads every command's file.
  const { Modeller } = await import("../../service/abilities/modeller.ts");
  const { limitedSet } = await import("../../service/limited/sets.ts");
  const { limitedSpec, startLimited } = await import("../../service/limited/start.ts");
  await withRuns(
    home,
    async (runs) => {
      const catalogue = openIndex(home, index);
      const set = limitedSet(catalogue, new Modeller(overridePaths(home), catalogue), code, options.add);
      const spec = { ...limitedSpec(set, settings, catalogue), real };
      catalogue.close();
      await seeThrough(runs, startLimited(runs, spec));
    },
    options,
  );
}

export function define(command: Command): void {
  const { games, rounds, seed } = DEFAULT_LIMITED;
  const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
  addQueueOptions(command)
    .description("have bots draft, build and play a set, to see each card's win rate when drawn")
    .argument("<set>", "a set's code, such as FDN")
    .option(
      "--pods <number>",
      "pods of eight bots (default: 200, or what suits --games)",
      wholeNumber(1, LIMITED_LIMITS.pods),
    )
    .option(
      "--games <number>",
      "games in the last round, which is the one counted",
      wholeNumber(1, LIMITED_LIMITS.games),
      games,
    )
    .option(
      "--rounds <number>",
      "all but the last only improve the bots' ratings",
      wholeNumber(1, LIMITED_LIMITS.rounds),
      rounds,
    )
    .option("--add <name>", "put this card into the boosters, such as one of your own; may be repeated", repeated)
    .option("--sealed", "six boosters each, and no draft")
    .option(
      "--real <file>",
      "compare with a CSV of 17Lands' card ratings, or of its colour pairs; may be repeated",
      repeated,
    )
    .option("--seed <number>", "the same seed drafts and plays the same games", wholeNumber(0, MAX_SEED), seed)
    .option("--index <file>", "the card index to read (default: the one in FORETELL_HOME)")
    .action(run);
}
