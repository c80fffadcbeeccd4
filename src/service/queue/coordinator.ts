import { setImmediate } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { StageWork } from "../runs/executor.ts";
import { randomId } from "../runs/lease.ts";
import type { ListedKind } from "../runs/run.ts";
import type { QueueAddress } from "./address.ts";
import { briefly, connect, repeat, setbackOf } from "./connection.ts";
import { Offer } from "./offer.ts";
import {
  BEAT_MS,
  clearIfIdle,
  documentKey,
  EXPIRY_MS,
  PREFIX,
  parseJson,
  queueName,
  repliesKey,
  reply,
} from "./protocol.ts";
import { callRoll, type Machine } from "./roll.ts";

/** Units on offer for each thread, so that none waits for this process between two of them. */
const UNITS_PER_THREAD = 8;
const REPLIES_AT_ONCE = 200;
const LISTEN_SECONDS = 5;

interface Open {
  readonly offer: Offer;
  end(error?: unknown): void;
}

/**
 * Shares units out among the workers on a queue. Only this process knows what is still to do: it offers again whatever
 * Redis or a worker has lost, so the server needs no persistence.
 */
export class Coordinator {
  readonly #address: QueueAddress;
  readonly #redis: Redis;
  readonly #listener: Redis;
  readonly #queue: Queue;
  readonly #onWait?: (reason: string | undefined) => void;
  readonly #id = randomId();
  readonly #closing = new AbortController();
  /** By the id of the plan. */
  readonly #open = new Map<string, Open>();
  /** The JSON of what should be in Redis, by id. */
  readonly #documents = new Map<string, string>();
  /** The id of each run's spec, by the signal that ends the run. */
  readonly #specs = new WeakMap<AbortSignal, string>();
  #machines: readonly Machine[] = [];
  #waitingFor?: string;
  #withdrawals: Promise<unknown> = Promise.resolve();

  private constructor(address: QueueAddress, redis: Redis, name: string, onWait?: (reason?: string) => void) {
    this.#address = address;
    this.#redis = redis;
    this.#onWait = onWait;
    this.#listener = redis.duplicate().on("error", () => {});
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    this.#queue = new Queue(name, { connection: redis, prefix: PREFIX, defaultJobOptions }).on("error", () => {});
    redis.on("close", () => this.#sayWhyWaiting());
  }

  /** `onWait` hears what the units are held up by, and nothing once they move again. */
  static async open(
    address: QueueAddress,
    kinds: readonly ListedKind[],
    onWait?: (reason: string | undefined) => void,
  ): Promise<Coordinator> {
    const coordinator = new Coordinator(address, await connect(address), queueName(kinds), onWait);
    await coordinator.#start();
    return coordinator;
  }

  get machines(): readonly Machine[] {
    return this.#machines;
  }

  /** How many units the workers can do at once. */
  get threads(): number {
    return this.#machines.reduce((sum, { fits, threads }) => sum + (fits ? threads : 0), 0);
  }

  /** An `Executor`. */
  async execute(work: StageWork): Promise<void> {
    const { signal, documents } = work;
    signal.throwIfAborted();
    if (work.missing.length === 0) return;
    const offer = new Offer(work, { coordinator: this.#id, spec: this.#shareSpec(work) });
    const abort = (): void => this.#open.get(offer.plan)?.end(signal.reason);
    try {
      await new Promise<void>((resolve, reject) => {
        const end = (error?: unknown): void => {
          this.#open.delete(offer.plan);
          if (error === undefined) resolve();
          else reject(error);
        };
        this.#open.set(offer.plan, { offer, end });
        signal.addEventListener("abort", abort);
        this.#share(offer.plan, documents[1].json);
        this.#topUp();
        this.#sayWhyWaiting();
      });
    } finally {
      signal.removeEventListener("abort", abort);
      this.#withdraw(offer.plan, offer);
    }
  }

  /** End its runs first. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.#listener.disconnect();
    const tidy = async (): Promise<void> => {
      // Stages that have just been aborted withdraw first.
      await setImmediate();
      await this.#withdrawals;
      await this.#redis.del(repliesKey(this.#id));
      await clearIfIdle(this.#redis, this.#queue);
    };
    await briefly(this.#redis, tidy());
    this.#redis.disconnect();
  }

  async #start(): Promise<void> {
    try {
      await this.#queue.waitUntilReady();
      this.#machines = await callRoll(this.#redis, this.#queue.name);
    } catch (error) {
      await this.close();
      throw setbackOf(error, this.#address);
    }
    void repeat(() => this.#orFail(this.#beat()), BEAT_MS, this.#closing.signal);
    void repeat(() => this.#orFail(this.#listen()), BEAT_MS, this.#closing.signal);
  }

  /** A lost connection only delays a command. One that fails has been turned down, and would be again. */
  async #orFail(command: Promise<unknown>): Promise<void> {
    try {
      await command;
    } catch (error) {
      for (const { end } of this.#open.values()) end(setbackOf(error, this.#address));
    }
  }

  #shareSpec({ signal, documents: [spec] }: StageWork): string {
    const known = this.#specs.get(signal);
    if (known) return known;
    const id = randomId();
    this.#specs.set(signal, id);
    this.#share(id, spec.json);
    signal.addEventListener("abort", () => this.#withdraw(id));
    return id;
  }

  #share(id: string, json: string): void {
    this.#documents.set(id, json);
    void this.#orFail(this.#redis.set(documentKey(id), json, "PX", EXPIRY_MS));
  }

  /** A job that a worker has taken cannot be removed. The worker drops it when it finds the plan gone. */
  #withdraw(id: string, offer?: Offer): void {
    this.#documents.delete(id);
    const removals = offer?.out.map((index) => this.#queue.remove(offer.jobId(index))) ?? [];
    const all = [this.#withdrawals, this.#redis.del(documentKey(id)), ...removals];
    this.#withdrawals = Promise.allSettled(all).then(() => {});
  }

  /** Runs take turns, since each has an equal share of the places in the queue. */
  #topUp(): void {
    const share = Math.ceil((UNITS_PER_THREAD * Math.max(1, this.threads)) / this.#open.size);
    for (const { offer } of this.#open.values()) this.#send(offer, offer.topUp(share));
  }

  #send(offer: Offer, indices: readonly number[]): void {
    const jobs = indices.map((index) => ({
      name: "unit",
      data: offer.job(index),
      opts: { jobId: offer.jobId(index) },
    }));
    if (jobs.length > 0) void this.#orFail(this.#queue.addBulk(jobs));
  }

  async #listen(): Promise<void> {
    const key = repliesKey(this.#id);
    while (!this.#closing.signal.aborted) {
      const [first, rest] = await Promise.all([
        this.#listener.blpop(key, LISTEN_SECONDS),
        this.#listener.lpop(key, REPLIES_AT_ONCE),
      ]);
      for (const text of [...(first?.slice(1) ?? []), ...(rest ?? [])]) this.#hear(text);
      this.#topUp();
    }
  }

  /** A reply that cannot be read counts as lost. */
  #hear(text: string): void {
    const heard = parseJson(reply, text);
    const open = heard && this.#open.get(heard.plan);
    if (!heard || !open) return;
    try {
      open.offer.accept(heard);
      if (open.offer.complete) open.end();
    } catch (error) {
      open.end(error);
    }
  }

  async #beat(): Promise<void> {
    await Promise.all([...this.#documents.keys()].map((id) => this.#renew(id)));
    await Promise.all([...this.#open.values()].map(({ offer }) => this.#resendLost(offer)));
    this.#machines = await callRoll(this.#redis, this.#queue.name);
    this.#topUp();
    this.#sayWhyWaiting();
  }

  async #renew(id: string): Promise<void> {
    const renewed = await this.#redis.pexpire(documentKey(id), EXPIRY_MS);
    const json = this.#documents.get(id);
    if (!renewed && json !== undefined) this.#share(id, json);
  }

  async #resendLost(offer: Offer): Promise<void> {
    const { out } = offer;
    const found = await Promise.all(out.map((index) => this.#redis.exists(this.#queue.toKey(offer.jobId(index)))));
    if (this.#open.has(offer.plan)) this.#send(offer, offer.lost(out.filter((_, place) => !found[place])));
  }

  #holdUp(): string | undefined {
    if (this.#redis.status !== "ready") return "the queue to come back";
    if (this.threads > 0) return undefined;
    return `a worker${this.#machines.length > 0 ? " with this version of Foretell" : ""}`;
  }

  #sayWhyWaiting(): void {
    if (this.#open.size === 0) return;
    const reason = this.#holdUp();
    for (const { offer } of this.#open.values()) offer.work.onWait?.(reason);
    if (reason !== this.#waitingFor) this.#onWait?.(reason);
    this.#waitingFor = reason;
  }
}
