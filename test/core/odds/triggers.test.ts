import { describe, expect, it } from "vitest";
import { atLeast } from "./formulas.ts";
import { ANY_CARD, battlefield, cast, graveyard, hand, table } from "./table.ts";

const milledBy = (list, declared, turns) => turns.map((turn) => table(list, declared).mean(graveyard("t:land", turn)));

describe("an attack", () => {
  it("mills on every turn after the one it was cast", () => {
    expect(milledBy("30 Forest, *Six", { casting: ["Six"] }, [3, 4, 5])).toEqual([0, 3, 6]);
  });

  it("fires for each copy", () => {
    expect(milledBy("30 Forest, *2 Six", { casting: ["Six"] }, [4, 5])).toEqual([3, 9]);
  });

  it("comes after the line, so a spell that it keeps waits a turn", () => {
    const effect = [{ match: "Six", on: "attack", mill: 3, keep: 1, to_hand: ["Lantern"] }];
    const { chance } = table("19 Forest, Lantern, *Six", { effect, casting: ["Six", "Lantern"] });
    expect([chance(cast("Lantern", 4)), chance(cast("Lantern", 5))]).toBeExactly([10 / 20, 14 / 20]);
  });
});

describe("a landfall", () => {
  it.each([{}, { land_drop: ["t:land"] }])("misses the drop before it was cast, with %j", (drop) => {
    expect(milledBy("30 Forest, *Explorer", { casting: ["Explorer"], ...drop }, [4, 5, 6])).toEqual([0, 1, 2]);
  });

  it("does not fire on a turn with no land to play", () => {
    const effect = [{ match: "Bears", on: "landfall", mill: 1 }];
    const { given } = table("2 Forest, 12 Bolt, *Bears", { effect, casting: ["Bears"] });
    expect(given(cast("Bears", 2))(graveyard(ANY_CARD, 5))).toBe(0);
  });

  it("fires for a land that a spell puts down", () => {
    const effect = [{ match: "Growth", on: "cast", cost: "{5}", fetch: ["t:land"], to: "battlefield" }];
    const declared = { effect, casting: ["Explorer", "Growth"], land_drop: ["t:land"] };
    expect(milledBy("30 Forest, *Explorer, *Growth", declared, [5])).toEqual([2]);
  });

  it("fires for each land that comes back, after they have all come back", () => {
    const { mean } = table("40 Forest, *Explorer, *Lumra", { casting: ["Explorer", "Lumra"] });
    expect([mean(battlefield("t:land", 6)), mean(graveyard("t:land", 6))]).toEqual([6 + 2 + 4, 6]);
  });
});

describe("an upkeep", () => {
  it("mills from the turn after it was cast", () => {
    const { chance } = table("16 Island, Stillness, 3 Cid", { casting: ["Stillness"] });
    expect(chance(graveyard("Cid", 4))).toBeExactly((8 / 20) * atLeast(19, 3, 6) + (1 / 20) * atLeast(19, 3, 3));
  });

  it("can grow", () => {
    const { chance } = table("27 Swamp, Out of the Tombs, 3 Cid", { casting: ["Tombs"] });
    expect(chance(graveyard("Cid", 5))).toBeExactly((9 / 31) * atLeast(30, 3, 6) + (1 / 31) * atLeast(30, 3, 2));
  });

  it("grows for each copy from its own first upkeep", () => {
    expect(milledBy("40 Swamp, *2 Out of the Tombs", { casting: ["Tombs"] }, [4, 5, 6])).toEqual([2, 8, 18]);
  });

  it("comes before the draw, so it mills the card that a look left on top", () => {
    const effect = [
      { match: "Sewers", on: "landdrop", look: 1, to_graveyard: "t:land" },
      { match: "Lantern", on: "upkeep", mill: 1 },
    ];
    const { chance } = table("19 Sewers, Bolt, *Lantern", { effect, casting: ["Lantern"], land_drop: ["t:land"] });
    // Cast on turn 2, when card 10 is looked at. A Bolt there is milled, and so is one at 11 once 10 is binned.
    expect(chance(graveyard("Bolt", 3))).toBeExactly(2 / 20);
  });

  it("keeps a land in time for that turn's drop", () => {
    const effect = [{ match: "Lantern", on: "upkeep", mill: 3, keep: 1, to_hand: ["t:land"] }];
    const { given } = table("2 Island, 14 Bolt, *Lantern", { effect, casting: ["Lantern"] });
    expect(given(hand("t:land", 0, { min: 1, max: 1 }))(battlefield("t:land", 2, 2))).toBeExactly(4 / 9);
  });
});
