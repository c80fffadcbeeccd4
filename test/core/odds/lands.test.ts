import { describe, expect, it } from "vitest";
import { atLeast, countOf, overEveryOrder } from "./formulas.ts";
import { battlefield, hand, NONE, payable, table } from "./table.ts";

describe("lands in play", () => {
  it("arrive one a turn, however many are held", () => {
    const { mean } = table("12 Forest");
    expect([0, 1, 3].map((turn) => mean(battlefield("t:land", turn)))).toEqual([0, 1, 3]);
  });

  it("never make up a missed drop", () => {
    const played = (order) =>
      [7, 8, 9, 10].reduce((lands, seen) => Math.min(lands + 1, countOf(order.slice(0, seen), "land")), 0);
    expect(table("4 Forest, 10 Bolt").mean(battlefield("t:land", 4))).toBeExactly(
      overEveryOrder({ land: 4, spell: 10 }, played),
    );
  });

  it("are each query's best case when no drop is declared", () => {
    expect(table("Island, Forest, 5 Bolt").chance(battlefield("Island", 1), battlefield("Forest", 1))).toBe(1);
  });

  it("still count as in hand", () => {
    expect(table("12 Forest", { land_drop: ["t:land"] }).mean(hand("t:land", 3))).toBe(9);
  });
});

describe("a cost", () => {
  it("needs a land for each pip, so one dual is not two colours", () => {
    const { chance } = table("Tundra, 8 Bolt");
    expect(chance(hand("produces:w", 3), hand("produces:u", 3))).toBe(1);
    expect(chance(payable("{W}{U}", 3))).toBe(0);
  });

  it("gives the dual the pip that no other land can pay", () => {
    expect(table("Tundra, Plains, 6 Bolt").chance(payable("{W}{U}", 2))).toBe(1);
  });

  it("takes any land for generic, and only a colourless one for {C}", () => {
    expect(table("7 Forest").chance(payable("{1}", 1))).toBe(1);
    expect(table("7 Forest").chance(payable("{C}", 1))).toBe(0);
    expect(table("Ancient Tomb, 6 Forest").chance(payable("{C}", 1))).toBe(1);
  });

  it("cannot be paid before turn 1", () => {
    expect(table("7 Forest").chance(payable("{1}", 0))).toBe(0);
  });

  it("cannot use two lands that were both drawn too late to play", () => {
    const late = table("2 Island, 8 Bolt").given(hand("t:land", 2, NONE));
    expect(late(payable("{U}{U}", 3))).toBe(0);
    expect(late(payable("{U}{U}", 4))).toBeExactly(1);
  });
});

describe("a tapped land", () => {
  it("pays from the turn after it is played", () => {
    const { chance } = table("10 Guildgate");
    expect([chance(payable("{1}", 1)), chance(payable("{1}", 2)), chance(payable("{2}", 2))]).toEqual([0, 1, 0]);
  });

  it("is played first when that pays, but not before it is drawn", () => {
    expect(table("Guildgate, Island, 7 Bolt").chance(payable("{W}{U}", 2))).toBeExactly((7 / 9) * (7 / 8));
  });

  it("includes a shockland, unless the file says it is paid for", () => {
    const list = "Fountain, Island, 7 Bolt";
    expect(table(list).chance(payable("{1}", 1))).toBeExactly(7 / 9);
    expect(table(list).chance(payable("{W}{U}", 3))).toBeExactly(8 / 9);
    expect(table(list).report(payable("{1}", 1)).assumed_tapped).toEqual(["Hallowed Fountain"]);
    const paid = table(list, { assume: { untapped: ["Fountain"] } }).report(payable("{1}", 1));
    expect(paid.criteria[0].probability).toBeExactly(35 / 36);
    expect([paid.assumed_tapped, paid.declared_untapped]).toEqual([undefined, ["Hallowed Fountain"]]);
  });
});

describe("a fetchland pays", () => {
  it("as the untapped lands it can find", () => {
    expect(table("2 Misty, 4 Island, Forest, 5 Bolt").chance(payable("{G}", 1))).toBeExactly(atLeast(12, 3, 7));
    expect(table("Misty, Island, Breeding, 4 Bolt").chance(payable("{G}", 1))).toBe(0);
    expect(table("Misty, Tundra, 6 Bolt").chance(payable("{W}{W}", 2))).toBe(1);
  });

  it("a turn late when it, or all that it finds, enters tapped", () => {
    for (const list of ["Misty, Breeding, 7 Bolt", "Wilds, Forest, 7 Bolt"]) {
      const alone = table(list).given(hand("-produces:g t:land", 0), hand("produces:g", 2, NONE));
      expect([alone(payable("{G}", 1)), alone(payable("{G}", 2))]).toBeExactly([0, 1]);
    }
  });

  it("nothing when the deck has nothing for it", () => {
    expect(table("Misty, Mountain, 6 Bolt").chance(payable("{2}", 2))).toBe(0);
    expect(table("Wilds, Tundra, 7 Bolt").chance(payable("{2}", 3))).toBe(0);
  });
});

describe("a land that makes other than it lists", () => {
  it.each([
    ["Maze", [], ["{1}"], "makes no mana"],
    ["Spire", ["{C}"], ["{U}"], "pays {C} only"],
    ["Cavern", ["{C}"], ["{U}"], "pays {C} only"],
    ["Orchard", ["{1}"], ["{U}", "{C}"], "generic costs only"],
    ["Boilerworks", ["{U}", "{R}"], ["{U}{R}"], "returns no land"],
    ["Ancient Tomb", ["{C}"], ["{2}"], "makes one mana"],
    ["Mystic Gate", ["{W}"], ["{2}"], "freely"],
    ["Gemstone", ["{W}"], ["{2}"], "freely"],
    ["Cradle", ["{G}"], ["{2}"], "freely"],
    ["Lotus Field", ["{B}"], ["{2}"], "nothing is ever sacrificed"],
    ["Yavimaya", ["{G}"], ["{2}"], "no other land"],
    ["Tower", ["{B}"], ["{C}"], "any colour"],
  ])("%s pays %j and not %j, and says so", (name, pays, fails, remark) => {
    const { chance, report } = table(`${name}, 8 Bolt`);
    for (const cost of pays) expect(chance(payable(cost, 3))).toBeGreaterThan(0.8);
    for (const cost of fails) expect(chance(payable(cost, 3))).toBe(0);
    expect(report(payable("{1}", 3)).assumed_mana[0].reading).toContain(remark);
  });

  it("is remarked on for the commander's colours only when a cost goes outside them", () => {
    const { report } = table("7 Tower, *Six");
    expect(report(payable("{G}", 1)).assumed_mana).toBeUndefined();
    expect(report(payable("{B}", 1)).assumed_mana[0].reading).toContain("any colour");
  });

  it("keeps a colour when the condition is on another ability", () => {
    const report = table("7 Woodland").report(payable("{G}", 1));
    expect([report.criteria[0].probability, report.assumed_mana]).toEqual([1, undefined]);
  });

  it("is still a land in play when it makes nothing", () => {
    expect(table("9 Maze").mean(battlefield("t:land", 3))).toBe(3);
  });
});

describe("a card with two faces", () => {
  it("is a land drop when it is modal", () => {
    const { chance, mean } = table("9 Jwari");
    expect([chance(payable("{U}", 1)), chance(payable("{U}", 2)), mean(battlefield("t:land", 2))]).toEqual([0, 1, 2]);
  });

  it("is none when it transforms, though t:land matches it", () => {
    const { chance, mean } = table("9 Azcanta");
    expect([chance(payable("{1}", 3)), mean(hand("t:land", 0))]).toEqual([0, 7]);
  });
});

describe("a land declared to make two mana", () => {
  const effect = [{ match: "Tomb", on: "landdrop", adds: 2 }];

  it.each([{}, { land_drop: ["Tomb"] }])("pays two from one drop, with %j", (drop) => {
    const { chance } = table("2 Ancient Tomb, 10 Island", { effect, ...drop });
    expect(chance(payable("{2}", 1))).toBeExactly(atLeast(12, 2, 7));
    expect(chance(payable("{4}", 2))).toBeExactly(atLeast(12, 2, 8, 2));
    expect(chance(payable("{1}{U}", 1))).toBe(0);
  });

  it("is still one land", () => {
    expect(table("9 Ancient Tomb", { effect }).mean(battlefield("t:land", 2))).toBe(2);
  });
});
