import { describe, expect, it } from "vitest";
import { battlefield, cast, graveyard, library, payable, table } from "./table.ts";

const bury = (fetch, more = {}) => ({ match: "Buried", on: "cast", fetch, up_to: 3, to: "graveyard", ...more });
const animate = (reanimate_prefer, more = {}) => ({
  match: "Animate",
  on: "cast",
  reanimate: "t:creature",
  reanimate_count: 1,
  reanimate_prefer,
  ...more,
});
const casting = ["Animate", "Buried"];

describe("a reanimation", () => {
  it("waits until there is something to return", () => {
    const { chance } = table("8 Swamp, Buried, Animate, 3 Cid", { effect: [bury(["Cid"]), animate(["Cid"])], casting });
    expect([chance(battlefield("Cid", 4)), chance(cast("Animate", 4))]).toBeExactly([301 / 715, 301 / 715]);
  });

  it("can return every card that it matches", () => {
    const servitude = {
      match: "Servitude",
      on: "cast",
      cost: "{4}{B}{B}{B}",
      reanimate: "t:creature mv=4",
      reanimate_count: "all",
    };
    const declared = { effect: [bury(["Cid"]), servitude], casting: ["Servitude", "Buried"] };
    const { chance } = table("16 Swamp, Buried, Servitude, 3 Cid", declared);
    expect([chance(battlefield("Cid", 6)), chance(battlefield("Cid", 7))]).toBeExactly([0, 15_429 / 45_220]);
    expect(chance(battlefield("Cid", 7, 3))).toBeCloseTo(0.0693, 4);
  });

  /** Both spells are cast on turn 1, when these are all still in the library. */
  const buried = (creatures, prefer, more) => {
    const effect = [bury(["-t:basic"], { cost: "{0}" }), animate(prefer, { cost: "{0}", ...more })];
    const game = table(`18 Swamp, ${creatures.join(", ")}, *Animate, *Buried`, { effect, casting });
    return game.given(library("-t:basic", 0, creatures.length));
  };

  it("is cast on the turn that a later entry fills the graveyard, and takes the card it prefers", () => {
    const chance = buried(["Bears", "Cid"], ["Cid", "t:creature"]);
    expect(chance(battlefield("Cid", 1), graveyard("Bears", 1))).toBeExactly(1);
    expect([chance(graveyard("Cid", 1)), chance(cast("Cid", 1))]).toEqual([0, 0]);
  });

  it("breaks a tie by the order of the list, and returns up to its number", () => {
    expect(buried(["Bears", "Cid"], ["t:creature"])(battlefield("Bears", 1))).toBeExactly(1);
    expect(
      buried(["Bears", "Cid"], ["t:creature"], { reanimate_count: 3 })(battlefield("t:creature", 1, 2)),
    ).toBeExactly(1);
  });

  it("is not cast for a card that its list does not name", () => {
    expect(buried(["Bears"], ["Cid"])(cast("Animate", 2))).toBe(0);
  });

  it("returns no sorcery, and no card with a land on its back", () => {
    const anything = { reanimate: "-t:basic" };
    expect(buried(["Loam", "Azcanta", "Mammoth"], ["-t:basic"], anything)(cast("Animate", 1))).toBe(0);
  });

  it("returns a creature that makes no mana and never attacks", () => {
    expect(buried(["Elves"], ["t:creature"])(payable("{3}", 2))).toBe(0);
    expect(buried(["Six"], ["t:creature"])(graveyard("t:land", 3))).toBe(0);
  });
});

describe("a spell that mills and then returns lands", () => {
  it.each([{}, { land_drop: ["t:land"] }])("needs no target, and they pay from the next turn, with %j", (drop) => {
    const { chance, mean } = table("30 Forest, *Lumra", { casting: ["Lumra"], ...drop });
    expect([mean(battlefield("t:land", 6)), mean(graveyard("t:land", 6))]).toEqual([10, 0]);
    expect([chance(payable("{1}", 6)), chance(payable("{11}", 7)), chance(payable("{12}", 7))]).toEqual([0, 1, 0]);
  });

  it("returns none under a file's own effect, which replaces the whole standard one", () => {
    const effect = [{ match: "Lumra", on: "cast", mill: 4 }];
    expect(table("30 Forest, *Lumra", { effect, casting: ["Lumra"] }).mean(graveyard("t:land", 6))).toBe(4);
  });
});
