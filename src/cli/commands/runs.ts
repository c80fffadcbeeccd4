import { type Command, Option } from "commander";
import { Refusal } from "../../core/refusal.ts";
import { EXPORT_FORMATS, type ExportFormat, exportKind } from "../../core/runs/export.ts";
import { type Presented, presenterOf } from "../../core/runs/presenters.ts";
import { openHome } from "../../service/home.ts";
import { Inspector } from "../../service/runs/inspector.ts";
import type { Run } from "../../service/runs/run.ts";
import type { Scheduler } from "../../service/runs/scheduler.ts";
import { readRun, rerun } from "../../service/runs/stored-run.ts";
import type { WorkerPool } from "../../service/workers/pool.ts";
import { withRuns } from "../local-runs.ts";
import { printJson, tell } from "../output.ts";
import { addQueueOptions, type QueueOptions } from "../queue-option.ts";
import { listingOf, printRunTable } from "../run-listing.ts";
import { printOutcome, refusalFor, seeThrough } from "../run-outcome.ts";
import { wholeNumber } from "../whole-number.ts";

const ID = "a run's id, or enough of its start to tell it from the rest";
const ROWS_FOR_PEOPLE = 30;

function finishedRun(runs: Scheduler, pool: WorkerPool, id: string): Presented<unknown, unknown> & { run: Run } {
  const { run, spec, report } = readRun(runs.store, id);
  if (!report) throw refusalFor(run);
  const inspect = (request: unknown): Promise<unknown> =>
    new Inspector(runs.store, pool).inspect(run.id, request).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      tell(`Some detail is left out. ${error.message}`);
    });
  return { run, spec, report, inspect };
}

function list(runs: Scheduler, limit?: number): void {
  const found = runs.store.list({ limit });
  const shown = found.slice(0, limit ?? ROWS_FOR_PEOPLE);
  printJson({ runs: found.map(listingOf) });
  tell(found.length > 0 ? printRunTable(shown) : "There are no runs yet. `foretell test` starts one.");
  if (shown.length < found.length) tell(`And ${found.length - shown.length} older.`);
}

async function resume(runs: Scheduler, given: string): Promise<void> {
  const { id } = runs.store.get(given);
  await runs.resume(id);
  await seeThrough(runs, id);
}

function stop(runs: Scheduler, given: string): void {
  const { id, status } = runs.store.get(given);
  runs.stop(id);
  const run = runs.store.get(id);
  printJson(listingOf(run));
  tell(status === run.status ? `Run ${id} was not running.` : refusalFor(run).message);
}

function remove(runs: Scheduler, given: string): void {
  const { id } = runs.store.get(given);
  runs.delete(id);
  printJson({ deleted: id });
  tell(`Run ${id} is deleted.`);
}

async function exportAs(runs: Scheduler, pool: WorkerPool, id: string, format: ExportFormat): Promise<void> {
  const finished = finishedRun(runs, pool, id);
  process.stdout.write((await exportKind(finished.run.kind, finished, format)).text);
}

async function compare(runs: Scheduler, pool: WorkerPool, ids: readonly string[]): Promise<void> {
  const [before, after] = ids.map((id) => finishedRun(runs, pool, id));
  const presenter = await presenterOf(before.run.kind);
  if (!presenter.compare || before.run.kind !== after.run.kind) {
    throw new Refusal({ cause: `Runs of kinds "${before.run.kind}" and "${after.run.kind}" cannot be compared.` });
  }
  const { json, text } = await presenter.compare(before, after);
  printJson(json);
  tell(text);
}

export function define(command: Command): void {
  const onRun = (name: string, description: string, act: (runs: Scheduler, id: string) => unknown): Command =>
    command
      .command(name)
      .description(description)
      .argument("<id>", ID)
      .action((id: string, options: QueueOptions) => withRuns(openHome(), (runs) => act(runs, id), options));

  command.description("list, show, resume, stop, export and compare stored runs");
  command
    .command("list")
    .description("list runs, newest first")
    .option("--limit <number>", "list no more than this many", wholeNumber(1, 1_000_000))
    .action(({ limit }: { limit?: number }) => withRuns(openHome(), (runs) => list(runs, limit)));
  onRun("show", "print a finished run as its command did", ({ store }, id) => printOutcome(store, store.get(id)));
  addQueueOptions(onRun("resume", "finish a run that was stopped or interrupted", resume));
  addQueueOptions(
    onRun("rerun", "start again from a run's snapshot", async (runs, id) => seeThrough(runs, await rerun(runs, id))),
  );
  onRun("stop", "stop a run in any process, keeping what is done", stop);
  onRun("delete", "delete a run for good", remove);
  command
    .command("export")
    .description("print a finished run as a file")
    .argument("<id>", ID)
    .addOption(new Option("--to <format>", "the file's format").choices(EXPORT_FORMATS).default("json"))
    .action((id: string, { to }: { to: ExportFormat }) =>
      withRuns(openHome(), (runs, pool) => exportAs(runs, pool, id, to)),
    );
  command
    .command("compare")
    .description("show what changed between two finished runs")
    .argument("<before>", ID)
    .argument("<after>", ID)
    .action((before: string, after: string) =>
      withRuns(openHome(), (runs, pool) => compare(runs, pool, [before, after])),
    );
}
