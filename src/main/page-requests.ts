import { EventEmitter, once } from "node:events";
import type { PageRequest } from "../service/api/desktop.ts";

/** Holds each request until a page takes it, since a file can be opened before there is a window. */
export class PageRequests {
  readonly #waiting: PageRequest[] = [];
  readonly #events = new EventEmitter();
  #followers = 0;

  send(request: PageRequest): void {
    this.#waiting.push(request);
    this.#events.emit("request");
  }

  /** Only the newest follower is served, as a reloaded page's predecessor may not be known to have gone. */
  async *follow(signal?: AbortSignal): AsyncGenerator<PageRequest> {
    const follower = ++this.#followers;
    while (follower === this.#followers && !signal?.aborted) {
      const request = this.#waiting.shift();
      if (request) yield request;
      else await once(this.#events, "request", { signal });
    }
  }
}
