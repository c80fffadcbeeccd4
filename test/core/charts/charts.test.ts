import fc from "fast-check";
import { expect, test } from "vitest";
import { type Chart, PLOT } from "../../../src/core/charts/chart.ts";
import { layOutHistogram } from "../../../src/core/charts/histogram.ts";
import { layOutOddsByTurn } from "../../../src/core/charts/odds-by-turn.ts";

const shapes = (chart: Chart, shape: string) =>
  chart.marks.filter((mark) => mark.shape === shape).map((mark) => mark.attributes);
const words = (chart: Chart) => chart.marks.map((mark) => mark.text);
const readings = (chart: Chart) => chart.readings.map((reading) => reading.text);

test("a histogram marks the counts that pass, and its mean", () => {
  const distribution = [0.1, 0.2, 0.4, 0.3];
  const chart = layOutHistogram({ title: "", unit: "cards", distribution, passing: { min: 1, max: 2 } }, 300);
  expect(readings(chart)).toEqual([
    "0 cards: 10.0%, fails",
    "1 card: 20.0%, passes",
    "2 cards: 40.0%, passes",
    "3 cards: 30.0%, fails",
  ]);
  expect(words(chart)).toEqual(expect.arrayContaining(["passes", "mean 1.90", "Cards", "40%"]));
  const [first, second] = shapes(chart, "rect");
  expect(Number(second.height) / Number(first.height)).toBeCloseTo(2);
  expect(first.fill).not.toBe(second.fill);
});

test("a histogram of the library starts near its least count", () => {
  const chart = layOutHistogram({ title: "", unit: "cards", distribution: [...Array(30).fill(0), 0.5, 0.5] }, 300);
  expect(readings(chart)).toEqual(["29 cards: 0%", "30 cards: 50.0%", "31 cards: 50.0%"]);
});

test("a cost that can never be paid still has both bars", () => {
  const chart = layOutHistogram({ title: "", unit: "payable", distribution: [1], passing: { min: 1 } }, 300);
  expect(readings(chart)).toEqual(["No: 100%, fails", "Yes: 0%, passes"]);
});

test("every bar stays inside the plot, and one that can happen can be seen", () => {
  const weights = fc
    .array(fc.oneof(fc.nat(1), fc.nat(1e9)), { minLength: 1, maxLength: 100 })
    .filter((list) => list.some(Boolean));
  const inside = fc.property(weights, (list) => {
    const distribution = list.map((weight) => weight / list.reduce((a, b) => a + b));
    const bars = shapes(layOutHistogram({ title: "", unit: "cards", distribution }, 280), "rect");
    expect(bars.filter(({ height }) => Number(height) >= 1)).toHaveLength(list.filter(Boolean).length);
    for (const { x, y, width } of bars) {
      expect(x).toBeGreaterThanOrEqual(PLOT.left);
      expect(Number(x) + Number(width)).toBeLessThanOrEqual(280);
      expect(y).toBeGreaterThanOrEqual(PLOT.top);
    }
  });
  fc.assert(inside, { seed: 1 });
});

test("odds by turn show the target, the turn asked about and each sampled point's interval", () => {
  const points = [
    { turn: 2, probability: 0.25, method: "exact" },
    { turn: 3, probability: 0.5, method: "sampled", interval: [0.45, 0.55] },
  ] as const;
  const chart = layOutOddsByTurn({ points, askedTurn: 3, thresholds: [0.8] }, 300);
  expect(readings(chart)).toEqual(["Turn 2: 25.0%", "Turn 3: ≈ 50.0% (45.0–55.0%), as asked"]);
  expect(words(chart)).toEqual(expect.arrayContaining(["target 80%", "≈ 50.0%", "Turn"]));
  expect(chart.method).toBe("mixed");
});
