import { setTimeout as sleep } from "node:timers/promises";
import type { RunChanges } from "./run.ts";
import type { RunStore } from "./store.ts";

/** Other processes write to the store too, and SQLite tells nobody. Looking is one indexed read. */
const POLL_MS = 80;

/** Yields at once with no changes, and then whatever any process has done since the last yield. */
export async function* followChanges(store: RunStore, signal?: AbortSignal): AsyncGenerator<RunChanges> {
  let seen = store.revision();
  yield { changed: [], deleted: [] };
  while (true) {
    await sleep(POLL_MS, undefined, { signal, ref: false });
    const revision = store.revision();
    if (revision !== seen) yield store.changesSince(seen);
    seen = revision;
  }
}
