import { describe, expect, it } from "vitest";
import { atLeast } from "./formulas.ts";
import { battlefield, graveyard, hand, NONE, payable, table } from "./table.ts";

describe("cycling", () => {
  const declared = { effect: [{ match: "Cid", on: "cycle", cost: "{W}{U}", draw: 1 }], casting: ["Cid"] };

  it("pays its own cost, bins the card and draws", () => {
    const { chance } = table("5 Plains, 5 Island, 3 Cid", declared);
    expect(chance(graveyard("Cid", 2))).toBeExactly(1 - 47 / 1287);
    expect(chance(graveyard("Cid", 4, 3))).toBeCloseTo(0.7657, 4);
  });

  it("gives the reference's figures on a whole deck", () => {
    const { chance } = table("18 Plains, 18 Island, 18 Cid, 45 Bolt", declared);
    expect(chance(graveyard("Cid", 3, 3))).toBe(0);
    expect(chance(graveyard("Cid", 4, 3))).toBeCloseTo(0.2116, 4);
  });

  it("cycles the card that it drew, when the mana is there", () => {
    const effect = [{ ...declared.effect[0], cost: "{0}" }];
    expect(table("18 Island, 2 Cid", { ...declared, effect }).chance(graveyard("Cid", 1, 2))).toBeExactly(
      (8 * 7) / (20 * 19),
    );
  });

  it("works for a land that the drop did not play", () => {
    const effect = [{ match: "Thicket", on: "cycle", cost: "{G}", draw: 1 }];
    const { mean } = table("20 Thicket", { effect, casting: ["Thicket"], land_drop: ["t:land"] });
    expect([mean(battlefield("t:land", 3)), mean(graveyard("t:land", 3))]).toEqual([3, 3]);
  });
});

describe("landcycling", () => {
  const effect = [{ match: "Bears", on: "cycle", cost: "{1}", fetch: ["Forest"], to: "hand" }];

  it.each([{}, { land_drop: ["Forest"] }])("finds a land for the next drop, with %j", (drop) => {
    const { chance, given } = table("17 Island, Forest, 2 Bears", { effect, casting: ["Bears"], ...drop });
    expect(chance(hand("Forest", 1))).toBeExactly(atLeast(20, 3, 7));
    const found = given(hand("Forest", 0, NONE), hand("Bears", 0, { min: 1, max: 1 }));
    expect([
      found(graveyard("Bears", 1)),
      found(battlefield("Forest", 1)),
      found(battlefield("Forest", 2)),
    ]).toBeExactly([1, 0, 1]);
    expect(found(payable("{1}", 1))).toBe(0);
  });
});
