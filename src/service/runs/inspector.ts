import { Refusal } from "../../core/refusal.ts";
import type { WorkerPool } from "../workers/pool.ts";
import { Slots } from "./slots.ts";
import type { RunStore } from "./store.ts";

/** Drills into finished runs in a warm worker. Answers are kept with the run, and so outlive its engine. */
export class Inspector {
  readonly #store: RunStore;
  readonly #pool: WorkerPool;
  readonly #slots = new Slots(2);

  constructor(store: RunStore, pool: WorkerPool) {
    this.#store = store;
    this.#pool = pool;
  }

  /** Aborting drops a request that is still waiting. One that has begun is finished and kept. */
  async inspect(run: string, request: unknown, signal?: AbortSignal): Promise<unknown> {
    const { id, kind, status, outdated } = this.#store.get(run);
    const name = `inspect ${JSON.stringify(request)}`;
    const kept = this.#store.document(id, name);
    if (kept !== undefined) return JSON.parse(kept);
    if (status !== "done") throw new Refusal({ cause: "This run has not finished, so there is nothing to look into." });
    if (outdated) {
      const cause = "Another version of the engine made this run, and this detail was not worked out then.";
      throw new Refusal({ cause, remedy: "Run it again to see it." });
    }
    const documents = [
      { key: id, json: this.#store.document(id, "spec") as string },
      { key: `${id} folds`, json: this.#store.folds(id) },
    ];
    const perform = (): Promise<string> => this.#pool.perform({ task: { type: "inspect", kind, request }, documents });
    const json = await this.#slots.hold(perform, signal);
    this.#store.keepDocument(id, name, json);
    return JSON.parse(json);
  }
}
