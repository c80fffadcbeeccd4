import { setImmediate } from "node:timers/promises";

const SLICE_MS = 4;

/** Maps a few items at a time, so that a host with a window to serve is never kept from it for long. */
export async function inSlices<Item, Result>(items: Iterable<Item>, work: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  let since = performance.now();
  for (const item of items) {
    results.push(work(item));
    if (performance.now() - since < SLICE_MS) continue;
    await setImmediate();
    since = performance.now();
  }
  return results;
}
