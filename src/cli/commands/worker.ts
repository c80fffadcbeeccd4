import { once } from "node:events";
import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import { printCount } from "../../core/runs/figures.ts";
import { MAX_THREADS, type QueueAddress } from "../../service/queue/address.ts";
import { RUN_KINDS } from "../../service/runs/kinds.ts";
import { WorkerPool } from "../../service/workers/pool.ts";
import { workerThreads } from "../../service/workers/threads.ts";
import { interruptSignal } from "../interrupt.ts";
import { printJson, tell } from "../output.ts";
import { addQueueOptions, type QueueOptions, queueAddressOf } from "../queue-option.ts";
import { wholeNumber } from "../whole-number.ts";

const AFTERWORD = `
A worker needs no card index and no files. Give the same --queue to the command that
starts the run. FORETELL_QUEUE_PASSWORD keeps a password off the command line.

  foretell worker --queue redis://studio.local:6379
  foretell batch decks/ --queue redis://studio.local:6379`;

async function work({ threads, ...options }: QueueOptions & { readonly threads: number }): Promise<void> {
  const address = queueAddressOf(options) as QueueAddress;
  const { QueueWorker } = await import("../../service/queue/queue-worker.ts");
  const pool = new WorkerPool(workerThreads());
  try {
    const worker = await QueueWorker.start({ address, kinds: RUN_KINDS, pool, threads, onNews: tell });
    const interrupted = once(interruptSignal(), "abort");
    tell(`Working for the queue at ${address.url}, with ${printCount(threads, "thread")}.\nPress Ctrl-C to stop.`);
    await interrupted;
    await worker.close();
    printJson({ units_done: worker.unitsDone });
    tell(`Stopped, after ${printCount(worker.unitsDone, "unit")}.`);
  } finally {
    pool.close();
  }
}

export function define(command: Command): void {
  const queue = new Option("--queue <url>", "the redis:// or rediss:// address of a Redis or Valkey server");
  addQueueOptions(command, queue.makeOptionMandatory())
    .description("lend this machine's cores to runs that other machines start")
    .option("--threads <number>", "units to work on at once", wholeNumber(1, MAX_THREADS), availableParallelism())
    .addHelpText("after", AFTERWORD)
    .action(work);
}
