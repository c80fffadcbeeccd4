import { Refusal } from "../core/refusal.ts";
import { presenterOf } from "../core/runs/presenters.ts";
import type { Run } from "../service/runs/run.ts";
import type { Scheduler } from "../service/runs/scheduler.ts";
import type { RunStore } from "../service/runs/store.ts";
import { interruptSignal } from "./interrupt.ts";
import { EXIT, printJson, showProgress, tell } from "./output.ts";

const PROGRESS_MS = 200;
const BAR_WIDTH = 24;

/** Why a run that is not done has no report. */
export function refusalFor({ id, status, problems, units, unitsDone, outdated, resumable }: Run): Refusal {
  const cause = `Run ${id} ${status === "failed" ? "" : "is "}${status}, with ${unitsDone} of ${units} units done.`;
  if (resumable) return new Refusal(...problems, { cause, remedy: `Carry on with: foretell runs resume ${id}` });
  if (status === "failed") return new Refusal(...problems);
  const remedy = outdated ? `Another version of the engine began it. Start again with: foretell runs rerun ${id}` : "";
  return new Refusal({ cause, remedy });
}

/** Prints a finished run, and exits, the same way whichever command asks. */
export async function printOutcome(store: RunStore, run: Run): Promise<void> {
  if (run.status !== "done") throw refusalFor(run);
  const presenter = await presenterOf(run.kind);
  const report: unknown = JSON.parse(store.document(run.id, "report") as string);
  printJson(report);
  tell(presenter.print(report));
  process.exitCode = run.verdict?.failed ? EXIT.failed : EXIT.ok;
}

function printProgress({ stage, units, unitsDone, elapsedMs }: Run): string {
  const bar = "█".repeat(Math.floor((BAR_WIDTH * unitsDone) / Math.max(units, 1))).padEnd(BAR_WIDTH, "░");
  return `${bar} ${unitsDone}/${units}  ${Math.round(elapsedMs / 1000)} s  ${stage}`;
}

/** Waits for a run that this process has begun, and prints it. Ctrl-C stops it and keeps what is done. */
export async function seeThrough(runs: Scheduler, id: string): Promise<void> {
  const interrupted = interruptSignal();
  interrupted.addEventListener("abort", () => runs.stop(id));
  // Another process may delete the run, which `ended` reports.
  const show = (): void => showProgress(runs.store.has(id) ? printProgress(runs.store.get(id)) : "");
  const ticker = process.stderr.isTTY ? setInterval(show, PROGRESS_MS) : undefined;
  const run = await runs.ended(id).finally(() => clearInterval(ticker));
  showProgress("");
  if (!interrupted.aborted || run.status !== "stopped") return printOutcome(runs.store, run);
  tell(refusalFor(run).message);
  process.exitCode = EXIT.interrupted;
}
