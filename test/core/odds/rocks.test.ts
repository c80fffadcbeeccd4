import { describe, expect, it } from "vitest";
import { atLeast } from "./formulas.ts";
import { cast, graveyard, hand, payable, table } from "./table.ts";

/** The most generic mana that is sure to be left on each turn, in a game with no chance in it. */
function manaLeft(list, declared, turns) {
  const { chance } = table(list, declared);
  return turns.map((turn) => [6, 5, 4, 3, 2, 1, 0].find((mana) => chance(payable(`{${mana}}`, turn)) === 1));
}

describe("a rock", () => {
  it("pays for what is cast after it on the same turn", () => {
    const { chance } = table("Island, Sol Ring, Lantern, 4 Opt", { casting: ["Ring", "Lantern"] });
    expect(chance(cast("Ring", 1), cast("Lantern", 1), payable("{1}", 1))).toBe(1);
    expect(chance(payable("{2}", 1))).toBe(0);
  });

  it("never pays for itself", () => {
    expect(table("Island, Sol Ring, 5 Lapse", { casting: ["Ring", "Lapse"] }).chance(cast("Lapse", 1))).toBe(0);
    expect(table("7 Sol Ring", { casting: ["Ring"] }).chance(cast("Ring", 1))).toBe(0);
  });

  it("sends the line back to its top", () => {
    const { chance } = table("Island, Sol Ring, Mind Stone, 4 Bolt", { casting: ["Stone", "Ring"] });
    expect(chance(cast("Stone", 1), cast("Ring", 1), payable("{1}", 1))).toBe(1);
  });

  it("adds to the lands on every later turn, and adds no land drop", () => {
    expect(manaLeft("12 Island, *Sol Ring", { casting: ["Ring"] }, [1, 2, 3])).toEqual([2, 4, 5]);
  });

  it("makes nothing unless the line names it", () => {
    expect(table("Island, Sol Ring, 5 Bolt", { casting: ["Bolt"] }).chance(payable("{2}", 1))).toBe(0);
  });

  it("makes one of its colours", () => {
    const { chance } = table("12 Forest, *Talisman", { casting: ["Talisman"] });
    expect(["{U}", "{R}", "{C}", "{U}{R}", "{G}"].map((cost) => chance(payable(cost, 2)))).toEqual([1, 1, 1, 0, 0]);
  });

  it("makes only the commander's colours when its text says so, and nothing with no commander", () => {
    const signet = (list) => table(list, { casting: ["Signet"] });
    const { chance } = signet("2 Plains, 6 Signet, *Six");
    expect([chance(payable("{G}", 2)), chance(payable("{U}", 2))]).toEqual([1, 0]);
    expect(signet("2 Plains, 6 Signet").chance(payable("{1}", 2))).toBe(0);
  });

  it("waits when it is declared to enter tapped", () => {
    const effect = [{ match: "Diamond", on: "cast", adds: 1, after: 1 }];
    expect(manaLeft("12 Island, *Diamond", { effect, casting: ["Diamond"] }, [2, 3])).toEqual([0, 4]);
  });

  it.each(["Fellwar", "Cobra", "Diamond"])("is named, and makes nothing, when its mana is not sure: %s", (name) => {
    expect(manaLeft(`12 Forest, *${name}`, { casting: [name] }, [3])).toEqual([3]);
    expect(table(`12 Forest, *${name}`, { casting: [name] }).note("uncounted-mana", payable("{1}", 3))).toContain(name);
  });
});

describe("a dork", () => {
  it("adds from the turn after it is cast", () => {
    expect(manaLeft("12 Forest, *Elves", { casting: ["Elves"] }, [1, 2])).toEqual([0, 3]);
  });

  it("casts a three-drop on turn 2 when it is in the opener", () => {
    const { chance } = table("16 Forest, 4 Elves, *Six", { casting: ["Six", "Elves"] });
    expect(chance(cast("Six", 2))).toBeExactly(atLeast(20, 4, 7));
  });
});

describe("a ritual", () => {
  const declared = { effect: [{ match: "Ritual", on: "cast", adds: 3 }], casting: ["Buried", "Ritual"] };

  it("pays on its own turn only", () => {
    expect(manaLeft("12 Swamp, *Ritual", declared, [1, 2])).toEqual([3, 2]);
  });

  it("casts a three-drop on turn 1, and ends in the graveyard", () => {
    const { chance } = table("16 Swamp, 4 Ritual, *Buried", declared);
    expect(chance(cast("Buried", 1), graveyard("Ritual", 1))).toBeExactly(atLeast(20, 4, 7));
  });

  it("pays for the next one", () => {
    const { given } = table("8 Swamp, 2 Ritual", declared);
    expect(given(hand("Ritual", 0, 2))(payable("{5}", 1))).toBeExactly(1);
    expect(given(hand("Ritual", 0, 2))(payable("{6}", 1))).toBe(0);
  });
});
