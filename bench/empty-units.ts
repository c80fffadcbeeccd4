// A kind of run whose units do nothing. Run as a program this file is a queue's worker, and as a thread does its units.
import { isMainThread } from "node:worker_threads";
import type { RunKind } from "../src/core/runs/run-kind.ts";
import { WorkerPool } from "../src/service/workers/pool.ts";
import { workerThreads } from "../src/service/workers/threads.ts";
import { performTasks } from "../src/worker/tasks.ts";

export const EMPTY_UNITS_FILE: string = import.meta.filename;

const RESULT = "x".repeat(1000);

export const emptyKind: RunKind<{ units: number }, null, string, null, null, null, null> = {
  name: "empty",
  engineVersion: 1,
  plan: ({ units }, folds) => (folds.length > 0 ? undefined : { label: "Nothing", plan: null, units, small: false }),
  runUnit: () => RESULT,
  fold: () => null,
  report: () => null,
  verdict: () => ({ asserted: 0, failed: 0, method: "exact" }),
  inspect: () => null,
};

if (!isMainThread) performTasks([emptyKind], {});
else if (process.argv[1] === EMPTY_UNITS_FILE) {
  const { parseAddress } = await import("../src/service/queue/address.ts");
  const { QueueWorker } = await import("../src/service/queue/queue-worker.ts");
  const [address, pool] = [parseAddress(process.argv[2]), new WorkerPool(workerThreads(EMPTY_UNITS_FILE))];
  await QueueWorker.start({ address, kinds: [emptyKind], pool, threads: 1, onNews: console.error });
}
