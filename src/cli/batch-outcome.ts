import type { Cell } from "../core/batches/cell.ts";
import { printCells } from "../core/batches/print-batch.ts";
import { unlessRefused } from "../core/refusal.ts";
import type { Batches } from "../service/batches/batches.ts";
import type { Batch, BatchView } from "../service/batches/store.ts";
import { interruptSignal } from "./interrupt.ts";
import { EXIT, printJson, showProgress, tell } from "./output.ts";

const PROGRESS_MS = 200;

// These keys are a public promise.

export function batchListing({ id, name, status, cells, settled, failed, missed, previous, createdAt }: Batch): object {
  const counts = { cells_total: cells, cells_settled: settled, cells_failed: failed, cells_missed: missed };
  return { id, name, status, ...counts, rerun_of: previous, created_at: new Date(createdAt).toISOString() };
}

function cellListing({ row: _, origin, seat, figures, ...cell }: Cell): object {
  const answers = figures.map(({ name, share, method, interval, floor, outcome, inconclusive, warnings }) => {
    return { name, probability: share, method, interval, floor, pass: outcome !== "fail", inconclusive, warnings };
  });
  return { ...cell, source: origin, on_the_draw: seat === "draw", answers };
}

export function printBatchLine({ id, name, status, cells, settled, failed }: Batch): string {
  return `${id}  ${name}: ${status}, ${settled} of ${cells} cells settled${failed > 0 ? `, ${failed} failed` : ""}`;
}

/** Prints a batch, and exits, the same way whichever command asks. */
export function printBatch({ batch, cells }: BatchView): void {
  const { id, status, failed, missed } = batch;
  const code = status !== "done" || failed > 0 ? EXIT.refused : missed > 0 ? EXIT.failed : EXIT.ok;
  printJson({ ok: code === EXIT.ok, ...batchListing(batch), cells: cells.map(cellListing) });
  tell(printCells(cells));
  if (status === "done") tell(`After a change, run only what it touches with: foretell batch rerun ${id}`);
  else if (status === "running") tell(`Batch ${id} is still running.`);
  else tell(`Batch ${id} is ${status}. Carry on with: foretell batch resume ${id}`);
  process.exitCode = code;
}

/** Waits for a batch that this process has begun, and prints it. Ctrl-C stops it and keeps what is done. */
export async function seeBatchThrough(batches: Batches, id: string): Promise<void> {
  const interrupted = interruptSignal();
  // Another process may delete the batch, which `view` reports.
  interrupted.addEventListener("abort", () => unlessRefused(() => batches.stop(id)));
  const show = (): void => showProgress(unlessRefused(() => printBatchLine(batches.store.get(id))) ?? "");
  const ticker = process.stderr.isTTY ? setInterval(show, PROGRESS_MS) : undefined;
  await batches.ended(id).finally(() => clearInterval(ticker));
  showProgress("");
  const view = batches.store.view(id);
  printBatch(view);
  if (interrupted.aborted && view.batch.status !== "done") process.exitCode = EXIT.interrupted;
}
