import { Refusal } from "../../core/refusal.ts";
import type { WorkerPool } from "../workers/pool.ts";
import type { Document } from "../workers/protocol.ts";
import type { Assignment } from "../workers/worker.ts";
import type { Run } from "./run.ts";
import { Slots } from "./slots.ts";
import type { RunStore } from "./store.ts";

/** Where a request that is not stored waits its turn. */
export interface Lane {
  /** One of a few fixed names. A slow request holds up only those in its own lane. */
  readonly name: string;
  /** Requests on one topic go to the worker that had the last, which may have kept its work. */
  readonly topic: string;
}

interface Queue {
  readonly slot: Slots;
  current?: { readonly key: string; readonly wanted?: AbortSignal; readonly stop: AbortController };
}

/** Drills into finished runs in a warm worker. */
export class Inspector {
  readonly #store: RunStore;
  readonly #pool: WorkerPool;
  readonly #slots = new Slots(2);
  readonly #queues = new Map<string, Queue>();

  constructor(store: RunStore, pool: WorkerPool) {
    this.#store = store;
    this.#pool = pool;
  }

  /**
   * The answer is kept with the run, and so outlives its engine. Aborting drops a request that is still waiting. One
   * that has begun is finished and kept.
   */
  async inspect(id: string, request: unknown, signal?: AbortSignal): Promise<unknown> {
    const run = this.#store.get(id);
    const name = `inspect ${JSON.stringify(request)}`;
    const kept = this.#store.document(run.id, name);
    if (kept !== undefined) return JSON.parse(kept);
    const assignment = this.#assignment(run, request);
    const json = await this.#slots.hold(() => this.#pool.perform(assignment), signal);
    this.#store.keepDocument(run.id, name, json);
    return JSON.parse(json);
  }

  /** The answer is not kept. An aborted request that has begun goes on, until its lane is needed for another topic. */
  async explore(id: string, request: unknown, { name, topic }: Lane, signal?: AbortSignal): Promise<unknown> {
    const run = this.#store.get(id);
    const key = `${run.id} ${name} ${topic}`;
    // The pool prefers the worker that holds the most of a task's documents.
    const assignment = this.#assignment(run, request, { key, json: "null" });
    const queue: Queue = this.#queues.get(name) ?? { slot: new Slots(1) };
    this.#queues.set(name, queue);
    if (queue.current?.wanted?.aborted && queue.current.key !== key) queue.current.stop.abort();
    const perform = async (): Promise<string> => {
      const stop = new AbortController();
      queue.current = { key, wanted: signal, stop };
      try {
        return await this.#pool.perform({ ...assignment, signal: stop.signal });
      } finally {
        queue.current = undefined;
      }
    };
    return JSON.parse(await queue.slot.hold(perform, signal));
  }

  #assignment({ id, kind, status, outdated }: Run, request: unknown, ...more: readonly Document[]): Assignment {
    if (status !== "done") throw new Refusal({ cause: "This run has not finished, so there is nothing to look into." });
    if (outdated) {
      const cause = "Another version of the engine made this run, and this detail was not worked out then.";
      throw new Refusal({ cause, remedy: "Run it again to see it." });
    }
    const documents = [
      { key: id, json: this.#store.document(id, "spec") as string },
      { key: `${id} folds`, json: this.#store.folds(id) },
      ...more,
    ];
    return { task: { type: "inspect", kind, request }, documents };
  }
}
