import { expect, it } from "vitest";
import { rateOf, studentQuantile } from "../../../src/core/limited/clustered.ts";
import { Random } from "../../../src/core/odds/sample/random.ts";
import { wilson } from "../../../src/core/runs/wilson.ts";

it.each([5, 40])(
  "covers the truth 95% of the time over %i pods whose decks differ, where Wilson's does not",
  (pods) => {
    const random = new Random(pods, 0);
    const holds = ([low, high]) => low <= 0.55 && 0.55 <= high;
    const trials = Array.from({ length: 1000 }, () => {
      const clusters = Array.from({ length: pods }, () => {
        const [strength, games] = [0.3 + 0.5 * random.share(), 20 + random.below(40)];
        return [Array.from({ length: games }).filter(() => random.share() < strength).length, games];
      });
      const { rate, games, interval } = rateOf(clusters);
      return [holds(interval), holds(wilson(rate, games))];
    });
    const [ours, naive] = [0, 1].map((which) => trials.filter((trial) => trial[which]).length / trials.length);
    expect(ours).toBeGreaterThan(0.93);
    expect(ours).toBeLessThan(0.98);
    expect(naive).toBeLessThan(0.75);
  },
);

it("claims nothing from one pod, and is never narrower than independent games would be", () => {
  expect(
    rateOf([
      [30, 40],
      [0, 0],
    ]),
  ).toEqual({ games: 40, rate: 0.75, interval: [0, 1] });
  expect(rateOf([[0, 0]])).toEqual({ games: 0, rate: null, interval: null });
  expect(rateOf(Array(50).fill([5, 10])).interval[0]).toBeLessThan(wilson(0.5, 500)[0]);
});

it("has Student's quantiles", () => {
  for (const [freedom, tabled] of [
    [2, 4.303],
    [4, 2.776],
    [10, 2.228],
    [100, 1.984],
  ])
    expect(studentQuantile(freedom) / tabled).toBeCloseTo(1, 1.7);
});
