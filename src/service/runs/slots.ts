/** Lets a limited number of tasks go at once, in the order they asked. */
export class Slots {
  #size: number;
  readonly #waiting = new Set<() => void>();
  #taken = 0;

  constructor(size: number) {
    this.#size = size;
  }

  get size(): number {
    return this.#size;
  }

  /** Tasks that have begun carry on. */
  resize(size: number): void {
    this.#size = size;
    this.#admit();
  }

  /** Aborting gives up a place in the queue. It is for `task` to hear of it after that. */
  async hold<Value>(task: () => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    signal?.throwIfAborted();
    if (this.#taken < this.size) this.#taken++;
    else await this.#wait(signal);
    try {
      return await task();
    } finally {
      this.#taken--;
      this.#admit();
    }
  }

  #admit(): void {
    for (const next of this.#waiting) {
      if (this.#taken >= this.#size) return;
      this.#taken++;
      next();
    }
  }

  #wait(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.delete(leave);
        signal?.removeEventListener("abort", giveUp);
        resolve();
      };
      const giveUp = (): void => {
        reject(signal?.reason);
        leave();
      };
      this.#waiting.add(leave);
      signal?.addEventListener("abort", giveUp);
    });
  }
}
