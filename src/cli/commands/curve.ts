import { basename } from "node:path";
import { type Command, Option } from "commander";
import { AGENTS, CURVE_LIMITS, type CurveSettings, DEFAULT_CURVE } from "../../core/curve/spec.ts";
import { Refusal } from "../../core/refusal.ts";
import { overridePaths } from "../../service/abilities/override-files.ts";
import { openIndex } from "../../service/cards/card-index.ts";
import { readDeckFile } from "../../service/decks/deck-file.ts";
import { plannedList } from "../../service/decks/planned-list.ts";
import { openHome } from "../../service/home.ts";
import { MAX_SEED } from "../../service/odds/spec.ts";
import { withRuns } from "../local-runs.ts";
import { addQueueOptions, type QueueOptions } from "../queue-option.ts";
import { seeThrough } from "../run-outcome.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options extends Omit<CurveSettings, "onTheDraw">, QueueOptions {
  readonly draw?: boolean;
  readonly plan?: readonly string[];
  readonly index?: string;
}

async function run(file: string, others: readonly string[], options: Options): Promise<void> {
  const { draw = false, plan: plans = [], index, queue, queueCa, ...settings } = options;
  if (others.length + plans.length > CURVE_LIMITS.variants)
    throw new Refusal({ cause: `A run can compare a deck with at most ${CURVE_LIMITS.variants} variants.` });
  const [list, ...variants] = await Promise.all([file, ...others].map((one) => readDeckFile(one)));
  const home = openHome();
  // Not at the top, since `--help` loads every command's file.
  const { Modeller } = await import("../../service/abilities/modeller.ts");
  const { curveSpec, startCurve } = await import("../../service/curve/start.ts");
  await withRuns(
    home,
    async (runs) => {
      const catalogue = openIndex(home, index);
      const modeller = new Modeller(overridePaths(home), catalogue);
      const planned = plans.map((plan) =>
        plannedList(list, plan, basename(file).split(".")[0], catalogue.beside(file)),
      );
      const lists = [list, ...variants, ...planned].map((one) => ({
        list: one,
        catalogue: catalogue.beside(one.file),
        modeller,
      }));
      const spec = curveSpec(lists, { ...settings, onTheDraw: draw });
      catalogue.close();
      await seeThrough(runs, startCurve(runs, spec, null));
    },
    { queue, queueCa },
  );
}

export function define(command: Command): void {
  const { games, turns, players, keepLands, seed, agent } = DEFAULT_CURVE;
  command
    .description("play a deck alone, to see its mana by turn and how often each card is on time")
    .argument("<deck>", "a deck list")
    .argument("[variant...]", "other lists to play beside it")
    .option("--plan <name>", "also play it with this sideboard plan; may be repeated", (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .option("--games <number>", "games to play with each list", wholeNumber(1, CURVE_LIMITS.games), games)
    .option("--turns <number>", "turns in a game", wholeNumber(1, CURVE_LIMITS.turns), turns)
    .option("--draw", "on the draw, not on the play")
    .option(
      "--players <number>",
      "above 2, turn 1 has a draw and the first mulligan is free",
      wholeNumber(2, CURVE_LIMITS.players),
      players,
    )
    .addOption(new Option("--agent <name>", "who plays").choices(AGENTS).default(agent))
    .option(
      "--keep-lands <number>",
      "the default agent mulligans a hand with fewer",
      wholeNumber(0, CURVE_LIMITS.keepLands),
      keepLands,
    )
    .option("--seed <number>", "the same seed plays the same games", wholeNumber(0, MAX_SEED), seed)
    .option("--index <file>", "the card index to read (default: the one in FORETELL_HOME)")
    .action(run);
  addQueueOptions(command);
}
