import { setTimeout as sleep } from "node:timers/promises";
import type { RunChanges } from "./run.ts";
import type { RunStore } from "./store.ts";

/** Other processes write to the store too, and SQLite tells nobody. Looking is one indexed read. */
const POLL_MS = 80;

/** Yields whatever any process does to any run from this call on. */
export function followChanges(store: RunStore, signal?: AbortSignal): AsyncGenerator<RunChanges> {
  return changesAfter(store.revision(), store, signal);
}

async function* changesAfter(start: number, store: RunStore, signal?: AbortSignal): AsyncGenerator<RunChanges> {
  for (let seen = start; ; ) {
    await sleep(POLL_MS, undefined, { signal });
    const revision = store.revision();
    if (revision !== seen) yield store.changesSince(seen);
    seen = revision;
  }
}
