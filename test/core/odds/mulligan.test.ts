import { describe, expect, it } from "vitest";
import { atLeast, choose, hypergeometric, sum } from "./formulas.ts";
import { ANY_CARD, answer, exactly, expectWithinError, hand, library, run, specOf, table } from "./table.ts";

const lands = (min, max) => ({ query: "t:land", min, ...(max && { max }) });
const shares = ({ kept }) => kept.map(({ share }) => share);

describe("a declared mulligan", () => {
  const mulligan = { keep: [lands(2, 5)], bottom: ["t:land"], down_to: 5 };
  const ramp = table("36 Forest, 10 Llanowar, 53 Bolt", { mulligan });
  const dealt = (least, most) => atLeast(99, 36, 7, least) - atLeast(99, 36, 7, most + 1);

  it("judges each hand after cards go back, and keeps the last whatever it holds", () => {
    const [seven, six] = [dealt(2, 5), (1 - dealt(2, 5)) * dealt(3, 6)];
    const { kept } = ramp.report(hand("t:land", 0)).mulligan;
    expect(kept.map(({ cards }) => cards)).toEqual([7, 6, 5]);
    expect(shares({ kept })).toBeExactly([seven, six, 1 - seven - six]);
    expect(ramp.counts(hand(ANY_CARD, 0))).toBeExactly([0, 0, 0, 0, 0, 1 - seven - six, six, seven]);
  });

  it("gives the reference's figures, each beside the one for keeping every seven", () => {
    const both = (...clauses) =>
      ramp.report(...clauses).criteria.flatMap((one) => [one.percent, one.keep_seven_percent]);
    expect(both(hand("t:land", 0, { min: 2, max: 5 }))).toEqual([91.76, 78.97]);
    expect(both(hand("t:land", 1), hand("Elves", 1))).toEqual([47.14, 51.04]);
    expect(both(hand("Elves", 1), hand("t:land", 1), hand("t:land", 2, 2))).toEqual([46.16, 44.29]);
  });

  it("passes or fails on the mulligan's figure", () => {
    const criterion = [{ name: "lands", at_least: 0.9, require: [hand("t:land", 0, { min: 2, max: 5 })] }];
    expect(answer("36 Forest, 63 Bolt", { mulligan, criterion }).ok).toBe(true);
  });

  it("reports the shares that the sampler dealt when it is asked to sample", () => {
    const file = { mulligan, criterion: [{ name: "land", require: [hand("t:land", 0)] }] };
    const { report } = run(specOf("36 Forest, 63 Bolt", file, { method: "simulate" }));
    expect(report.mulligan.method).toBe("sampled");
    expectWithinError(report.mulligan.kept[0].share, dealt(2, 5));
  });
});

describe("the cards put back", () => {
  /** No hand is kept until five. */
  const toFive = (bottom, more = {}) =>
    table("13 Island, Lantern", { mulligan: { keep: [{ query: "Lantern", min: 2 }], bottom, down_to: 5 }, ...more });

  it("go by the list, and then come from the cards that it does not name", () => {
    expect(toFive(["Lantern"]).counts(hand("t:land", 0))).toEqual([0, 0, 0, 0, 0, 1]);
    expect(toFive(["t:land"]).chance(hand("Lantern", 0))).toBeExactly(7 / 14);
  });

  it.each([[[ANY_CARD]], [["Bolt"]]])("are a fair draw among those that %j leaves tied", (bottom) => {
    expect(toFive(bottom).chance(hand("Lantern", 0))).toBeExactly(5 / 14);
  });

  it("are in the library, under every draw", () => {
    const { chance, mean } = toFive(["Lantern"]);
    expect([chance(hand("Lantern", 8)), chance(library("Lantern", 8)), mean(library(ANY_CARD, 0))]).toBeExactly([
      0.5, 0.5, 9,
    ]);
  });

  it("can be found by a search", () => {
    const effect = [{ match: "Island", on: "landdrop", fetch: ["Lantern"], to: "hand" }];
    expect(toFive(["Lantern"], { effect, land_drop: ["t:land"] }).chance(hand("Lantern", 1))).toBe(1);
  });
});

describe("a keep rule with branches", () => {
  const ring = { query: "Ring", min: 1 };
  const any_of = [{ keep: [lands(3)] }, { keep: [lands(2), ring] }];
  const keptAtSeven = (rule) =>
    table("6 Mountain, Ring, 9 Bolt", { mulligan: { ...rule, bottom: ["Bolt"], down_to: 6 } }).chance(
      hand(ANY_CARD, 0, 7),
    );
  const twoAndRing = (choose(6, 2) * choose(9, 4)) / choose(16, 7);

  it("keeps a hand that meets any of them, once", () => {
    expect(keptAtSeven({ any_of })).toBeExactly(atLeast(16, 6, 7, 3) + twoAndRing);
  });

  it("needs the clauses beside them too", () => {
    expect(keptAtSeven({ any_of, keep: [lands(0, 3)] })).toBeExactly(hypergeometric(16, 6, 7, 3) + twoAndRing);
  });
});

describe("a table of more than two", () => {
  const pod = { table: { players: 4 } };

  it.each([false, true])("draws on turn 1, once, when onTheDraw is %s", (onTheDraw) => {
    expect(table("20 Forest", pod, { onTheDraw }).mean(hand("t:land", 1))).toBe(8);
    expect(table("20 Forest", { table: { players: 2 } }, { onTheDraw }).mean(hand("t:land", 1))).toBe(
      onTheDraw ? 8 : 7,
    );
  });

  const keep = sum([3, 4].map((hits) => hypergeometric(16, 7, 7, hits)));
  const game = (down_to) =>
    table("7 Forest, 9 Bolt", { ...pod, mulligan: { keep: [lands(3, 4)], bottom: ["Bolt"], down_to } });

  it("deals a second seven for free", () => {
    const { report, chance } = game(6);
    expect(shares(report(hand("t:land", 0)).mulligan)).toBeExactly([1 - (1 - keep) ** 2, (1 - keep) ** 2]);
    expect(chance(hand(ANY_CARD, 1, exactly(7)))).toBeExactly((1 - keep) ** 2);
  });

  it("does so even for a player who never goes below seven", () => {
    expect(game(7).chance(hand("t:land", 0, { min: 3, max: 4 }))).toBeExactly(1 - (1 - keep) ** 2);
  });
});
