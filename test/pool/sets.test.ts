import { expect, test } from "vitest";
import { standardSets } from "../../bench/set-coverage.ts";

const SETS = standardSets();

test.each(["FDN", "HOB"])("the engine plays 90%% of the commons and uncommons of %s, and 75%% of its rares", (code) => {
  const { low, high } = SETS.find((set) => set.code === code);
  expect(low.played).toBeGreaterThanOrEqual(0.9);
  expect(high.played).toBeGreaterThanOrEqual(0.75);
});

test("the engine plays 80% of every Standard set", () => {
  expect(SETS.length).toBeGreaterThanOrEqual(18);
  expect(SETS.filter(({ all }) => all.played < 0.8)).toEqual([]);
});
