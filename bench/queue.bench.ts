import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openDatabase } from "../src/service/database.ts";
import { parseAddress } from "../src/service/queue/address.ts";
import { Coordinator } from "../src/service/queue/coordinator.ts";
import { type Executor, inWorkers } from "../src/service/runs/executor.ts";
import { Scheduler } from "../src/service/runs/scheduler.ts";
import { WorkerPool } from "../src/service/workers/pool.ts";
import { workerThreads } from "../src/service/workers/threads.ts";
import { startRedis } from "../test/queue/redis.ts";
import { EMPTY_UNITS_FILE, emptyKind } from "./empty-units.ts";
import { type Figure, type Measurement, scratchFolder } from "./measurement.ts";

const UNITS = 4000;
const SUBJECT = { deckId: null, deckName: "None", file: "none", seat: "play" } as const;

interface Cost {
  readonly wall: number;
  /** Of this process. */
  readonly cpu: number;
}

/** In milliseconds for each unit, on one thread, after a run to warm up. */
async function costOf(executor: Executor, onWarm?: () => Promise<unknown>): Promise<Cost> {
  const database = openDatabase(join(scratchFolder(), "runs.sqlite"));
  const runs = new Scheduler(database, [emptyKind], executor);
  const run = async (units: number): Promise<void> => {
    const { status } = await runs.ended(runs.start(emptyKind, { units, padding: "x".repeat(1_000_000) }, SUBJECT));
    if (status !== "done") throw new Error(`The run is ${status}.`);
  };
  await run(UNITS / 4);
  await onWarm?.();
  const [began, before] = [performance.now(), process.cpuUsage()];
  await run(UNITS);
  const [wall, { user, system }] = [performance.now() - began, process.cpuUsage(before)];
  database.close();
  return { wall: wall / UNITS, cpu: (user + system) / 1000 / UNITS };
}

async function overhead(): Promise<Figure[]> {
  const pool = new WorkerPool(workerThreads(EMPTY_UNITS_FILE));
  const local = await costOf(inWorkers(pool, 1)).finally(() => pool.close());

  const redis = await startRedis(scratchFolder());
  const worker = spawn(process.execPath, [...process.execArgv, EMPTY_UNITS_FILE, redis.url], { stdio: "inherit" });
  const coordinator = await Coordinator.open(parseAddress(redis.url), [emptyKind]);
  try {
    const used = async (): Promise<{ ms: number; bytes: number }> => {
      const info = await redis.call<string>("INFO");
      const figure = (name: string): number => Number(new RegExp(`^${name}:(.*)`, "m").exec(info)?.[1]);
      return { ms: 1000 * (figure("used_cpu_sys") + figure("used_cpu_user")), bytes: figure("total_net_input_bytes") };
    };
    while (coordinator.threads === 0 && worker.exitCode === null) await sleep(100);
    const before = await used();
    const queued = await costOf(
      (work) => coordinator.execute(work),
      async () => Object.assign(before, await used()),
    );
    const after = await used();
    const server = (after.ms - before.ms) / UNITS;
    return [
      {
        name: "an empty unit with a 1 kB result, through Redis on loopback",
        value: queued.wall,
        unit: "ms",
        target: { atMost: 5 },
        baseline: { name: "in a local thread", value: local.wall },
      },
      { name: "of the coordinator's CPU, for each unit", value: queued.cpu, unit: "ms" },
      { name: "of Redis's CPU, for each unit", value: server, unit: "ms" },
      {
        name: "sent to Redis for each unit of a 1 MB spec",
        value: (after.bytes - before.bytes) / UNITS / 1000,
        unit: "kB",
        target: { atMost: 10 },
      },
      {
        name: "threads that one coordinator can feed with units of 100 ms",
        value: Math.floor(100 / Math.max(queued.cpu, server)),
        unit: "threads",
        note: "worked out from the CPU for each unit, not run",
      },
    ];
  } finally {
    await coordinator.close();
    if (worker.kill("SIGKILL")) await once(worker, "close");
    await redis.kill();
  }
}

export const measurements: Measurement[] = [{ name: "overhead", measure: overhead }];
