// `foretell worker` for the toy kind, whose units can be held in the middle.
import { join } from "node:path";
import { parseAddress } from "../../src/service/queue/address.ts";
import { QueueWorker } from "../../src/service/queue/queue-worker.ts";
import { WorkerPool } from "../../src/service/workers/pool.ts";
import { workerThreads } from "../../src/service/workers/threads.ts";
import { toyKind } from "../service/runs/toy-kind.ts";

const [url, engineVersion] = process.argv.slice(2);
const pool = new WorkerPool(workerThreads(join(import.meta.dirname, "../service/runs/toy-worker.ts")));
const kinds = [{ ...toyKind, engineVersion: Number(engineVersion) }];
const worker = await QueueWorker.start({ address: parseAddress(url), kinds, pool, threads: 2, onNews: console.log });
process.on("SIGTERM", () => worker.close().then(() => pool.close()));
console.log("Ready.");
