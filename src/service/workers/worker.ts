import { Refusal } from "../../core/refusal.ts";
import type { Document, FromWorker, Spawn, Task, WorkerHandle } from "./protocol.ts";

/** Enough for four runs to take turns on one worker without compiling again. */
const DOCUMENTS_KEPT = 8;
/** How long a cancelled job has to tidy up before it is killed. */
const GRACE_MS = 500;

export class WorkerDied extends Error {
  override readonly name = "WorkerDied";
}

export interface Assignment {
  readonly task: Task;
  readonly documents?: readonly Document[];
  readonly signal?: AbortSignal;
  onProgress?(progress: unknown): void;
}

/** The host's end of one worker. */
export class Worker {
  readonly #handle: WorkerHandle;
  /** The keys of the documents that it holds, least recently used first. */
  readonly #held = new Set<string>();
  #listener?: (event: FromWorker | WorkerDied) => void;
  #death?: WorkerDied;

  constructor(spawn: Spawn) {
    this.#handle = spawn({ onMessage: (message) => this.#listener?.(message), onExit: (reason) => this.#die(reason) });
  }

  get alive(): boolean {
    return this.#death === undefined;
  }

  get hasWorked(): boolean {
    return this.#held.size > 0;
  }

  countHeld(documents: readonly Document[]): number {
    return documents.filter(({ key }) => this.#held.has(key)).length;
  }

  kill(): void {
    if (this.alive) this.#handle.kill();
    this.#die("killed");
  }

  /** Resolves to the result as JSON. Aborting kills the worker, since a unit in progress hears no messages. */
  async perform({ task, documents = [], signal, onProgress }: Assignment): Promise<string> {
    signal?.throwIfAborted();
    if (this.#death) throw this.#death;
    const abort = (): void => (task.type === "job" ? this.#cancel() : this.kill());
    signal?.addEventListener("abort", abort);
    try {
      return await new Promise<string>((resolve, reject) => {
        this.#listener = (event) => {
          if (event instanceof WorkerDied) reject(event);
          else if (event.type === "progress") onProgress?.(event.progress);
          else if (event.type === "done") resolve(event.json);
          else if (event.type === "refused") reject(new Refusal(...event.problems));
          else reject(Object.assign(new Error(event.message), { stack: event.stack }));
        };
        this.#share(documents);
        this.#handle.send({ type: "start", task, keys: documents.map(({ key }) => key) });
      });
    } catch (error) {
      throw signal?.aborted ? signal.reason : error;
    } finally {
      this.#listener = undefined;
      signal?.removeEventListener("abort", abort);
    }
  }

  #share(documents: readonly Document[]): void {
    for (const document of documents) {
      if (!this.#held.delete(document.key)) this.#handle.send({ type: "keep", document });
      this.#held.add(document.key);
    }
    for (const key of [...this.#held].slice(0, -DOCUMENTS_KEPT)) {
      this.#held.delete(key);
      this.#handle.send({ type: "forget", key });
    }
  }

  #cancel(): void {
    this.#handle.send({ type: "cancel" });
    setTimeout(() => this.kill(), GRACE_MS).unref();
  }

  #die(reason: string): void {
    this.#death ??= new WorkerDied(reason);
    this.#listener?.(this.#death);
  }
}
