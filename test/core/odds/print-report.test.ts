import { expect, it } from "vitest";
import { printReport } from "../../../src/core/odds/print-report.ts";
import { exact, finishedRun, sampled } from "../runs/finished-run.ts";

const linesOf = (parts) => printReport(finishedRun(parts).report).split("\n");

it("never rounds a miss up to its threshold", () => {
  const criteria = [exact("near", 0.799996, { at_least: 0.8, pass: false })];
  const lines = linesOf({ criteria, asserted: 1, failed: 1 });
  expect(lines).toContain("FAIL  near  79.9996%  wants at least 80%");
  expect(lines.at(-1)).toBe("FAIL: 0 of 1 threshold met.");
});

it("marks every estimate, and a verdict that rests on luck", () => {
  const criteria = [{ ...sampled("coin", 501, 1000), at_least: 0.5, inconclusive: true, keep_seven: 0.4 }];
  const lines = linesOf({ criteria, asserted: 1, failed: 0 });
  expect(lines).toContainEqual(expect.stringMatching(/~50.10% .* 95% interval 47.* \(~40.00% keeping every seven\)$/));
  expect(lines.at(-1)).toBe("PASS: 1 of 1 threshold met, with 1 too close to call.");
});

it("keeps the figures in one column, whatever the names", () => {
  const lines = linesOf({ criteria: [exact("a", 0.5), exact("two\nlines", 0.05), exact("long ".repeat(20), 0.25)] });
  expect(lines.filter((line) => line.endsWith("%")).map(({ length }) => length)).toEqual([25, 25, 25]);
});

it("wraps a note without losing a word", () => {
  const text = Array.from({ length: 80 }, (_, n) => `word${n}`).join(" ");
  const lines = linesOf({ criteria: [exact("a", 0.5)], notes: [{ code: "long", level: "assumption", text }] });
  const note = lines.slice(0, lines.indexOf(""));
  expect(Math.max(...note.map(({ length }) => length))).toBeLessThanOrEqual(100);
  expect(note.map((line) => line.trim()).join(" ")).toBe(`note: ${text}`);
});
