import { setImmediate } from "node:timers/promises";
import { Refusal } from "../../core/refusal.ts";
import { HEARTBEAT_MS, problemsOf } from "../runs/attempt.ts";
import { LeaseLost } from "../runs/lease.ts";
import type { Scheduler } from "../runs/scheduler.ts";
import { isDamage, storageTrouble } from "../safety/storage-trouble.ts";
import type { CellInput, CellRun } from "./cell-run.ts";
import type { BatchLease } from "./lease.ts";
import type { BatchStore, OpenCell } from "./store.ts";

export interface BatchWork {
  readonly lease: BatchLease;
  readonly store: BatchStore;
  readonly runs: Scheduler;
  /** The batch whose finished runs stand in for cells that have not changed. */
  readonly previous: string | null;
  prepare(input: CellInput): Promise<CellRun>;
}

/** One owner's go at a batch: every open cell once, a few at a time. */
export class BatchAttempt {
  /** Never rejects: how it ended is in the store. */
  readonly ended: Promise<void>;
  readonly #work: BatchWork;
  readonly #heartbeat: NodeJS.Timeout;
  #over = false;

  constructor(work: BatchWork) {
    this.#work = work;
    const queue = work.store.openCells(work.lease.batch).values();
    const lanes: Promise<void>[] = [];
    // One more than there are threads, so that the workers have units while the host reads the next list.
    const widen = (): void => {
      const threads = work.runs.threads();
      while (lanes.length <= threads) lanes.push(this.#pull(queue));
    };
    this.#heartbeat = setInterval(() => {
      this.#write(() => work.lease.renew());
      widen();
    }, HEARTBEAT_MS);
    widen();
    this.ended = this.#outlast(lanes).then(() => this.end("stopped"));
  }

  /** Starts no more cells, and gives the lease up. The runs in progress are the scheduler's to end. */
  end(as: "stopped" | "interrupted"): void {
    this.#write(() => this.#work.lease.release(as));
    this.#giveUp();
  }

  /** Also those that are added meanwhile, as workers join a queue. */
  async #outlast(lanes: readonly Promise<void>[]): Promise<void> {
    for (const lane of lanes) await lane;
  }

  async #pull(queue: IterableIterator<OpenCell>): Promise<void> {
    for (const open of queue) {
      // A long row of cells that need no run must not starve the heartbeat, or the window.
      await setImmediate();
      if (this.#over) return;
      await this.#settle(open).catch((error: unknown) => {
        // What is refused here is a run that someone deleted or took over, and its cell stays open.
        if (!(error instanceof Refusal)) this.#giveUp(error);
      });
    }
  }

  async #settle({ cell, run }: OpenCell): Promise<void> {
    const { runs } = this.#work;
    const resumable = run !== null && runs.store.has(run) && !runs.store.get(run).outdated;
    const id = resumable ? await this.#resume(run) : await this.#start(cell);
    if (id !== undefined) await runs.ended(id);
  }

  async #resume(run: string): Promise<string> {
    const { lease, runs } = this.#work;
    await runs.resume(run, { bulk: true });
    // The batch may have been stopped while a dead owner's lease on the run was waited out.
    this.#write(() => lease.renew());
    if (this.#over) runs.stop(run);
    return run;
  }

  async #start(cell: number): Promise<string | undefined> {
    const { lease, store, runs, previous, prepare } = this.#work;
    lease.renew();
    try {
      const { kind, spec, subject, fingerprint } = await prepare(store.input(lease.batch, cell));
      const same = previous === null ? undefined : store.finishedRun(previous, fingerprint);
      return lease.assign(cell, fingerprint, !!same, () => same ?? runs.start(kind, spec, subject, { bulk: true }));
    } catch (error) {
      // A full disk is no fault of the cell's, which stays open.
      if (this.#over || error instanceof LeaseLost || storageTrouble(error) || isDamage(error)) throw error;
      lease.fail(cell, problemsOf(error));
    }
  }

  #write(write: () => void): void {
    try {
      if (!this.#over) write();
    } catch (error) {
      this.#giveUp(error);
    }
  }

  /** An owner that cannot write, as on a full disk, gives up. Its lease then runs out. */
  #giveUp(error?: unknown): void {
    if (error !== undefined && !this.#over && !(error instanceof LeaseLost)) this.#work.runs.giveUpOver(error);
    this.#over = true;
    clearInterval(this.#heartbeat);
  }
}
