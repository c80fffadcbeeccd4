import { expect, it, vi } from "vitest";
import { layOut } from "../../../src/renderer/explorer/layout.ts";
import { madeUpGame } from "./made-up-game.ts";

const ENDLESS = { children: () => 3 };

it("loads only the line, follows it by the arrows, and closes a node that was only looked at", async () => {
  const { tree, root, asked, at } = await madeUpGame(ENDLESS, [2, 0]);
  expect(asked).toEqual(["", "2"]);
  await tree.walk("on");
  expect(at().path).toEqual([2]);
  await tree.walk("up");
  expect([at().path, layOut(root).nodes.length]).toEqual([[0], 10]);
  await tree.walk("down");
  await tree.walk("back");
  expect([at(), layOut(root).nodes.length]).toEqual([root, 7]);
  expect(asked).toEqual(["", "2", "0"]);
});

it("expands by levels or up to a number of nodes, and collapses to the line", async () => {
  const { tree, root } = await madeUpGame(ENDLESS, [1]);
  await tree.expand(root, 2, 5000);
  expect(layOut(root).nodes).toHaveLength(13);
  await tree.expand(root, Number.POSITIVE_INFINITY, 3000);
  expect(layOut(root).nodes).toHaveLength(3013);
  tree.collapse();
  expect(layOut(root).nodes).toHaveLength(7);
});

it("plays on along a win that was found off the line, and back through a line made by hand", async () => {
  const { tree, root, at } = await madeUpGame(ENDLESS, [1]);
  tree.learn(root, [{ finding: "missed" }, { finding: "met", line: [1] }, { finding: "met", line: [2, 2, 1] }]);
  await tree.reveal([2]);
  await tree.walk("on");
  expect(at().path).toEqual([2, 2]);
  await tree.reveal([0, 1]);
  tree.rewind();
  expect(tree.guideThrough(at())).toEqual([0, 1]);
});

it("is usable before the search's own account comes, and then takes it in", async () => {
  const { promise: retraced, resolve } = Promise.withResolvers();
  const visits = (paths) =>
    retraced.then(() =>
      paths.map((path) => [0, 1, 2].map((index) => ({ kind: "explored", states: 10 * path.length + index }))),
    );
  const { tree, at } = await madeUpGame(ENDLESS, [1], { visits });
  await tree.reveal([0, 2]);
  expect([at().visit, tree.store.getState().awaitingVisits]).toEqual([undefined, true]);
  resolve(undefined);
  await vi.waitUntil(() => !tree.store.getState().awaitingVisits, { interval: 1 });
  expect(at().visit.states).toBe(12);
});
