import { expect, it } from "vitest";
import { Inspector } from "../../../src/service/runs/inspector.ts";
import { toyHost, until } from "./toy-host.ts";

it("holds a request up only behind its own lane, and kills one that is unwanted for another topic's sake", async () => {
  const host = toyHost({ inline: true });
  const { id } = host.start({ small: true });
  await host.runs.ended(id);
  const begun = [];
  const perform = ({ task, signal }) =>
    new Promise((resolve, reject) => {
      begun.push({ request: task.request, signal, finish: () => resolve("true") });
      signal.addEventListener("abort", () => reject(signal.reason));
    });
  const inspector = new Inspector(host.runs.store, { perform });
  const left = new AbortController();
  const first = inspector.explore(id, "first", { name: "slow", topic: "a" }, left.signal).catch(() => "killed");
  left.abort();
  const second = inspector.explore(id, "second", { name: "slow", topic: "a" }, left.signal).catch(() => "dropped");
  void inspector.explore(id, "quick", { name: "quick", topic: "b" });
  expect(await second).toBe("dropped");
  expect(begun.map(({ request, signal }) => [request, signal.aborted])).toEqual([
    ["first", false],
    ["quick", false],
  ]);

  const third = inspector.explore(id, "third", { name: "slow", topic: "b" });
  expect(await first).toBe("killed");
  (await until(() => begun[2])).finish();
  expect(await third).toBe(true);
});
