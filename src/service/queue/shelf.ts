import { setMaxListeners } from "node:events";
import type { Redis } from "ioredis";
import type { Document } from "../workers/protocol.ts";
import { documentKey, isJson, MAX_DOCUMENT_BYTES } from "./protocol.ts";

export interface Shelved {
  /** Nothing if it has been withdrawn. Rejects if it is not fit to use. */
  readonly document: Promise<Document | undefined>;
  /** Aborted once it is no longer in Redis. */
  readonly withdrawn: AbortSignal;
}

export class UnfitDocument extends Error {
  override readonly name = "UnfitDocument";
}

/** A worker's copies of specs and plans. Each is fetched once, and kept for as long as its coordinator keeps it. */
export class Shelf {
  readonly #redis: Redis;
  readonly #held = new Map<string, Shelved & { readonly controller: AbortController }>();

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  get(id: string): Shelved {
    let held = this.#held.get(id);
    if (!held) {
      const controller = new AbortController();
      // One listener for each thread.
      setMaxListeners(0, controller.signal);
      held = { document: this.#fetch(id), withdrawn: controller.signal, controller };
      this.#held.set(id, held);
    }
    return held;
  }

  async dropWithdrawn(): Promise<void> {
    const check = async (id: string): Promise<void> => {
      if (!(await this.#redis.exists(documentKey(id)))) this.#drop(id);
    };
    await Promise.all([...this.#held.keys()].map(check));
  }

  dropAll(): void {
    for (const id of this.#held.keys()) this.#drop(id);
  }

  #drop(id: string): void {
    this.#held.get(id)?.controller.abort();
    this.#held.delete(id);
  }

  async #fetch(id: string): Promise<Document | undefined> {
    const key = documentKey(id);
    let json: string | null = null;
    try {
      if ((await this.#redis.strlen(key)) > MAX_DOCUMENT_BYTES) {
        throw new UnfitDocument(`The run's spec or plan is larger than ${MAX_DOCUMENT_BYTES / 1e6} MB.`);
      }
      json = await this.#redis.get(key);
    } finally {
      // It may be back by the next job, as it is after a restart of the server.
      if (json === null) this.#drop(id);
    }
    if (json !== null && !isJson(json)) throw new UnfitDocument("The run's spec or plan is not JSON.");
    return json === null ? undefined : { key: id, json };
  }
}
