import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../../src/core/odds/spec.ts";
import { compareRuns } from "../../../src/core/runs/compare.ts";
import { printComparison } from "../../../src/core/runs/print-comparison.ts";
import { exact, finishedRun, sampled } from "./finished-run.ts";

const compare = (before, after) => compareRuns(finishedRun({ criteria: before }), finishedRun({ criteria: after }));

test("questions are matched by name, in whatever order", () => {
  const { criteria } = compare(
    [exact("a", 0.5), exact("gone", 0.1), exact("b", 0.75)],
    [exact("b", 0.5), exact("new", 0.2), exact("a", 0.75)],
  );
  expect(criteria.map(({ name, difference }) => [name, difference?.value, difference?.direction])).toEqual([
    ["a", 0.25, "up"],
    ["gone", undefined, undefined],
    ["b", -0.25, "down"],
    ["new", undefined, undefined],
  ]);
  expect(criteria[1].after).toBeUndefined();
  expect(criteria[3].before).toBeUndefined();
});

test("exact figures that differ only by rounding are the same", () => {
  expect(compare([exact("a", 0.1 + 0.2)], [exact("a", 0.3)]).criteria[0].difference).toEqual({
    value: 0,
    method: "exact",
    direction: "same",
  });
});

// The interval is the textbook one for 56 of 70 against 48 of 80.
test("two sampled figures get Newcombe's interval", () => {
  const { difference } = compare([sampled("a", 48, 80)], [sampled("a", 56, 70)]).criteria[0];
  expect(difference?.interval?.map((end) => end.toFixed(4))).toEqual(["0.0524", "0.3339"]);
  expect(difference).toMatchObject({ method: "sampled", direction: "up" });
});

test("against an exact figure, a sampled one keeps its own margins and may be unclear", () => {
  const estimate = sampled("a", 510, 1000);
  const { difference } = compare([exact("a", 0.5)], [estimate]).criteria[0];
  expect(difference?.direction).toBe("unclear");
  expect(difference?.interval).toEqual(estimate.interval?.map((end) => expect.closeTo(end - 0.5, 12)));
});

test("a question that changed under its name is flagged, and a changed target is not", () => {
  const expectations = [{ name: "e", mean: 1, distribution: [0, 1], method: "exact" as const }];
  const before = finishedRun({ criteria: [exact("a", 0.5)], expectations });
  const moved = compareRuns(before, finishedRun({ criteria: [exact("a", 0.6)], expectations, turn: 4 }));
  expect([moved.criteria[0].redefined, moved.expectations[0].redefined]).toEqual([true, true]);
  const source = { file: "c.toml", text: before.spec.source.text.replace("require", "at_least = 0.9\nrequire") };
  expect(compareRuns(before, { ...before, spec: { ...before.spec, source } }).criteria[0].redefined).toBe(false);
});

test("it lists the settings and the cards that changed, and prints them", () => {
  const library = [
    { name: "Forest", qty: 10 },
    { name: "Forest", qty: 10 },
    { name: "Shock", qty: 4 },
  ];
  const before = finishedRun({ criteria: [exact("a", 0.5)], spec: { library } });
  const after = finishedRun({
    criteria: [exact("a", 0.50001)],
    spec: {
      library: [
        { name: "Forest", qty: 20 },
        { name: "Opt", qty: 4 },
      ],
      settings: { ...DEFAULT_SETTINGS, onTheDraw: true },
    },
  });
  expect(printComparison(compareRuns(before, after)).split("\n").slice(2)).toEqual([
    "Inputs that changed",
    "  Seat: On the play → On the draw",
    "  Opt: 0 → 4",
    "  Shock: 4 → 0",
    "",
    "a: 50.0% → 50.0% (+<0.1 pts, exact)",
  ]);
});
