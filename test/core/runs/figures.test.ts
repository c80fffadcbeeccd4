import fc from "fast-check";
import { expect, test } from "vitest";
import { placesFor, printTarget, printVerdict } from "../../../src/core/runs/answers.ts";
import { printMean, printPercent, printPercentRange, printRange } from "../../../src/core/runs/figures.ts";
import { wilson } from "../../../src/core/runs/wilson.ts";
import { exact } from "./finished-run.ts";

test.each([
  [0, "0%"],
  [1e-15, "<0.1%"],
  [0.00049, "<0.1%"],
  [0.0006, "0.1%"],
  [0.4321, "43.2%"],
  [0.9994, "99.9%"],
  [0.9996, ">99.9%"],
  [1 - 1e-15, ">99.9%"],
  [1, "100%"],
])("a share of %d reads %s", (share, text) => {
  expect(printPercent(share)).toBe(text);
});

test("a mean above zero never reads as zero", () => {
  expect([0, 0.001, 2.456].map(printMean)).toEqual(["0.00", "<0.01", "2.46"]);
});

test("a printed interval holds the true one, and is no wider than it must be", () => {
  const share = fc.integer({ min: 0, max: 1e6 }).map((n) => n / 1e6);
  const holds = fc.property(share, share, (a, b) => {
    const [low, high] = [Math.min(a, b), Math.max(a, b)];
    const [from, to] = printPercentRange([low, high]).split("–").map(Number.parseFloat);
    for (const slack of [low * 100 - from, to - high * 100]) {
      expect(slack).toBeGreaterThan(-1e-9);
      expect(slack).toBeLessThan(0.1);
    }
  });
  fc.assert(holds, { seed: 1 });
  expect(printRange([-0.26, 0.14], 1)).toBe("−0.3 to 0.2");
});

test.each([
  [0.8512, 0.8, "85.1%"],
  [0.8, 0.8, "80.0%"],
  [0.79996, 0.8, "79.996%"],
  [0.8003, 0.8, "80.03%"],
  [0.3334, 0.3333, "33.34%"],
  [0.99999999, 1, ">99.9%"],
])("%d against a target of %d reads %s", (probability, at_least, text) => {
  expect(printPercent(probability, placesFor(exact("a", probability, { at_least })))).toBe(text);
});

test("targets and verdicts are put into words", () => {
  const bounds = [{}, { at_least: 0.57 }, { at_most: 0.075 }, { at_least: 0, at_most: 0.5 }];
  expect(bounds.map((bound) => printTarget(exact("a", 0.5, bound)))).toEqual([
    undefined,
    "at least 57%",
    "at most 7.5%",
    "0% to 50%",
  ]);
  expect(printVerdict({ asserted: 0, failed: 0 })).toBe("No targets set");
  expect(printVerdict({ asserted: 3, failed: 0 })).toBe("All 3 targets met");
  expect(printVerdict({ asserted: 3, failed: 1 })).toBe("1 of 3 targets missed");
});

test("keeps a certain or an impossible rate inside its own interval", () => {
  for (let trials = 1; trials <= 50; trials++) expect([wilson(0, trials)[0], wilson(1, trials)[1]]).toEqual([0, 1]);
});
