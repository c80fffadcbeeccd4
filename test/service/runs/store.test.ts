import { expect, it } from "vitest";
import { followChanges } from "../../../src/service/runs/changes.ts";
import { toyHost } from "./toy-host.ts";
import { toyReport } from "./toy-kind.ts";

it("lists runs newest first, by deck, file and seat", async () => {
  const { start, runs } = toyHost({ inline: true });
  const subjects = [{}, { seat: "draw" }, { file: "b.toml" }, { deckId: "goblins" }, {}];
  const [a, b, c, d, e] = subjects.map((subject) => start({ small: true }, subject).id);
  const ids = (filter = {}) => runs.store.list(filter).map(({ id }) => id);
  expect(ids()).toEqual([e, d, c, b, a]);
  expect(ids({ deckId: "elves" })).toEqual([e, c, b, a]);
  expect(ids({ deckId: "elves", file: "a.toml", seat: "play" })).toEqual([e, a]);
  expect(ids({ seat: "play", limit: 2 })).toEqual([e, d]);
});

it("finds a run by the start of its id, unless that is ambiguous", () => {
  const { start, runs } = toyHost({ inline: true });
  // More ids than there are hex digits, so two must begin alike.
  const ids = Array.from({ length: 17 }, () => start({ units: 0 }).id);
  const shared = ids.map((id) => id[0]).find((digit, at, all) => all.indexOf(digit) < at) as string;
  expect(runs.store.get(ids[0].slice(0, 10)).id).toBe(ids[0]);
  expect(() => runs.store.get(shared)).toThrow("More than one run");
  for (const id of ["", "%", "nope"]) expect(() => runs.store.get(id)).toThrow("There is no run");
});

it("follows what another process starts and deletes", async () => {
  const watcher = toyHost();
  const other = toyHost({ folder: watcher.folder, inline: true });
  await other.runs.ended(other.start({ small: true }).id);
  const changes = followChanges(watcher.runs.store);

  const run = await other.runs.ended(other.start({ small: true }).id);
  expect((await changes.next()).value).toEqual({ changed: [run], deleted: [] });
  other.runs.delete(run.id);
  expect((await changes.next()).value).toEqual({ changed: [], deleted: [run.id] });
});

it("keeps an inspection, which then outlives the engine that made it", async () => {
  const host = toyHost();
  const { id, spec } = host.start();
  await expect(host.inspector.inspect(id, 1)).rejects.toThrow("has not finished");
  await host.runs.ended(id);
  const [, second] = toyReport(spec).folds;
  expect(await host.inspector.inspect(id, 1)).toBe(second);

  const upgraded = toyHost({ folder: host.folder, engineVersion: 2 });
  expect(await upgraded.inspector.inspect(id, 1)).toBe(second);
  await expect(upgraded.inspector.inspect(id, 0)).rejects.toThrow("Another version of the engine");
  expect(upgraded.workers.started).toBe(0);
});
