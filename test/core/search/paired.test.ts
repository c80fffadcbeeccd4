import { expect, test } from "vitest";
import { pairedDifference } from "../../../src/core/search/paired.ts";

const games = (...runs: [string, number][]) => runs.flatMap(([finding, count]) => Array(count).fill(finding));

test("only games that differ count, which is what pairing gains", () => {
  const { value, interval, direction } = pairedDifference(
    games(["met", 50], ["missed", 50]),
    games(["met", 58], ["missed", 42]),
  );
  expect([value, direction]).toEqual([0.08, "up"]);
  expect(interval.map((bound) => bound.toFixed(3))).toEqual(["0.023", "0.134"]);
});

test("games that all agree still leave some doubt", () => {
  const same = games(["met", 10]);
  expect(pairedDifference(same, same)).toMatchObject({ value: 0, direction: "unclear" });
  expect(pairedDifference(same, same).interval[1]).toBeGreaterThan(0.1);
});

test("a game that was cut short could have gone either way", () => {
  const after = games(["met", 58], ["missed", 42]);
  expect(pairedDifference(games(["met", 50], ["unknown", 8], ["missed", 42]), after).direction).toBe("unclear");
});
