import type { Run, RunChanges } from "../service/runs/run.ts";

/** Anything shorter was watched to its end. */
const LONG_MS = 15_000;
/** While work goes on, as in a batch, news comes no more often than this. */
const QUIET_MS = 300_000;

export interface Notice {
  readonly title: string;
  readonly body: string;
  /** The screen that a click opens. */
  readonly path: string;
}

function outcomeOf({ status, verdict, problems }: Run): string {
  if (status === "failed") return problems[0]?.cause ?? "Open it to see why.";
  if (!verdict?.asserted) return "Its results are ready.";
  return `${verdict.asserted - verdict.failed} of ${verdict.asserted} passed.`;
}

function noticeOf(ended: readonly Run[]): Notice {
  const [run, another] = ended;
  if (!another) {
    const title = `${run.deckName}: the run ${run.status === "failed" ? "failed" : "is done"}`;
    return { title, body: outcomeOf(run), path: `/runs/${run.id}` };
  }
  const failed = ended.some(({ status }) => status === "failed");
  return {
    title: "Runs have ended",
    body: failed ? "At least one failed." : "Their results are ready.",
    path: "/runs",
  };
}

/** Follows the runs of every process on this home, to tell when the machine is at work and when there is news. */
export class RunWatch {
  readonly #running = new Map<string, Run>();
  #ended: Run[] = [];
  #busySince = 0;
  #lastNotice = Number.NEGATIVE_INFINITY;

  get isBusy(): boolean {
    return this.#running.size > 0;
  }

  /** The share of the known units that are done. */
  get progress(): number {
    const sum = (field: "units" | "unitsDone"): number =>
      [...this.#running.values()].reduce((total, run) => total + run[field], 0);
    return sum("unitsDone") / Math.max(1, sum("units"));
  }

  take({ changed, deleted }: RunChanges, now: number): Notice | undefined {
    if (!this.isBusy) this.#busySince = now;
    for (const id of deleted) this.#running.delete(id);
    for (const run of changed) {
      if (run.status === "running") this.#running.set(run.id, run);
      else if (this.#running.delete(run.id) && ["done", "failed"].includes(run.status)) this.#ended.push(run);
    }
    const long = this.#ended.filter(({ elapsedMs }) => elapsedMs >= LONG_MS);
    if (this.isBusy && (long.length === 0 || now - this.#lastNotice < QUIET_MS)) return undefined;
    // Short runs are news only when there were so many that together they were long.
    const together = now - this.#busySince >= LONG_MS && changed.some((run) => this.#ended.includes(run));
    const news = long.length > 0 ? long : together ? this.#ended : [];
    this.#ended = [];
    if (news.length === 0) return undefined;
    this.#lastNotice = now;
    return noticeOf(news);
  }
}
