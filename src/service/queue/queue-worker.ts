import { hostname } from "node:os";
import { type Job, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { Refusal } from "../../core/refusal.ts";
import { VERSION } from "../installation.ts";
import { performWithRetry } from "../runs/executor.ts";
import { randomId } from "../runs/lease.ts";
import type { ListedKind } from "../runs/run.ts";
import type { WorkerPool } from "../workers/pool.ts";
import { WorkerDied } from "../workers/worker.ts";
import type { QueueAddress } from "./address.ts";
import { briefly, connect, repeat, setbackOf } from "./connection.ts";
import { BEAT_MS, clearIfIdle, type Outcome, PREFIX, queueName, sendReply, type UnitJob, unitJob } from "./protocol.ts";
import { type Member, signIn, signOut } from "./roll.ts";
import { Shelf, UnfitDocument } from "./shelf.ts";

/** A unit whose machine has been silent this long goes to another. Units run in threads, so a long one is not silent. */
const LOCK_MS = 5000;
/** A unit that has outlived this many machines is taken to be what kills them. */
const MOST_LOSSES = 3;

export interface Shift {
  readonly address: QueueAddress;
  readonly kinds: readonly ListedKind[];
  readonly pool: WorkerPool;
  readonly threads: number;
  /** A line for the log. It never holds the password. */
  onNews(line: string): void;
}

/** Does units from a queue. It reads no file: all that a unit needs comes with it. */
export class QueueWorker {
  readonly #shift: Shift;
  readonly #redis: Redis;
  readonly #shelf: Shelf;
  readonly #worker: Worker;
  readonly #member: Member;
  readonly #closing = new AbortController();
  #lastNews = "";
  #unitsDone = 0;

  private constructor(shift: Shift, redis: Redis) {
    const { kinds, threads, address } = shift;
    this.#shift = shift;
    this.#redis = redis;
    this.#shelf = new Shelf(redis);
    this.#member = { id: randomId(), name: hostname(), threads, version: VERSION, queue: queueName(kinds) };
    this.#worker = new Worker(this.#member.queue, (job: Job) => this.#take(job), {
      connection: redis,
      prefix: PREFIX,
      concurrency: threads,
      lockDuration: LOCK_MS,
      stalledInterval: 2 * BEAT_MS,
      // BullMQ would fail the job unheard, and the coordinator would offer it again.
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      removeOnComplete: { count: 0 },
      removeOnFail: { count: 0 },
      runRetryDelay: BEAT_MS,
    });
    // These are lost connections and lost locks, which the coordinator makes good. A refused command fails `#beat` too.
    this.#worker.on("error", () => {});
    redis.on("close", () => this.#tell(`The queue at ${address.url} is out of reach. Trying again.`));
    redis.on("ready", () => this.#tell("The queue is back."));
  }

  /** Refuses a server that does not let it in. */
  static async start(shift: Shift): Promise<QueueWorker> {
    const worker = new QueueWorker(shift, await connect(shift.address));
    const explain = (error: unknown): Refusal => setbackOf(error, shift.address);
    await worker.#beat().catch(async (error: unknown) => {
      await worker.close();
      throw explain(error);
    });
    const beat = (): Promise<void> => worker.#beat().catch((error: unknown) => worker.#tell(explain(error).message));
    void repeat(beat, BEAT_MS, worker.#closing.signal);
    return worker;
  }

  get unitsDone(): number {
    return this.#unitsDone;
  }

  /** Drops the units in progress, which their coordinators then offer to others. */
  async close(): Promise<void> {
    this.#closing.abort();
    const closed = this.#worker.close(this.#redis.status !== "ready");
    this.#shelf.dropAll();
    const leave = async (): Promise<void> => {
      await Promise.all([signOut(this.#redis, this.#member), closed]);
      await clearIfIdle(this.#redis, this.#worker);
    };
    await briefly(this.#redis, leave());
    this.#redis.disconnect();
  }

  #tell(line: string): void {
    if (line !== this.#lastNews && !this.#closing.signal.aborted) this.#shift.onNews(line);
    this.#lastNews = line;
  }

  async #beat(): Promise<void> {
    await Promise.all([
      signIn(this.#redis, this.#member),
      this.#shelf.dropWithdrawn(),
      clearIfIdle(this.#redis, this.#worker),
    ]);
  }

  async #take({ data, stalledCounter }: Job): Promise<void> {
    const job = unitJob.safeParse(data).data;
    if (!job) return this.#tell("Dropped a job that is not one of Foretell's units.");
    if (this.#closing.signal.aborted) return;
    const cause = this.#objection(job, stalledCounter);
    const outcome: Outcome | undefined = cause ? { type: "failed", cause } : await this.#perform(job);
    if (!outcome) return;
    if (outcome.type === "failed") this.#tell(`Gave up a unit. ${outcome.cause}`);
    if (outcome.type === "done") this.#unitsDone++;
    const { coordinator, plan, index } = job;
    await sendReply(this.#redis, coordinator, { plan, index, worker: this.#member.name, outcome });
  }

  #objection({ kind, engineVersion }: UnitJob, losses: number): string | undefined {
    const own = this.#shift.kinds.find(({ name }) => name === kind)?.engineVersion;
    if (own !== engineVersion) {
      const has = own === undefined ? "no such engine" : `version ${own}`;
      return `The unit needs version ${engineVersion} of the "${kind}" engine, and Foretell ${VERSION} has ${has}.`;
    }
    if (losses >= MOST_LOSSES) return `${losses} machines in a row were lost while they worked on the same unit.`;
  }

  /** Nothing if the unit is no longer wanted. */
  async #perform({ kind, index, ...ids }: UnitJob): Promise<Outcome | undefined> {
    const shelved = [this.#shelf.get(ids.spec), this.#shelf.get(ids.plan)];
    const signal = shelved[1].withdrawn;
    try {
      const [spec, plan] = await Promise.all(shelved.map(({ document }) => document));
      if (!spec || !plan) return undefined;
      const task = { type: "unit", kind, index } as const;
      return {
        type: "done",
        json: await performWithRetry(this.#shift.pool, { task, documents: [spec, plan], signal }),
      };
    } catch (error) {
      if (error instanceof UnfitDocument) return { type: "failed", cause: error.message };
      if (signal.aborted) return undefined;
      if (error instanceof Refusal) return { type: "refused", problems: error.problems };
      const what = error instanceof WorkerDied ? "Two threads in a row died on the same unit" : "The engine met a bug";
      return { type: "failed", cause: `${what} (${(error as Error).message}).` };
    }
  }
}
