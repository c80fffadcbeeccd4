import { expect, test } from "vitest";
import { chanceOfPips } from "../../../../src/core/curve/sources/chance.ts";
import { sourcesFor, usualManabase } from "../../../../src/core/curve/sources/needs.ts";

test.each([
  ["{1}{W}{W}", 60, 18, 0.9249],
  ["1ww", 99, 28, 0.9303],
  ["{W}", 99, 19, 0.9007],
])("%s in %i cards needs what Karsten found", (cost, size, sources, probability) => {
  const report = sourcesFor(cost, usualManabase(size));
  expect(report.sources).toBe(sources);
  expect(report.probability).toBeCloseTo(probability, 4);
});

test("the answer is the fewest sources that reach the target", () => {
  const base = usualManabase(40);
  const { sources, probability, target, lands } = sourcesFor("{2}{G}{G}", base);
  expect([lands, target]).toEqual([17, 0.93]);
  expect(probability).toBeGreaterThanOrEqual(target);
  expect(chanceOfPips(base, { turn: 4, pips: 2 }, sources - 1)).toBeLessThan(target);
});

test.each([
  ["{1}{W}{U}{U}", ["1 {W}", "2 {U}"]],
  ["{W}{W/U}", ["1 {W}", "2 {W/U}"]],
  ["{C}{C}", ["2 {C}"]],
  ["{1}{B/P}{2/W}", []],
])("%s wants the pips %j", (cost, pips) => {
  const { colours, sources } = sourcesFor(cost, usualManabase(60));
  expect(colours.map((need) => `${need.pips} ${need.symbol}`)).toEqual(pips);
  expect(sources).toBe(Math.max(0, ...colours.map((need) => need.sources)));
});

test.each([
  ["{Q}", 25, "is not a mana cost"],
  ["{99}{W}", 25, "the limit is 20"],
  ["{5}{W}", 4, "4 lands can never pay 6 mana"],
  ["{W}", 61, "cannot hold 61 lands"],
])("%s with %i lands is refused", (cost, lands, cause) => {
  expect(() => sourcesFor(cost, usualManabase(60, lands))).toThrow(cause);
});
