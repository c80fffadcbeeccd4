import { describe, expect, it } from "vitest";
import { atLeast, hypergeometric, sum, upTo } from "./formulas.ts";
import { battlefield, cast, graveyard, hand, payable, table } from "./table.ts";

describe("the line", () => {
  const opts = { casting: ["Opt"] };

  it("casts one Opt of six from one Island, and holds the rest", () => {
    const { counts, mean } = table("Island, 6 Opt", opts);
    expect(counts(cast("Opt", 1))).toEqual([0, 1]);
    expect([mean(hand("Opt", 0)), mean(hand("Opt", 1))]).toEqual([6, 5]);
  });

  it("casts none from a tapped land, or from no land", () => {
    expect(table("Sewers, 6 Opt", opts).chance(cast("Opt", 1))).toBe(0);
    expect(table("10 Opt", opts).chance(cast("Opt", 4))).toBe(0);
  });

  it("has its lands again each turn", () => {
    expect(table("Island, 8 Opt", opts).counts(cast("Opt", 3))).toBeExactly([0, 1 / 9, 1 / 9, 7 / 9]);
  });

  it("casts in the order of its entries, and nothing that it does not name", () => {
    const opt = (casting) => table("Island, Opt, Preordain, 4 Bolt", { casting }).chance(cast("Opt", 1));
    expect([["Opt", "Preordain"], ["Preordain", "Opt"], ["Bolt"]].map(opt)).toEqual([1, 0, 0]);
  });

  it("passes over an entry that it cannot pay for", () => {
    expect(table("Island, Opt, 5 Bolt", { casting: ["Bolt", "Opt"] }).chance(cast("Opt", 1))).toBe(1);
  });

  it("breaks a tie by cost, then by the order of the list", () => {
    const cheaper = table("2 Island, Lapse, 5 Opt", { casting: ["t:instant"] });
    expect(cheaper.chance(cast("Lapse", 2))).toBe(0);
    expect(table("Island, Preordain, 5 Opt", { casting: ["c:u"] }).chance(cast("Preordain", 1))).toBe(1);
  });

  it("settles a turn's spells as one bill", () => {
    const { chance } = table("Island, Forest, Lapse, Bears, 4 Bolt", { casting: ["Lapse", "Bears"] });
    expect([chance(cast("Lapse", 2)), chance(cast("Bears", 2))]).toEqual([1, 0]);
  });

  it("never spends on generic the land that a later spell needs", () => {
    const { given } = table("Island, Forest, 2 Lantern, 4 Opt", { casting: ["Lantern", "Opt"] });
    expect(given(hand("Lantern", 0, 2))(cast("Lantern", 2, 2), cast("Opt", 2))).toBeExactly(1);
  });

  it("leaves a gate only what it did not spend", () => {
    const { chance } = table("Island, Forest, 6 Opt", opts);
    expect([chance(payable("{U}", 2)), chance(payable("{G}", 2))]).toEqual([0, 1]);
  });

  it("puts a permanent onto the battlefield, and an instant into the graveyard", () => {
    const { chance } = table("Island, Opt, Lantern, 5 Bolt", { casting: ["Opt", "Lantern"] });
    expect(chance(graveyard("Opt", 1))).toBeExactly(6 / 8);
    expect(chance(battlefield("Lantern", 1))).toBeExactly(1 / 8);
    expect(chance(graveyard("Lantern", 2))).toBe(0);
  });

  it("casts a single copy exactly when it is held and payable", () => {
    const list = "4 Forest, 3 Island, Guildgate, Loam, 11 Bolt";
    expect(table(list, { casting: ["Loam"] }).chance(graveyard("Loam", 4))).toBeExactly(
      table(list).chance(hand("Loam", 4), payable("{1}{G}", 4)),
    );
  });
});

describe("a declared cost", () => {
  const dizzy = { match: "Dizzy", on: "cast", fetch: ["Lantern"], to: "hand" };
  const figures = (effect) => {
    const { chance } = table("10 Island, Dizzy, Lantern", { effect: [effect], casting: ["Lantern", "Dizzy"] });
    return [chance(cast("Dizzy", 2)), chance(cast("Lantern", 2)), chance(cast("Lantern", 4))];
  };

  it("is billed in place of the printed one", () => {
    expect(figures(dizzy)).toBeExactly([2 / 3, 10 / 11, 65 / 66]);
    expect(figures({ ...dizzy, cost: "{1}{U}{U}" })).toBeExactly([0, 2 / 3, 65 / 66]);
  });

  it("chooses X", () => {
    const effect = [{ match: "Whir", on: "cast", cost: "{1}{U}{U}{U}", fetch: ["Lantern"], to: "battlefield" }];
    const { chance } = table("10 Island, Whir, Lantern", { effect, casting: ["Lantern", "Whir"] });
    expect([chance(cast("Whir", 3)), chance(battlefield("Lantern", 4))]).toBeExactly([0, 130 / 132]);
  });

  it("lets the line play a card with no printed cost", () => {
    const effect = [{ match: "Vision", on: "cast", cost: "{U}" }];
    expect(table("Island, 6 Vision", { effect, casting: ["Vision"] }).mean(cast("Vision", 1))).toBe(1);
  });
});

describe("mana symbols", () => {
  it("pay a hybrid with either colour", () => {
    const { chance } = table("2 Forest, 2 Plains, 3 Island, 9 Bolt");
    expect(chance(payable("{G/W}", 1))).toBeExactly(atLeast(16, 4, 7));
    expect(
      table("Forest, Plains, Island, 6 Finks", { casting: ["Finks"] }).given(hand("t:land", 0, 3))(cast("Finks", 3)),
    ).toBeExactly(1);
    expect(table("Forest, 2 Island, 6 Finks", { casting: ["Finks"] }).chance(cast("Finks", 3))).toBe(0);
  });

  it("pay a Phyrexian symbol with life, and leave the land for something else", () => {
    expect(table("7 Bolt").chance(payable("{U/P}{G/W/P}", 1))).toBe(1);
    expect(table("Forest, 6 Dismember", { casting: ["Dismember"] }).mean(cast("Dismember", 1))).toBe(1);
    expect(table("9 Swamp, *Dismember", { casting: ["Dismember"] }).chance(payable("{B}", 1))).toBe(0);
  });

  it.each([3, 4, 5, 6])("pay a two-brid with its colour or any two, on turn %i", (turn) => {
    const { chance } = table("3 Plains, 17 Mountain, *Procession", { casting: ["Procession"] });
    const enough = upTo(3).filter((plains) => 6 - plains <= turn);
    // Two Plains drawn after the opener never compete for one drop, so only their number matters.
    expect(chance(cast("Procession", turn))).toBeExactly(sum(enough.map((n) => hypergeometric(20, 3, 6 + turn, n))));
  });

  it("read X as 0", () => {
    expect(table("7 Bolt").chance(payable("{X}{X}", 1))).toBe(1);
    expect(table("Mountain, 6 Blaze", { casting: ["Blaze"] }).mean(cast("Blaze", 1))).toBe(1);
  });
});
