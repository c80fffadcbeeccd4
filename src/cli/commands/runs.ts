import { type Command, Option } from "commander";
import type { Charts } from "../../core/odds/detail.ts";
import { Refusal } from "../../core/refusal.ts";
import { compareRuns } from "../../core/runs/compare.ts";
import { EXPORT_FORMATS, type ExportFormat, exportRun } from "../../core/runs/export.ts";
import type { FinishedRun } from "../../core/runs/finished-run.ts";
import { printComparison } from "../../core/runs/print-comparison.ts";
import { openHome } from "../../service/home.ts";
import { readOddsRun, rerunOdds } from "../../service/odds/stored-run.ts";
import { Inspector } from "../../service/runs/inspector.ts";
import type { Scheduler } from "../../service/runs/scheduler.ts";
import type { WorkerPool } from "../../service/workers/pool.ts";
import { withRuns } from "../local-runs.ts";
import { printJson, tell } from "../output.ts";
import { listingOf, printRunTable } from "../run-listing.ts";
import { printOutcome, refusalFor, seeThrough } from "../run-outcome.ts";
import { wholeNumber } from "../whole-number.ts";

const ID = "a run's id, or enough of its start to tell it from the rest";
const ROWS_FOR_PEOPLE = 30;

function finishedRun(runs: Scheduler, id: string): FinishedRun {
  const { run, spec, report } = readOddsRun(runs.store, id);
  if (!report) throw refusalFor(run);
  return { run, spec, report };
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

async function chartsOf(runs: Scheduler, pool: WorkerPool, id: string): Promise<Charts | undefined> {
  try {
    return (await new Inspector(runs.store, pool).inspect(id, { what: "charts" })) as Charts;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(`The page leaves out some charts. ${error.message}`);
  }
}

async function exportAs(runs: Scheduler, pool: WorkerPool, id: string, format: ExportFormat): Promise<void> {
  const finished = finishedRun(runs, id);
  const charts = format === "html" ? await chartsOf(runs, pool, id) : undefined;
  process.stdout.write(exportRun({ ...finished, charts }, format).text);
}

function compare(runs: Scheduler, before: string, after: string): void {
  const comparison = compareRuns(finishedRun(runs, before), finishedRun(runs, after));
  printJson(comparison);
  tell(printComparison(comparison));
}

export function define(command: Command): void {
  const onRun = (name: string, description: string, act: (runs: Scheduler, id: string) => unknown): Command =>
    command
      .command(name)
      .description(description)
      .argument("<id>", ID)
      .action((id: string) => withRuns(openHome(), (runs) => act(runs, id)));

  command.description("list, show, resume, stop, export and compare stored runs");
  command
    .command("list")
    .description("list runs, newest first")
    .option("--limit <number>", "list no more than this many", wholeNumber(1, 1_000_000))
    .action(({ limit }: { limit?: number }) => withRuns(openHome(), (runs) => list(runs, limit)));
  onRun("show", "print a finished run as its command did", ({ store }, id) => printOutcome(store, store.get(id)));
  onRun("resume", "finish a run that was stopped or interrupted", resume);
  onRun("rerun", "start again from a run's snapshot", (runs, id) => seeThrough(runs, rerunOdds(runs, id)));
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
    .action((before: string, after: string) => withRuns(openHome(), (runs) => compare(runs, before, after)));
}
