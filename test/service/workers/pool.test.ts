import { join } from "node:path";
import { expect, it } from "vitest";
import { Refusal } from "../../../src/core/refusal.ts";
import { toyHost, until } from "../runs/toy-host.ts";
import { logged } from "../runs/toy-kind.ts";

const counting = (input: object) => ({ type: "job", name: "count", input }) as const;

it("passes on a job's progress and result, and then ends its worker", async () => {
  const { pool, workers } = toyHost();
  const seen: unknown[] = [];
  expect(await pool.perform({ task: counting({ to: 3 }), onProgress: (count) => seen.push(count) })).toBe('"counted"');
  expect(seen).toEqual([1, 2, 3]);
  await until(() => workers.alive === 0);
});

it("passes on a job's refusal as a refusal", async () => {
  const refusal = new Refusal({ cause: "Cannot count down." });
  await expect(toyHost().pool.perform({ task: counting({ to: -1 }) })).rejects.toEqual(refusal);
});

it.each([
  { deaf: false, left: ["tidied"] },
  { deaf: true, left: [] },
])("cancels a job, by force if it does not listen (deaf: $deaf)", async ({ deaf, left }) => {
  const { pool, folder, workers } = toyHost();
  const log = join(folder, "job");
  const cancel = new AbortController();
  const job = pool.perform({
    task: counting({ to: 1, log, deaf }),
    signal: cancel.signal,
    onProgress: () => cancel.abort(),
  });
  await expect(job).rejects.toMatchObject({ name: "AbortError" });
  await until(() => workers.alive === 0);
  expect(logged(log)).toEqual(left);
});
