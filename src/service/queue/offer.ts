import { Refusal } from "../../core/refusal.ts";
import type { StageWork } from "../runs/executor.ts";
import { randomId } from "../runs/lease.ts";
import { Setback } from "../runs/run.ts";
import type { Reply, UnitJob } from "./protocol.ts";

/** One stage on a queue: which of its units are out, and which are still to go. */
export class Offer {
  readonly work: StageWork;
  /** The id of its plan's document, and so of the offer. */
  readonly plan: string = randomId();
  readonly #ids: Pick<UnitJob, "coordinator" | "spec">;
  readonly #out = new Set<number>();
  /** Out, but without a job at the last look. */
  #unseen = new Set<number>();
  #next = 0;

  constructor(work: StageWork, ids: Pick<UnitJob, "coordinator" | "spec">) {
    this.work = work;
    this.#ids = ids;
  }

  get out(): number[] {
    return [...this.#out];
  }

  get complete(): boolean {
    return this.#out.size === 0 && this.#next === this.work.missing.length;
  }

  jobId(index: number): string {
    return `${this.plan}-${index}`;
  }

  job(index: number): UnitJob {
    const { name, engineVersion } = this.work.kind;
    return { ...this.#ids, kind: name, engineVersion, plan: this.plan, index };
  }

  /** The units to send so that `share` are out. */
  topUp(share: number): number[] {
    const more = this.work.missing.slice(this.#next, this.#next + Math.max(0, share - this.#out.size));
    this.#next += more.length;
    for (const index of more) this.#out.add(index);
    return more;
  }

  /** Of the units that have no job, those to send again. At a first look, a unit's reply may be on its way. */
  lost(jobless: readonly number[]): number[] {
    const again = jobless.filter((index) => this.#unseen.has(index) && this.#out.has(index));
    this.#unseen = new Set(jobless.filter((index) => !this.#unseen.has(index)));
    return again;
  }

  /** Commits a result once, however many times its unit was done. Throws what ends the run. */
  accept({ index, worker, outcome }: Reply): void {
    if (!this.#out.delete(index)) return;
    if (outcome.type === "refused") throw new Refusal(...outcome.problems);
    if (outcome.type === "failed") throw new Setback({ cause: `The worker on ${worker} gave up. ${outcome.cause}` });
    this.work.commit(index, outcome.json);
  }
}
