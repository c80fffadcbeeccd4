import { setMaxListeners } from "node:events";
import { type Problem, Refusal } from "../../core/refusal.ts";
import type { Stage } from "../../core/runs/run-kind.ts";
import { WorkerDied } from "../workers/worker.ts";
import type { Executor } from "./executor.ts";
import { type Lease, LeaseLost } from "./lease.ts";
import { type AnyRunKind, Setback, WAITING } from "./run.ts";

/** Also how soon an owner hears that another process has stopped its run. */
export const HEARTBEAT_MS = 250;

/** Where a run stands. All of it has been through JSON, so a first attempt sees exactly what a resumed one does. */
export interface Position {
  readonly kind: AnyRunKind;
  readonly specJson: string;
  readonly spec: unknown;
  readonly folds: readonly unknown[];
  readonly next: Stage<unknown> | undefined;
}

/** Throws the refusals that planning finds. */
export function positionOf(kind: AnyRunKind, specJson: string, foldsJson = "[]"): Position {
  const spec: unknown = JSON.parse(specJson);
  const folds: unknown[] = JSON.parse(foldsJson);
  return { kind, specJson, spec, folds, next: kind.plan(spec, folds) };
}

/** What to tell the user about any error. A bug is logged too. */
export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof Refusal) return error.problems;
  if (error instanceof WorkerDied) {
    const remedy = "If memory was short, free some and resume the run.";
    return [{ cause: `Two workers in a row died on the same unit (${error.message}).`, remedy }];
  }
  console.error(error);
  return [{ cause: `Something went wrong inside Foretell: ${error instanceof Error ? error.message : error}` }];
}

/** One owner's go at a run, from where it stands until it ends or is aborted. */
export class Attempt {
  /** Never rejects: how it ended is in the store, or else in `unstored`. */
  readonly ended: Promise<void>;
  readonly #lease: Lease;
  readonly #controller = new AbortController();
  #unstored?: readonly Problem[];

  constructor(lease: Lease, position: Position, executor: Executor) {
    this.#lease = lease;
    // One listener for each core.
    setMaxListeners(0, this.#controller.signal);
    const heartbeat = setInterval(() => this.#write(() => lease.renew()), HEARTBEAT_MS);
    this.ended = this.#complete(position, executor)
      .catch((error: unknown) => {
        if (error instanceof LeaseLost) return;
        const final = error instanceof Refusal && !(error instanceof Setback);
        this.#write(() => lease.fail(problemsOf(lease.blame(error)), final));
      })
      .finally(() => {
        clearInterval(heartbeat);
        this.abort();
      });
  }

  /** Why it gave up, if not even that could be stored. */
  get unstored(): readonly Problem[] | undefined {
    return this.#unstored;
  }

  /** Kills the units in progress, and writes nothing more. */
  abort(): void {
    this.#controller.abort(new LeaseLost());
  }

  /** Leaves the run interrupted now, rather than when its lease runs out. */
  abandon(): void {
    this.#write(() => this.#lease.abandon());
    this.abort();
  }

  async #complete({ kind, specJson, spec, next, ...position }: Position, executor: Executor): Promise<void> {
    const lease = this.#lease;
    const folds = [...position.folds];
    for (let stage = next; stage; stage = kind.plan(spec, folds)) {
      const done = lease.beginStage(stage);
      const indices = Array.from({ length: stage.units }, (_, index) => index);
      await executor({
        kind,
        spec,
        stage,
        documents: [
          { key: lease.run, json: specJson },
          { key: `${lease.run} ${folds.length}`, json: JSON.stringify(stage.plan ?? null) },
        ],
        missing: indices.filter((index) => !done.has(index)),
        signal: this.#controller.signal,
        commit(index, json) {
          lease.commitUnit(index, json);
          done.set(index, json);
        },
        onWait: this.#labeller(stage),
      });
      const results = indices.map((index): unknown => JSON.parse(done.get(index) as string));
      const fold = JSON.stringify(kind.fold(spec, stage.plan, results));
      lease.commitFold(folds.length, stage.units, fold);
      folds.push(JSON.parse(fold));
    }
    const report = kind.report(spec, folds);
    lease.finish(report, kind.verdict(report));
  }

  /** Shows what a stage is waiting for beside its progress, in every process. */
  #labeller({ label }: Stage<unknown>): (reason: string | undefined) => void {
    let shown: string | undefined;
    return (reason) => {
      if (reason !== shown) this.#write(() => this.#lease.relabel(reason ? label + WAITING + reason : label));
      shown = reason;
    };
  }

  /** An owner that cannot write, as on a full disk, gives up. Its lease then runs out. */
  #write(write: () => void): void {
    try {
      write();
    } catch (error) {
      if (!(error instanceof LeaseLost)) this.#unstored ??= problemsOf(this.#lease.blame(error));
      this.abort();
    }
  }
}
