import type { JobInput, JobName, JobOutput, JobProgress } from "./jobs.ts";
import type { Document, Spawn } from "./protocol.ts";
import { type Assignment, Worker } from "./worker.ts";

/** A worker that has been idle this long is ended, to give its memory back. */
const IDLE_MS = 60_000;

export interface JobOptions<Progress> {
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** Starts workers as they are needed and keeps them warm. How many work at once is for its callers to limit. */
export class WorkerPool {
  readonly #spawn: Spawn;
  readonly #spares: number;
  readonly #idle = new Map<Worker, NodeJS.Timeout | undefined>();
  readonly #busy = new Set<Worker>();
  #closed = false;

  /** `spares` workers are always kept ready, so that interactive work never waits for one to start. */
  constructor(spawn: Spawn, spares = 0) {
    this.#spawn = spawn;
    this.#spares = spares;
    this.warm(spares);
  }

  /** Starts workers until `count` are idle. */
  warm(count: number): void {
    for (const worker of this.#idle.keys()) if (!worker.alive) this.#retire(worker);
    while (!this.#closed && this.#idle.size < count) this.#idle.set(new Worker(this.#spawn), undefined);
  }

  /** Resolves to the result as JSON. */
  async perform(assignment: Assignment): Promise<string> {
    assignment.signal?.throwIfAborted();
    const worker = this.#take(assignment.documents ?? []);
    try {
      return await worker.perform(assignment);
    } finally {
      this.#busy.delete(worker);
      // A job shares nothing with the next task, and may have left much behind.
      if (assignment.task.type === "job") worker.kill();
      if (worker.alive) this.#rest(worker);
    }
  }

  /** Runs one of `JOBS` in a worker. Aborting tells the job, and kills it if it has not ended in half a second. */
  async job<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options: JobOptions<JobProgress<Name>> = {},
  ): Promise<JobOutput<Name>> {
    return JSON.parse(await this.perform({ task: { type: "job", name, input }, ...options }));
  }

  close(): void {
    this.#closed = true;
    for (const worker of [...this.#idle.keys(), ...this.#busy]) this.#retire(worker);
  }

  #take(documents: readonly Document[]): Worker {
    if (this.#closed) throw new Error("The worker pool is closed.");
    this.warm(1);
    // Among equals, the last to finish had the longest task, and so has the most of the engine compiled.
    const idle = [...this.#idle.keys()];
    const warmestFirst = [...idle.filter(({ hasWorked }) => hasWorked).reverse(), ...idle];
    const worker = warmestFirst.reduce((a, b) => (b.countHeld(documents) > a.countHeld(documents) ? b : a));
    clearTimeout(this.#idle.get(worker));
    this.#idle.delete(worker);
    this.#busy.add(worker);
    this.warm(this.#spares);
    return worker;
  }

  #rest(worker: Worker): void {
    const expire = (): void => {
      this.#retire(worker);
      this.warm(this.#spares);
    };
    this.#idle.set(worker, setTimeout(expire, IDLE_MS).unref());
  }

  #retire(worker: Worker): void {
    clearTimeout(this.#idle.get(worker));
    this.#idle.delete(worker);
    worker.kill();
  }
}
