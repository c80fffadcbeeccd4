import { type Problem, Refusal } from "../../../core/refusal.ts";
import type { WorkerPool } from "../../workers/pool.ts";
import type { SyncProgress, SyncReport, SyncRequest } from "./sync.ts";

export type SyncState =
  | { readonly state: "idle" }
  | { readonly state: "running"; readonly progress: SyncProgress }
  | { readonly state: "failed"; readonly problems: readonly Problem[] }
  | { readonly state: "done"; readonly report: SyncReport };

/** The app's one sync. It belongs to the service, so it goes on whichever screen is open. */
export class BackgroundSync {
  readonly #workers: WorkerPool;
  #state: SyncState = { state: "idle" };
  #running?: { readonly cancel: AbortController; readonly ended: Promise<void> };

  constructor(workers: WorkerPool) {
    this.#workers = workers;
  }

  get state(): SyncState {
    return this.#state;
  }

  /** Does nothing if one is running. */
  start(request: SyncRequest): void {
    if (this.#running) return;
    const cancel = new AbortController();
    this.#running = { cancel, ended: this.#run(request, cancel.signal) };
  }

  async cancel(): Promise<void> {
    this.#running?.cancel.abort();
    await this.#running?.ended;
  }

  async #run(request: SyncRequest, signal: AbortSignal): Promise<void> {
    const onProgress = (progress: SyncProgress): void => {
      this.#state = { state: "running", progress };
    };
    onProgress({ label: "Starting" });
    try {
      this.#state = { state: "done", report: await this.#workers.job("sync", request, { signal, onProgress }) };
    } catch (error) {
      const problems = error instanceof Refusal ? error.problems : [{ cause: `The sync broke off: ${error}` }];
      this.#state = signal.aborted ? { state: "idle" } : { state: "failed", problems };
    }
    this.#running = undefined;
  }
}
