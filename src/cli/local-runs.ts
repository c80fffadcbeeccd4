import { type Problem, printProblem } from "../core/refusal.ts";
import { blameStorage, type Database, openDatabase } from "../service/database.ts";
import type { Home } from "../service/home.ts";
import { MIGRATIONS } from "../service/migrations.ts";
import type { QueueAddress } from "../service/queue/address.ts";
import type { Coordinator } from "../service/queue/coordinator.ts";
import { type Executor, inlineWhenSmall, inWorkers } from "../service/runs/executor.ts";
import { RUN_KINDS } from "../service/runs/kinds.ts";
import { Scheduler } from "../service/runs/scheduler.ts";
import { SettingsStore } from "../service/settings/settings-store.ts";
import { WorkerPool } from "../service/workers/pool.ts";
import { workerThreads } from "../service/workers/threads.ts";
import { showProgress, tell } from "./output.ts";
import { type QueueOptions, queueAddressOf } from "./queue-option.ts";

const warn = (problem: Problem): void => tell(`warning: ${printProblem(problem)}`);

async function openQueue(address: QueueAddress): Promise<Coordinator> {
  const { Coordinator } = await import("../service/queue/coordinator.ts");
  return Coordinator.open(address, RUN_KINDS, (reason) => {
    showProgress("");
    tell(
      reason
        ? `${address.url}: waiting for ${reason}. Ctrl-C stops, and keeps what is done.`
        : `${address.url}: under way.`,
    );
  });
}

/** Gives a command the home's runs, with workers that start only when they are needed, or else a queue's. */
export async function withRuns(
  home: Home,
  use: (runs: Scheduler, pool: WorkerPool, database: Database) => unknown,
  options: QueueOptions = {},
): Promise<void> {
  const address = queueAddressOf(options);
  const database = openDatabase(home.databaseFile, MIGRATIONS, warn);
  const pool = new WorkerPool(workerThreads());
  let queue: Coordinator | undefined;
  const settings = new SettingsStore(home.folder);
  for (const problem of settings.problems()) warn(problem);
  const { workers } = settings.get();
  const local = inWorkers(pool, workers);
  const executor: Executor = (work) => (queue ? queue.execute(work) : local(work));
  const runs = new Scheduler(database, RUN_KINDS, inlineWhenSmall(executor), () => queue?.threads ?? workers);
  try {
    queue = address && (await openQueue(address));
    await use(runs, pool, database);
    runs.unstored.forEach(warn);
  } catch (error) {
    throw blameStorage(error, home.databaseFile);
  } finally {
    await runs.close();
    await queue?.close();
    pool.close();
    database.close();
  }
}
