import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { openDatabase } from "../../../src/service/database.ts";
import { type Executor, inlineWhenSmall, inWorkers } from "../../../src/service/runs/executor.ts";
import { Inspector } from "../../../src/service/runs/inspector.ts";
import { Scheduler } from "../../../src/service/runs/scheduler.ts";
import { WorkerPool } from "../../../src/service/workers/pool.ts";
import type { Spawn } from "../../../src/service/workers/protocol.ts";
import { workerThreads } from "../../../src/service/workers/threads.ts";
import { scratchFolder } from "../../scratch.ts";
import { type ToySpec, toyKind } from "./toy-kind.ts";

export const SUBJECT = { deckId: "elves", deckName: "Elves", file: "a.toml", seat: "play" } as const;

export const until = <Value>(holds: () => Value) => vi.waitUntil(holds, { timeout: 30_000, interval: 10 });

/** What one process has. Two hosts on one folder stand for two processes. */
export function toyHost({
  folder = scratchFolder(),
  cores = 2,
  inline = false,
  engineVersion = 1,
  executor = undefined as Executor | undefined,
} = {}) {
  const workers = { started: 0, alive: 0 };
  const spawn: Spawn = ({ onMessage, onExit }) => {
    workers.started++;
    workers.alive++;
    const counted = (reason: string) => {
      workers.alive--;
      onExit(reason);
    };
    return workerThreads(join(import.meta.dirname, "toy-worker.ts"))({ onMessage, onExit: counted });
  };
  const database = openDatabase(join(folder, "runs.sqlite"));
  const pool = new WorkerPool(spawn);
  const local = inline ? inlineWhenSmall(inWorkers(pool, cores)) : inWorkers(pool, cores);
  const runs = new Scheduler(database, [{ ...toyKind, engineVersion }], executor ?? local);
  onTestFinished(async () => {
    await runs.close();
    pool.close();
    database.close();
  });
  let made = 0;
  return {
    folder,
    database,
    pool,
    runs,
    workers,
    inspector: new Inspector(runs.store, pool),
    reportOf: (id: string) => JSON.parse(runs.store.document(id, "report") ?? "null"),
    start(given: Partial<ToySpec> = {}, subject = {}) {
      const spec = { units: 8, log: join(folder, `units-${made++}`), ...given };
      return { spec, id: runs.start("toy", spec, { ...SUBJECT, ...subject }) };
    },
  };
}
