import { parse } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_GAMES, MAX_PROPERTY_BYTES, MAX_STATES, MAX_TIMEOUT } from "../../core/search/limits.ts";
import { parseOpener } from "../../core/search/properties/opener.ts";
import { DEFAULT_SEARCH, ORDERS, type SearchSettings } from "../../core/search/spec.ts";
import { Modeller } from "../../service/abilities/modeller.ts";
import { overridePaths } from "../../service/abilities/override-files.ts";
import { openIndex } from "../../service/cards/card-index.ts";
import { readDeckFile } from "../../service/decks/deck-file.ts";
import { plannedList } from "../../service/decks/planned-list.ts";
import { openHome } from "../../service/home.ts";
import { MAX_SEED } from "../../service/odds/spec.ts";
import { searchSpec } from "../../service/search/spec.ts";
import { startSearch } from "../../service/search/stored-run.ts";
import { readTextFile } from "../../service/text-file.ts";
import { withRuns } from "../local-runs.ts";
import { addQueueOptions, type QueueOptions } from "../queue-option.ts";
import { seeThrough } from "../run-outcome.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options extends Pick<SearchSettings, "games" | "seed" | "maxStates" | "timeout" | "order">, QueueOptions {
  readonly draw?: boolean;
  readonly fair?: boolean;
  readonly opener?: string;
  readonly plan?: string;
  readonly index?: string;
}

const AFTERWORD = `
JSON goes to stdout and the report to stderr. It exits 0 when every threshold is
met, 1 when one is missed, and 2 when a file is refused. The smallest property file:

  [[property]]
  name = "lethal by turn 5"
  by = { turn = 5 }
  require = [{ stat = "won", min = 1 }]`;

function seconds(text: string): number {
  const value = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (value > 0 && value <= MAX_TIMEOUT) return value;
  throw new InvalidArgumentError(`Give a number of seconds above 0 and up to ${MAX_TIMEOUT}.`);
}

function settingsOf({ draw = false, fair = false, opener, ...options }: Options): SearchSettings {
  const { games, seed, maxStates, timeout, order } = options;
  const settings = { onTheDraw: draw, games, seed, maxStates, timeout, order, fair };
  return opener === undefined ? settings : { ...settings, fair: true, opener: parseOpener(opener) };
}

async function search(deckFile: string, questionFile: string, options: Options): Promise<void> {
  const written = await readDeckFile(deckFile);
  const questions = readTextFile(questionFile, MAX_PROPERTY_BYTES);
  const settings = settingsOf(options);
  const home = openHome();
  await withRuns(
    home,
    async (runs, pool) => {
      // They start while the deck is read.
      if (!options.queue) pool.warm(Math.min(settings.games, runs.threads()));
      const catalogue = openIndex(home, options.index).beside(deckFile);
      const list =
        options.plan === undefined ? written : plannedList(written, options.plan, parse(deckFile).name, catalogue);
      const modeller = new Modeller(overridePaths(home), catalogue);
      const spec = searchSpec({ list, questions, catalogue, modeller, settings });
      catalogue.close();
      await seeThrough(runs, await startSearch(runs, spec, null));
    },
    options,
  );
}

export function define(command: Command): void {
  const { games, seed, maxStates, timeout, order } = DEFAULT_SEARCH;
  command
    .description("search every line of play for the properties in a file")
    .argument("<deck>", "a deck list, in any format that `import` reads")
    .argument("<file>", "a property file, or a criteria file")
    .option("--games <number>", "games to deal and search", wholeNumber(1, MAX_GAMES), games)
    .option("--seed <number>", "the same seed deals the same games", wholeNumber(0, MAX_SEED), seed)
    .option("--max-states <number>", "cut a game short after this many states", wholeNumber(1, MAX_STATES), maxStates)
    .option("--timeout <seconds>", "cut a game short after this long", seconds, timeout)
    .option("--draw", "on the draw, not on the play")
    .option("--fair", "also play each game without seeing the library")
    .addOption(new Option("--order <order>", "which lines to try first").choices(ORDERS).default(order))
    .option("--opener <cards>", 'weigh seven cards against a mulligan: "3 Mountain; 2 Opt; Island; Shock"')
    .option("--plan <name>", "apply one of the deck's sideboard plans")
    .option("--index <file>", "the card index to read (default: the one in FORETELL_HOME)")
    .addHelpText("after", AFTERWORD)
    .action(search);
  addQueueOptions(command);
}
