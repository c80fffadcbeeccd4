import { describe, expect, it } from "vitest";
import { battlefield, cast, hand, library, payable, table } from "./table.ts";

describe("a commander", () => {
  const casting = ["Rashmi"];
  const { chance, mean, report } = table("4 Forest, 4 Island, 4 Mountain, *Rashmi", { casting });

  it("is cast from the command zone as soon as it can be paid for, and once", () => {
    expect([3, 4, 6].map((turn) => mean(cast("Rashmi", turn)))).toEqual([0, 1, 1]);
    expect(chance(battlefield("Rashmi", 4))).toBe(1);
    expect(report(cast("Rashmi", 4)).casting.from_command_zone).toEqual(["Rashmi and Ragavan"]);
  });

  it("is never in the hand or the library", () => {
    expect([chance(hand("Rashmi", 2)), chance(library("Rashmi", 2))]).toEqual([0, 0]);
  });

  it("takes the turn's mana like any spell", () => {
    expect([chance(payable("{1}", 4)), chance(payable("{R}", 5))]).toEqual([0, 1]);
  });

  it("needs its colours, not just four lands", () => {
    const forests = table("12 Forest, *Rashmi", { casting });
    expect([forests.chance(battlefield("t:land", 4, 4)), forests.chance(cast("Rashmi", 6))]).toEqual([1, 0]);
  });

  it("waits behind a card from the library at the same cost", () => {
    expect(table("*Preordain, Island, 6 Opt", { casting: ["c:u"] }).chance(cast("Preordain", 1))).toBe(0);
  });

  it("is not cast unless the line names it", () => {
    expect(table("9 Forest, Bolt, *Six", { casting: ["Bolt"] }).chance(payable("{3}", 3))).toBe(1);
  });

  it("can have a partner", () => {
    expect(table("12 Forest, *Six, *Bears", { casting: ["t:creature"] }).mean(battlefield("t:creature", 3))).toBe(2);
  });
});
