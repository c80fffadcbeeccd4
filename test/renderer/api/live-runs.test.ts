import { createORPCClient } from "@orpc/client";
import { createTanstackQueryUtils } from "@orpc/tanstack-query";
import { QueryClient } from "@tanstack/react-query";
import { expect, it } from "vitest";
import { applyChanges } from "../../../src/renderer/api/live-runs.ts";
import type { Api } from "../../../src/service/api/router.ts";
import type { Run } from "../../../src/service/runs/run.ts";

const api = createTanstackQueryUtils(createORPCClient<Api>({ call: () => Promise.reject(new Error("Not asked.")) }));
const run = (id: string, deckId: string, unitsDone = 0) => ({ id, deckId, file: "f", seat: "play", unitsDone }) as Run;

it("patches each list with the runs that belong in it, newest first", () => {
  const cache = new QueryClient();
  const [all, elves] = [api.runs.list.queryKey(), api.runs.list.queryKey({ input: { deckId: "elves" } })];
  cache.setQueryData(all, [run("b", "goblins"), run("a", "elves")]);
  cache.setQueryData(elves, [run("a", "elves")]);
  applyChanges(cache, api, { changed: [run("a", "elves", 5), run("c", "elves"), run("d", "goblins")], deleted: ["b"] });
  expect(cache.getQueryData(all)).toEqual([run("d", "goblins"), run("c", "elves"), run("a", "elves", 5)]);
  expect(cache.getQueryData(elves)).toEqual([run("c", "elves"), run("a", "elves", 5)]);
});

it("invalidates only the runs and the latest runs that a change touches", () => {
  const cache = new QueryClient();
  const get = (id: string) => api.runs.get.queryKey({ input: { id } });
  const latest = (deckId: string) => api.runs.latest.queryKey({ input: { deckId, file: "f", seat: "play" } });
  const shown = { a: get("a"), b: get("b"), old: latest("elves"), gone: latest("goblins"), c: latest("faeries") };
  for (const [id, key] of Object.entries(shown)) cache.setQueryData<unknown>([...key], { run: { id } });
  applyChanges(cache, api, { changed: [run("a", "elves")], deleted: ["gone"] });
  const stale = Object.entries(shown).filter(([, key]) => cache.getQueryState(key)?.isInvalidated);
  expect(stale.map(([id]) => id)).toEqual(["a", "old", "gone"]);
});
