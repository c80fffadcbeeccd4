import { statSync } from "node:fs";
import type { Home } from "../home.ts";
import { type CardIndex, openIndex } from "./card-index.ts";

/** Windows will not let a sync replace a file that is open, so an idle service lets go of it. */
const IDLE_MS = 10_000;

/** The home's index as it is now, whichever process last synced it. */
export class CurrentIndex {
  readonly #home: Home;
  #open?: { readonly index: CardIndex; readonly identity: string; readonly idle: NodeJS.Timeout };

  constructor(home: Home) {
    this.#home = home;
  }

  /** Ask again after an `await`, since the index returned is closed once it is replaced or idle. */
  get(): CardIndex {
    const identity = this.identity();
    if (this.#open?.identity !== identity) {
      this.close();
      this.#open = { index: openIndex(this.#home), identity, idle: setTimeout(() => this.close(), IDLE_MS).unref() };
    }
    this.#open.idle.refresh();
    return this.#open.index;
  }

  /** Changes when the file does. */
  identity(): string {
    const stats = statSync(this.#home.indexFile, { throwIfNoEntry: false });
    return stats ? `${stats.ino}-${stats.mtimeMs}-${stats.size}` : "starter";
  }

  close(): void {
    clearTimeout(this.#open?.idle);
    this.#open?.index.close();
    this.#open = undefined;
  }
}
