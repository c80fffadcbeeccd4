import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { type Problem, Refusal } from "../../core/refusal.ts";
import { cardsFolder, cardsStamp } from "../custom-cards/card-files.ts";
import type { Home } from "../home.ts";
import { type CardIndex, openIndex } from "./card-index.ts";

import type { About } from "./index-format.ts";

/** `identity` changes whenever the file or a custom card does, and with it anything that was worked out from the cards. */
export type IndexStatus = { readonly identity: string } & (
  | { readonly state: "ready"; readonly about: About }
  | { readonly state: "unreadable"; readonly problems: readonly Problem[] }
);

/** Windows will not let a sync replace a file that is open, so an idle service lets go of it. */
const IDLE_MS = 10_000;

/** The home's index as it is now, whichever process last synced it. */
export class CurrentIndex {
  readonly #home: Home;
  #open?: { readonly index: CardIndex; readonly identity: string; readonly idle: NodeJS.Timeout };
  #status?: IndexStatus;
  #customStamp?: string;

  constructor(home: Home) {
    this.#home = home;
  }

  /** Ask again after an `await`, since the index returned is closed once it is replaced or idle. */
  get(): CardIndex {
    const identity = this.#identity();
    if (this.#open?.identity !== identity) {
      this.close();
      this.#open = { index: openIndex(this.#home), identity, idle: setTimeout(() => this.close(), IDLE_MS).unref() };
    }
    this.#open.idle.refresh();
    return this.#open.index;
  }

  /** Cheap enough to poll, and polling does not keep the file open. */
  status(): IndexStatus {
    const identity = this.#identity();
    if (this.#status?.identity === identity) return this.#status;
    try {
      this.#status = { identity, state: "ready", about: this.get().about };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#status = { identity, state: "unreadable", problems: error.problems };
    }
    return this.#status;
  }

  #identity(): string {
    const stats = statSync(this.#home.indexFile, { throwIfNoEntry: false });
    return (stats ? `${stats.ino}-${stats.mtimeMs}-${stats.size}` : "starter") + this.#custom();
  }

  /** Looked at once until the next `await`, since a loop may ask for the index with every card. */
  #custom(): string {
    if (this.#customStamp === undefined) {
      const stamp = cardsStamp(cardsFolder(this.#home));
      this.#customStamp = stamp && `-${createHash("sha256").update(stamp).digest("hex").slice(0, 16)}`;
      queueMicrotask(() => this.lookAgain());
    }
    return this.#customStamp;
  }

  /** For whoever has just written a custom card. */
  lookAgain(): void {
    this.#customStamp = undefined;
  }

  close(): void {
    clearTimeout(this.#open?.idle);
    this.#open?.index.close();
    this.#open = undefined;
  }
}
