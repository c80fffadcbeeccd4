import { describe, expect, it } from "vitest";
import { atLeast } from "./formulas.ts";
import { ANY_CARD, cast, graveyard, hand, library, NONE, payable, table } from "./table.ts";

describe("a mill", () => {
  it("puts the top cards into the graveyard, on the turn it is cast", () => {
    const { chance, mean } = table("19 Forest, Loam, *Analyst", { casting: ["Analyst"] });
    expect([1, 2, 4].map((turn) => mean(graveyard(ANY_CARD, turn)))).toEqual([0, 3, 3]);
    const zones = [graveyard, hand, library].map((zone) => chance(zone("Loam", 4)));
    expect(zones).toBeExactly([3 / 20, 10 / 20, 7 / 20]);
  });

  it("takes cards that a later tutor then cannot find", () => {
    const effect = [{ match: "Mage", on: "cast", cost: "{3}", fetch: ["Loam"], to: "hand" }];
    const { chance } = table("19 Forest, Loam, *Analyst, *Mage", { effect, casting: ["Analyst", "Mage"] });
    expect(chance(hand("Loam", 3))).toBeExactly(17 / 20);
  });

  it("stops at the end of the library", () => {
    expect(table("9 Forest, *Analyst", { casting: ["Analyst"] }).mean(graveyard("t:land", 2))).toBe(1);
  });

  describe("of half the library", () => {
    const half = { match: "Traumatize", on: "cast", mill: "half" };

    it("rounds down", () => {
      const { chance, mean } = table("12 Island, Traumatize, 3 Cid", { effect: [half], casting: ["Traumatize"] });
      expect(chance(graveyard("Cid", 5))).toBeExactly((11 / 16) * atLeast(15, 3, 2));
      expect(mean(graveyard("Cid", 5))).toBeExactly(0.275);
    });

    it("halves what the last one left", () => {
      const effect = [{ ...half, cost: "{0}" }];
      const { mean } = table("30 Island, *2 Traumatize", { effect, casting: ["Traumatize"] });
      expect(mean(graveyard("t:land", 1))).toBe(11 + 6);
    });
  });
});

describe("a mill that keeps a card", () => {
  const rumble = (to_hand, more = {}) => ({
    effect: [{ match: "Rumble", on: "cast", mill: 4, keep: 1, keep_only: "is:permanent", to_hand, ...more }],
    casting: ["Rumble"],
  });

  it("keeps nothing until the file chooses", () => {
    expect(table("20 Forest, *Rumble", { casting: ["Rumble"] }).mean(graveyard("t:land", 2))).toBe(4);
  });

  it("keeps one card, by the first entry that it holds and may take", () => {
    const { chance, mean } = table("18 Forest, Loam, Lantern, *Rumble", rumble(["Loam", "Lantern", "t:land"]));
    expect([chance(graveyard("Loam", 2)), chance(hand("Lantern", 2))]).toBeExactly([4 / 20, 12 / 20]);
    expect(mean(graveyard("-Rumble", 2))).toBeExactly(3);
  });

  it("can keep a spell that is cast on the same turn", () => {
    const declared = { ...rumble(["Lantern"], { cost: "{0}" }), casting: ["Lantern", "Rumble"] };
    expect(table("19 Forest, Lantern, *Rumble", declared).chance(cast("Lantern", 1))).toBeExactly(11 / 20);
  });

  it.each([{}, { land_drop: ["t:land"] }])("keeps a land for the next turn's drop, with %j", (drop) => {
    const { given } = table("3 Forest, 14 Bolt, *Rumble", { ...rumble(["t:land"], { cost: "{0}" }), ...drop });
    const kept = given(hand("t:land", 0, NONE), hand("t:land", 1));
    expect([kept(payable("{1}", 1)), kept(payable("{1}", 2))]).toBeExactly([0, 1]);
  });

  it("keeps every card that its text says to", () => {
    const { chance } = table("19 Forest, Loam, *Wrenn", { casting: ["Wrenn"] });
    expect([chance(graveyard("t:land", 5)), chance(graveyard("Loam", 5))]).toBeExactly([0, 4 / 20]);
  });
});
