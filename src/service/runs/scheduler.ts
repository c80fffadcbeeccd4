import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { type Problem, Refusal } from "../../core/refusal.ts";
import { blameStorage, type Database } from "../database.ts";
import { Attempt, type Position, positionOf, problemsOf } from "./attempt.ts";
import { type Executor, neverSmall } from "./executor.ts";
import { LEASE_MS, Lease } from "./lease.ts";
import { type AnyRunKind, kindNamed, type ListedKind, loadKind, type Run, type Subject } from "./run.ts";
import { RunStore } from "./store.ts";

export interface Pace {
  /** It is one of many, so it queues with the long runs however small it is. */
  readonly bulk?: boolean;
}

/** Starts, stops and resumes runs, and owns those that this process is working on. */
export class Scheduler {
  readonly store: RunStore;
  /** How many units its executor can do at once, here or on other machines. */
  readonly threads: () => number;
  readonly #database: Database;
  readonly #kinds: readonly ListedKind[];
  readonly #executor: Executor;
  readonly #attempts = new Map<string, Attempt>();
  #unstored: readonly Problem[] = [];

  constructor(
    database: Database,
    kinds: readonly ListedKind[],
    executor: Executor,
    threads: () => number = availableParallelism,
  ) {
    this.threads = threads;
    this.store = new RunStore(database, kinds);
    this.#database = database;
    this.#kinds = kinds;
    this.#executor = executor;
  }

  /** Why runs here gave up and could not store the reason, as on a full disk. Starting or resuming one clears it. */
  get unstored(): readonly Problem[] {
    return this.#unstored;
  }

  /** For a batch that cannot write. */
  giveUpOver(error: unknown): void {
    this.#unstored = problemsOf(blameStorage(error, this.#database.name));
  }

  /** Returns the new run's id at once. A spec that cannot be planned is refused, and nothing is stored. */
  start(given: AnyRunKind | string, spec: unknown, subject: Subject, pace: Pace = {}): string {
    const kind = typeof given === "string" ? kindNamed(this.#kinds, given) : given;
    if ("load" in kind) throw new Error(`"${kind.name}" is loaded on demand, so give the kind and not its name.`);
    const position = positionOf(kind, JSON.stringify(spec));
    const lease = Lease.onNewRun(this.#database, position.kind, position.specJson, subject);
    this.#attempt(lease, position, pace);
    return lease.run;
  }

  /** Carries on with the units that are missing. Resolves once that has begun, or if the run has already finished. */
  async resume(id: string, pace: Pace = {}): Promise<void> {
    const run = await this.#outlastLease(this.store.get(id));
    if (run.finishedAt !== null || (run.status === "running" && this.#attempts.has(run.id))) return;
    if (run.outdated) {
      const cause = `Another version of the engine began run ${run.id}, so its units would not fit with this one's.`;
      throw new Refusal({ cause, remedy: "Run it again instead." });
    }
    const kind = await loadKind(this.#kinds, run.kind);
    const lease = Lease.takeOver(this.#database, run.id);
    if (!lease) throw new Refusal({ cause: `Run ${run.id} is running in another process.`, remedy: "Stop it first." });
    try {
      const spec = this.store.document(run.id, "spec") as string;
      this.#attempt(lease, positionOf(kind, spec, this.store.folds(run.id)), pace);
    } catch (error) {
      if (error instanceof Refusal) lease.fail(error.problems, true);
      throw error;
    }
  }

  /** Works on a run that any process owns. Its finished units are kept. */
  stop(id: string): void {
    this.store.stop(id);
    this.#attempts.get(id)?.abort();
  }

  delete(id: string): void {
    this.store.delete(id);
    this.#attempts.get(id)?.abort();
  }

  /** The run, once this process has no more to do with it. */
  async ended(id: string): Promise<Run> {
    const attempt = this.#attempts.get(id);
    await attempt?.ended;
    const run = this.store.get(id);
    if (!attempt?.unstored || run.finishedAt !== null) return run;
    return { ...run, status: "interrupted", problems: attempt.unstored, resumable: true };
  }

  /** Leaves this process's runs interrupted. */
  async close(): Promise<void> {
    const attempts = [...this.#attempts.values()];
    for (const attempt of attempts) attempt.abandon();
    await Promise.all(attempts.map(({ ended }) => ended));
  }

  #attempt(lease: Lease, position: Position, { bulk }: Pace): void {
    const attempt = new Attempt(lease, position, bulk ? neverSmall(this.#executor) : this.#executor);
    this.#attempts.get(lease.run)?.abort();
    this.#attempts.set(lease.run, attempt);
    this.#unstored = [];
    void attempt.ended.then(() => {
      this.#unstored = attempt.unstored ?? this.#unstored;
      if (this.#attempts.get(lease.run) === attempt) this.#attempts.delete(lease.run);
    });
  }

  /** A run that was killed a moment ago still looks alive. Its clock has stopped, though, and a live one's has not. */
  async #outlastLease(seen: Run): Promise<Run> {
    let run = seen;
    for (let waited = 0; waited <= LEASE_MS; waited += 100) {
      if (run.status !== "running" || run.elapsedMs !== seen.elapsedMs || this.#attempts.has(run.id)) break;
      await sleep(100);
      run = this.store.get(run.id);
    }
    return run;
  }
}
