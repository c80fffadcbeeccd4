import { type Command, Option } from "commander";
import { MAX_CRITERIA_BYTES, MAX_TRIALS } from "../../core/odds/limits.ts";
import { DEFAULT_SETTINGS, type OddsSettings } from "../../core/odds/spec.ts";
import { openIndex } from "../../service/cards/card-index.ts";
import { readDeckFile } from "../../service/decks/deck-file.ts";
import { openHome } from "../../service/home.ts";
import { MAX_SEED, oddsSpec } from "../../service/odds/spec.ts";
import { startOdds } from "../../service/odds/stored-run.ts";
import { readTextFile } from "../../service/text-file.ts";
import { withRuns } from "../local-runs.ts";
import { addQueueOptions, type QueueOptions } from "../queue-option.ts";
import { seeThrough } from "../run-outcome.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options extends QueueOptions {
  readonly draw?: boolean;
  readonly simulate?: boolean;
  readonly exact?: boolean;
  readonly trials: number;
  readonly seed: number;
  readonly index?: string;
}

const AFTERWORD = `
JSON goes to stdout and the report to stderr. It exits 0 when every threshold is
met, 1 when one is missed, and 2 when a file is refused. The smallest criteria file:

  [[criterion]]
  name = "three lands by turn 3"
  at_least = 0.7
  require = [{ turn = 3, query = "t:land", min = 3 }]`;

function settingsOf({ draw = false, simulate, exact, trials, seed }: Options): OddsSettings {
  return { onTheDraw: draw, method: simulate ? "simulate" : exact ? "exact" : "auto", trials, seed };
}

async function test(deckFile: string, criteriaFile: string, options: Options): Promise<void> {
  const list = await readDeckFile(deckFile);
  const questions = readTextFile(criteriaFile, MAX_CRITERIA_BYTES);
  const home = openHome();
  await withRuns(
    home,
    async (runs, pool) => {
      // They load while the deck is read. Otherwise it takes planning to tell whether any will be needed.
      const cores = options.queue ? 0 : runs.threads();
      if (options.simulate) pool.warm(cores);
      else if (questions.text.includes("[casting]")) pool.warm(cores - 1);
      const catalogue = openIndex(home, options.index).beside(deckFile);
      const spec = oddsSpec({ list, questions, catalogue, settings: settingsOf(options) });
      catalogue.close();
      await seeThrough(runs, startOdds(runs, spec, null));
    },
    options,
  );
}

export function define(command: Command): void {
  command
    .description("answer a criteria file's questions about a deck")
    .argument("<deck>", "a deck list, as text or .deck.toml")
    .argument("<criteria>", "a criteria file")
    .option("--draw", "on the draw, not on the play")
    .option("--simulate", "deal games for every answer, even one that could be exact")
    .addOption(new Option("--exact", "try harder to be exact, and refuse rather than sample").conflicts("simulate"))
    .option("--trials <number>", "games to deal when sampling", wholeNumber(1, MAX_TRIALS), DEFAULT_SETTINGS.trials)
    .option("--seed <number>", "the same seed deals the same games", wholeNumber(0, MAX_SEED), DEFAULT_SETTINGS.seed)
    .option("--index <file>", "the card index to read (default: the one in FORETELL_HOME)")
    .addHelpText("after", AFTERWORD)
    .action(test);
  addQueueOptions(command);
}
