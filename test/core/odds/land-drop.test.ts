import { describe, expect, it } from "vitest";
import { countOf, overEveryOrder } from "./formulas.ts";
import { battlefield, cast, graveyard, hand, NONE, payable, table } from "./table.ts";

const SURVEIL = { match: "otag:surveil", on: "landdrop", look: 1, to_graveyard: "Bolt" };

describe("a declared land drop", () => {
  const firstDrop = (list, declared, land) => table(list, declared).chance(battlefield(land, 1));

  it("plays the first entry held, even when another land would have paid", () => {
    const list = "Island, Guildgate, 5 Bolt";
    expect(table(list).chance(payable("{U}", 1))).toBe(1);
    expect(table(list, { land_drop: ["otag:tapland", "t:land"] }).chance(payable("{U}", 1))).toBe(0);
  });

  it("plays a land that it does not name last, not never", () => {
    const { chance } = table("Island, 7 Forest", { land_drop: ["Island"] });
    expect(chance(battlefield("Forest", 1))).toBeExactly(1 / 8);
    expect(chance(battlefield("t:land", 2, 2))).toBe(1);
  });

  it("breaks a tie by the order of the list", () => {
    expect(firstDrop("Forest, Island, 5 Bolt", { land_drop: ["t:land"] }, "Forest")).toBe(1);
    expect(firstDrop("Island, Forest, 5 Bolt", { land_drop: ["t:land"] }, "Forest")).toBe(0);
  });

  it("breaks it card by card, even between lands that make the same mana", () => {
    const { given } = table("Guildgate, Forest, Fountain, 5 Bolt", { land_drop: ["t:land"] });
    expect(given(hand("t:land", 0, 3))(payable("{G}", 2))).toBeExactly(1);
  });

  it("gives a tie to the deeper look, but not to one that routes nothing", () => {
    const list = "Island, Sewers, 5 Bolt";
    expect(firstDrop(list, { land_drop: ["t:land"], effect: [SURVEIL] }, "Sewers")).toBe(1);
    expect(firstDrop(list, { land_drop: ["Forest"], effect: [SURVEIL] }, "Sewers")).toBe(1);
    expect(firstDrop(list, { land_drop: ["t:land"] }, "Sewers")).toBe(0);
  });

  it("decides both the surveil and the mana", () => {
    const list = "Sewers, Island, Lantern, 9 Bolt";
    const { chance } = table(list, { land_drop: ["otag:surveil"], effect: [SURVEIL] });
    expect(chance(hand("Lantern", 1), payable("{1}", 1))).toBeExactly(7 / 44);
    expect(chance(hand("Lantern", 2), payable("{1}", 2))).toBeCloseTo(0.6205, 4);
    expect(chance(graveyard("Bolt", 2))).toBeExactly(6 / 11);
    const untappedFirst = table(list, { land_drop: ["-otag:tapland"], effect: [SURVEIL] });
    expect(untappedFirst.chance(hand("Lantern", 1), payable("{1}", 1))).toBeExactly(7 / 22);
  });
});

describe("a modal card that the line names", () => {
  it("is played or cast, never both", () => {
    const { mean } = table("10 Jwari", { land_drop: ["t:land"], casting: ["Jwari"] });
    expect([mean(battlefield("t:land", 3)), mean(cast("Jwari", 3)), mean(graveyard("Jwari", 3))]).toEqual([3, 1, 1]);
  });

  it("leaves the next drop to another land once it is cast", () => {
    const { chance } = table("2 Island, Jwari, 6 Forest", { land_drop: ["Island", "Jwari"], casting: ["Jwari"] });
    // With both Islands in play by turn 2, it is cast that turn unless it is the ninth card.
    const played = (order) => {
      const seen = (turn, name) => countOf(order.slice(0, 6 + turn), name);
      return !(seen(1, "Island") > 0 && seen(2, "Island") === 2 && seen(2, "Jwari") === 1);
    };
    expect(chance(battlefield("Forest", 3, NONE))).toBeExactly(
      overEveryOrder({ Island: 2, Jwari: 1, Forest: 6 }, played),
    );
  });

  it("is only a spell when no drop is declared", () => {
    const { chance, note } = table("10 Jwari", { casting: ["Jwari"] });
    expect(chance(payable("{1}", 3))).toBe(0);
    expect(note("never-a-land", cast("Jwari", 3))).toContain("Jwari Disruption");
  });
});
