import { expect, test } from "vitest";
import { sortRows } from "../../../src/renderer/components/sort-rows.ts";

test("text sorts as people read it", () => {
  expect(sortRows(["deck 10", "Zoo", "Deck 2", "Éowyn"], (name) => name, false)).toEqual([
    "Deck 2",
    "deck 10",
    "Éowyn",
    "Zoo",
  ]);
});

test("ties keep their order and gaps come last, in both directions", () => {
  const rows = [
    ["a", undefined],
    ["b", 2],
    ["c", 1],
    ["d", 2],
  ] as const;
  const order = (descending: boolean) =>
    sortRows(rows, (row) => row[1], descending)
      .map((row) => row[0])
      .join("");
  expect([order(false), order(true)]).toEqual(["cbda", "bdca"]);
});
