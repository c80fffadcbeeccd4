import { availableParallelism } from "node:os";
import { type Database, openDatabase } from "../service/database.ts";
import type { Home } from "../service/home.ts";
import { inlineWhenSmall, inWorkers } from "../service/runs/executor.ts";
import { RUN_KINDS } from "../service/runs/kinds.ts";
import { Scheduler } from "../service/runs/scheduler.ts";
import { WorkerPool } from "../service/workers/pool.ts";
import { workerThreads } from "../service/workers/threads.ts";

/** Gives a command the home's runs, with workers that start only when they are needed. */
export async function withRuns(
  home: Home,
  use: (runs: Scheduler, pool: WorkerPool, database: Database) => unknown,
): Promise<void> {
  const database = openDatabase(home.databaseFile);
  const pool = new WorkerPool(workerThreads());
  const runs = new Scheduler(database, RUN_KINDS, inlineWhenSmall(inWorkers(pool, availableParallelism())));
  try {
    await use(runs, pool, database);
  } finally {
    await runs.close();
    pool.close();
    database.close();
  }
}
