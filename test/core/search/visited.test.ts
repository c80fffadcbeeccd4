import { expect, test } from "vitest";
import { Visited } from "../../../src/core/search/visited.ts";

test("one position stands for another only if it is as good in both scores", () => {
  const [visited, outdone] = [new Visited(), []];
  const visit = (node, ours, theirs) => visited.visit(7, 7, ours, theirs, node, (earlier) => outdone.push(earlier));
  expect([visit(0, 5, 5), visit(1, 5, 4), visit(2, 6, 4), visit(3, 6, 3), visit(4, 6, 5)]).toEqual([-1, 0, -1, 2, -1]);
  expect(outdone).toEqual([0, 2]);
});

test("keeps every key as it grows", () => {
  const visited = new Visited();
  const visitAll = (first) =>
    Array.from({ length: 3000 }, (_, key) => visited.visit(key, -key * 64, 0, 0, first + key, () => {}));
  expect(new Set(visitAll(0))).toEqual(new Set([-1]));
  expect(visitAll(5000)).toEqual([...Array(3000).keys()]);
});
