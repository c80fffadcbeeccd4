import { describe, expect, it } from "vitest";
import { atLeast, sum } from "./formulas.ts";
import { answer, cast, hand } from "./table.ts";

const RAMP = "36 Forest, 10 Llanowar, 53 Bolt";
const criterion = [
  { name: "keepable", require: [hand("t:land", 0, { min: 2, max: 5 })] },
  { name: "fast", require: [hand("t:land", 1), hand("Elves", 1), hand("t:land", 2, 2)] },
  { name: "unweighed", require: [hand("t:land", 1), hand("Elves", 1)] },
];
const mulligan = { optimise: { fast: 3, keepable: 1 }, down_to: 5 };
const near = (values) => values.map((value) => expect.closeTo(value, 4));

describe("the optimiser", () => {
  const report = answer(RAMP, { mulligan, criterion });
  const { optimised } = report;

  it("gives the reference's score, thresholds and shares", () => {
    expect([optimised.score, ...optimised.thresholds.map((one) => one.keep_at_least)]).toEqual(
      near([3.3281, 2.8794, 2.1274]),
    );
    expect(optimised.thresholds.map(({ cards }) => cards)).toEqual([7, 6]);
    expect(optimised.kept.map(({ share }) => share)).toEqual(near([0.4016, 0.2403, 0.3581]));
  });

  it("answers every question under its strategy, and says what each term would get alone", () => {
    expect(optimised.played).toBe(true);
    expect(report.criteria.map(({ percent }) => percent)).toEqual([92.65, 80.05, 82.46]);
    expect(optimised.objective.map(({ alone }) => alone)).toEqual(near([0.8005, 0.9914]));
    expect(optimised.objective.map(({ probability }) => probability)).toBeExactly(
      [1, 0].map((at) => report.criteria[at].probability),
    );
  });

  it("lists every opener, and keeps just those that reach the threshold", () => {
    const { groups, openers } = optimised.strategy;
    expect(groups).toEqual(["Forest", "Llanowar Elves", "Lightning Bolt"]);
    expect(sum(openers.map(({ share }) => share))).toBeExactly(1);
    for (const { hand: seven, decisions } of openers) {
      expect(decisions.map(({ keep }) => keep)).toEqual(
        decisions.map(({ value }, deal) => value >= (optimised.thresholds[deal]?.keep_at_least ?? 0) - 1e-9),
      );
      decisions.forEach(({ bottom }, deal) => {
        expect(sum(bottom.map(({ share }) => share))).toBeExactly(1);
        expect(bottom.every(({ cards }) => sum(cards) === deal && cards.every((n, at) => n <= seven[at]))).toBe(true);
      });
    }
  });

  it("is only reported beside a declared rule", () => {
    const rule = { keep: [{ query: "t:land", min: 2, max: 5 }], bottom: ["t:land"] };
    const both = answer(RAMP, { mulligan: { ...mulligan, ...rule }, criterion });
    expect(both.criteria[1].percent).toBe(46.16);
    expect([both.optimised.score, both.optimised.score_declared]).toEqual(near([3.3281, 2.3024]));
    expect(both.optimised).toMatchObject({
      played: false,
      objective: [{ declared: both.criteria[1].probability }, {}],
    });
  });

  it.each([
    [2, 3],
    [4, 4],
  ])("at a table of %i has %i deals to find one card", (players, deals) => {
    const found = answer("4 Lantern, 56 Island", {
      table: { players },
      mulligan: { optimise: { found: 1 }, down_to: 5 },
      criterion: [{ name: "found", require: [hand("Lantern", 0)] }],
    });
    const wanted = 1 - (1 - atLeast(60, 4, 7)) ** deals;
    expect([found.optimised.score, found.criteria[0].probability]).toBeExactly([wanted, wanted]);
  });

  it("weighs a criterion that plays the line as the run does", () => {
    const played = answer("10 Island, 3 Mage, Lantern, 16 Bolt", {
      mulligan: { optimise: { found: 1 }, down_to: 6 },
      casting: ["Lantern", "Mage"],
      effect: [{ match: "Mage", on: "cast", fetch: ["Lantern"], to: "hand" }],
      criterion: [{ name: "found", require: [cast("Lantern", 4)] }],
    });
    const [{ probability, keep_seven }] = played.criteria;
    expect(played.optimised.score).toBeExactly(probability);
    expect(probability).toBeGreaterThan(keep_seven);
  });
});
