import { type Command, Option } from "commander";
import { MAX_BATCH_NAME_LENGTH } from "../../core/batches/cell.ts";
import { MAX_TRIALS } from "../../core/odds/limits.ts";
import { DEFAULT_SETTINGS } from "../../core/odds/spec.ts";
import { Refusal } from "../../core/refusal.ts";
import { MAX_GAMES } from "../../core/search/limits.ts";
import type { Batches } from "../../service/batches/batches.ts";
import type { BatchRequest } from "../../service/batches/request.ts";
import type { DeckStore } from "../../service/decks/deck-store.ts";
import { MAX_SEED } from "../../service/odds/spec.ts";
import { batchListing, printBatch, printBatchLine, seeBatchThrough } from "../batch-outcome.ts";
import { withBatches } from "../local-batches.ts";
import { printJson, tell } from "../output.ts";
import { addQueueOptions, type QueueOptions } from "../queue-option.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options extends QueueOptions {
  readonly questions?: readonly string[];
  readonly own?: boolean;
  readonly starter?: boolean;
  readonly stored?: readonly string[] | true;
  readonly plans: boolean;
  readonly seat: "play" | "draw" | "both";
  readonly name?: string;
  readonly simulate?: boolean;
  readonly exact?: boolean;
  readonly trials: number;
  readonly seed: number;
  readonly games?: number;
}

const AFTERWORD = `
Each deck, question file and seat is one cell, and one run. JSON goes to stdout and
the table to stderr. It exits 0 when every threshold is met, 1 when one is missed,
and 2 when a cell was refused. A refused cell does not stop the others.

  foretell batch decks/ --seat both
  foretell batch burn.txt elves.txt -q lands.toml -q kill.toml`;

function requestOf(paths: readonly string[], options: Options, decks: DeckStore): BatchRequest {
  const {
    questions = [],
    own,
    starter,
    stored = [],
    plans,
    seat,
    name,
    simulate,
    exact,
    trials,
    seed,
    games,
  } = options;
  const ids = stored === true ? decks.ids() : stored;
  if (paths.length + ids.length === 0) {
    throw new Refusal({
      cause: "A batch needs decks.",
      remedy: "Name lists or folders of them, before any -q, or give --stored.",
    });
  }
  if (name !== undefined && name.length > MAX_BATCH_NAME_LENGTH) {
    throw new Refusal({ cause: `A batch's name can have at most ${MAX_BATCH_NAME_LENGTH} characters.` });
  }
  return {
    name,
    decks: [...paths.map((path) => ({ path })), ...ids.map((deckId) => ({ deckId }))],
    plans,
    questions: [
      ...(starter ? (["starter"] as const) : []),
      ...(own ? (["own"] as const) : []),
      ...questions.map((path) => ({ path })),
    ],
    seats: seat === "both" ? ["play", "draw"] : [seat],
    settings: { method: simulate ? "simulate" : exact ? "exact" : "auto", trials, seed },
    games,
    folder: process.cwd(),
  };
}

function list({ store }: Batches): void {
  const found = store.list();
  printJson({ batches: found.map(batchListing) });
  tell(found.length > 0 ? found.map(printBatchLine).join("\n") : "There are no batches yet.");
}

async function resume(batches: Batches, id: string): Promise<void> {
  await batches.resume(id);
  await seeBatchThrough(batches, id);
}

function stop(batches: Batches, id: string): void {
  batches.stop(id);
  const batch = batches.store.get(id);
  printJson(batchListing(batch));
  tell(printBatchLine(batch));
}

function remove(batches: Batches, id: string): void {
  batches.delete(id);
  printJson({ deleted: id });
  tell(`Batch ${id} is deleted, with the runs that no other batch shows.`);
}

export function define(command: Command): void {
  const onBatch = (name: string, description: string, act: (batches: Batches, id: string) => unknown): Command =>
    command
      .command(name)
      .description(description)
      .argument("<id>", "a batch's id, or enough of its start to tell it from the rest")
      .action((id: string, options: QueueOptions) =>
        withBatches((batches) => act(batches, batches.store.get(id).id), options),
      );

  command.description("run many decks against many question files, as one job that can be resumed");
  command.addHelpText("after", `${AFTERWORD}\n\n\`foretell batch run --help\` lists the options.`);
  const run = command
    .command("run", { isDefault: true })
    .description("start a batch: `foretell batch DECKS…` does the same")
    .argument("[decks...]", "deck lists, or folders of them")
    .option("--stored [ids...]", "these of the app's decks, or all of them")
    .option("-q, --questions <files...>", "criteria or property files to ask of every deck")
    .option("--own", "ask each deck the question files in its own folder")
    .option("--starter", "ask each deck its starter suite (default, when nothing else is asked)")
    .option("--no-plans", "leave out the decks' sideboard plans")
    .addOption(new Option("--seat <seat>", "who goes first").choices(["play", "draw", "both"]).default("play"))
    .option("--name <text>", "what to call the batch")
    .option("--simulate", "deal games for every answer, even one that could be exact")
    .addOption(new Option("--exact", "try harder to be exact, and refuse rather than sample").conflicts("simulate"))
    .option("--trials <number>", "games to deal when sampling", wholeNumber(1, MAX_TRIALS), DEFAULT_SETTINGS.trials)
    .option("--games <number>", "games to search for each property file", wholeNumber(1, MAX_GAMES))
    .option("--seed <number>", "the same seed deals the same games", wholeNumber(0, MAX_SEED), DEFAULT_SETTINGS.seed)
    .addHelpText("after", AFTERWORD)
    .action((paths: string[], options: Options) =>
      withBatches(
        async (batches, decks) => seeBatchThrough(batches, await batches.start(requestOf(paths, options, decks))),
        options,
      ),
    );
  addQueueOptions(run);
  command
    .command("list")
    .description("list batches, newest first")
    .action(() => withBatches(list));
  onBatch("show", "print a batch as its command did", ({ store }, id) => printBatch(store.view(id)));
  addQueueOptions(onBatch("resume", "finish a batch that was stopped or interrupted", resume));
  addQueueOptions(
    onBatch("rerun", "read its decks and files again, and run only the cells that changed", async (batches, id) =>
      seeBatchThrough(batches, await batches.rerunChanged(id)),
    ),
  );
  onBatch("stop", "stop a batch in any process, keeping what is done", stop);
  onBatch("delete", "delete a batch and its runs for good", remove);
}
