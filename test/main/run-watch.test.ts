import { expect, it } from "vitest";
import { RunWatch } from "../../src/main/run-watch.ts";
import type { Run } from "../../src/service/runs/run.ts";

function watching() {
  const watch = new RunWatch();
  const see = (second: number, ...runs: Partial<Run>[]) => {
    const base = { id: "a", deckName: "Burn", status: "running", units: 4, unitsDone: 1, elapsedMs: 0, problems: [] };
    return watch.take({ changed: runs.map((run) => ({ ...base, ...run }) as Run), deleted: [] }, 1000 * second);
  };
  return { watch, see };
}

const LONG = { status: "done", elapsedMs: 60_000 } as const;

it("is busy while a run goes, and gives a long one's verdict once", () => {
  const { watch, see } = watching();
  expect([see(0, {}), watch.isBusy, watch.progress]).toEqual([undefined, true, 0.25]);
  expect(see(60, { ...LONG, verdict: { asserted: 3, failed: 1, method: "sampled" } })).toEqual({
    title: "Burn: the run is done",
    body: "2 of 3 passed.",
    path: "/runs/a",
  });
  expect([watch.isBusy, see(61, LONG)]).toEqual([false, undefined]);
});

it("says why a long run failed", () => {
  const { see } = watching();
  see(0, {});
  expect(see(60, { ...LONG, status: "failed", problems: [{ cause: "The disk is full." }] })).toMatchObject({
    title: "Burn: the run failed",
    body: "The disk is full.",
  });
});

it("says nothing of a short run, or of one that was stopped or deleted", () => {
  const { watch, see } = watching();
  see(100, {}, { id: "b" }, { id: "c" });
  expect(see(101, { id: "b", status: "done", elapsedMs: 1000 })).toBeUndefined();
  expect(watch.take({ changed: [], deleted: ["c"] }, 102_000)).toBeUndefined();
  expect([see(160, { ...LONG, status: "stopped" }), watch.isBusy]).toEqual([undefined, false]);
});

it("tells of a batch of long runs at the first and at the last, and of short ones at the last", () => {
  const titles = (elapsedMs: number) => {
    const { see } = watching();
    see(0, { id: "0" });
    return [1, 2, 3, 4].map((n) => {
      const next = n < 4 ? [{ id: `${n}` }] : [];
      return see((n * elapsedMs) / 1000, { id: `${n - 1}`, status: "done", elapsedMs }, ...next)?.title;
    });
  };
  expect(titles(60_000)).toEqual(["Burn: the run is done", undefined, undefined, "Runs have ended"]);
  expect(titles(5000)).toEqual([undefined, undefined, undefined, "Runs have ended"]);
});
