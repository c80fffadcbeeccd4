import { Refusal } from "../../core/refusal.ts";
import type { Database } from "../database.ts";
import type { DeckStore } from "../decks/deck-store.ts";
import type { Scheduler } from "../runs/scheduler.ts";
import { BatchAttempt } from "./batch-attempt.ts";
import { type CardData, cellRun } from "./cell-run.ts";
import { type GatheredCell, gatherCells } from "./gather.ts";
import { BatchLease } from "./lease.ts";
import type { BatchRequest } from "./request.ts";
import { BatchStore } from "./store.ts";

export interface BatchHost extends CardData {
  readonly database: Database;
  readonly runs: Scheduler;
  readonly decks: DeckStore;
}

/** Starts, stops and resumes batches, and owns those that this process is working on. */
export class Batches {
  readonly store: BatchStore;
  readonly #host: BatchHost;
  readonly #attempts = new Map<string, BatchAttempt>();

  constructor(host: BatchHost) {
    this.#host = host;
    this.store = new BatchStore(host.database, host.runs.store);
  }

  /** Takes a snapshot of every file, and returns the new batch's id at once. */
  start(request: BatchRequest): Promise<string> {
    return this.#begin(request, null);
  }

  /** A new batch of the same decks and files as they are now. A cell that has not changed keeps its run. */
  rerunChanged(given: string): Promise<string> {
    const { id } = this.store.get(given);
    return this.#begin(this.store.request(id), id);
  }

  /** Carries on with the open cells. Resolves once that has begun, or if there are none. */
  async resume(given: string): Promise<void> {
    const { id, status } = this.store.get(given);
    if (status === "done" || (status === "running" && this.#attempts.has(id))) return;
    const lease = await BatchLease.takeOver(this.#host.database, id);
    if (!lease) throw new Refusal({ cause: `Batch ${id} is running in another process.`, remedy: "Stop it first." });
    this.#attempt(lease);
  }

  /** Works on a batch that any process owns. Its finished cells and units are kept. */
  stop(given: string): void {
    const { id } = this.store.get(given);
    BatchLease.revoke(this.#host.database, id);
    this.#attempts.get(id)?.end("stopped");
    for (const { run } of this.store.openCells(id)) if (run !== null) this.#host.runs.stop(run);
  }

  /** Its runs go with it, but for those that another batch shows. */
  delete(given: string): void {
    const { database, runs } = this.#host;
    const { id } = this.store.get(given);
    this.stop(id);
    const remove = (): void => {
      for (const run of this.store.ownRuns(id)) runs.delete(run);
      database.prepare("DELETE FROM batches WHERE id = ?").run(id);
    };
    database.transaction(remove).immediate();
  }

  /** Resolves once this process has no more to do with the batch. */
  async ended(id: string): Promise<void> {
    await this.#attempts.get(id)?.ended;
  }

  /** Leaves this process's batches interrupted. Close the scheduler next. */
  close(): void {
    for (const attempt of this.#attempts.values()) attempt.end("interrupted");
  }

  async #begin(request: BatchRequest, previous: string | null): Promise<string> {
    // An index that cannot be opened is no fault of any one cell.
    this.#host.cards.get();
    const cells = await gatherCells(request, this.#host.decks);
    const name = request.name?.trim() || nameOf(request, cells);
    const lease = BatchLease.onNewBatch(this.#host.database, { name, request, cells, previous });
    this.#attempt(lease);
    return lease.batch;
  }

  #attempt(lease: BatchLease): void {
    const { runs } = this.#host;
    const { store } = this;
    const [request, { id, previous }] = [store.request(lease.batch), store.get(lease.batch)];
    const attempt = new BatchAttempt({
      lease,
      store,
      runs,
      previous,
      prepare: (input) => cellRun(input, request, this.#host),
    });
    this.#attempts.get(id)?.end("stopped");
    this.#attempts.set(id, attempt);
    void attempt.ended.then(() => this.#attempts.get(id) === attempt && this.#attempts.delete(id));
  }
}

function nameOf({ decks: [source, another] }: BatchRequest, cells: readonly GatheredCell[]): string {
  if (!another && "path" in source) return source.path;
  const decks = [...new Map(cells.map(({ place }) => [place.origin, place.deck])).values()];
  return decks.length > 2 ? `${decks[0]} and ${decks.length - 1} more` : decks.join(" and ");
}
