import { describe, expect, it } from "vitest";
import { overEveryOrder } from "./formulas.ts";
import { ANY_CARD, cast, graveyard, hand, library, table } from "./table.ts";

describe("dredge", () => {
  const entomb = { match: "Entomb", on: "cast", fetch: ["kw:dredge"], to: "graveyard", up_to: 2 };
  /** The games in which Entomb bins, on turn 1, every card of the list after the first. */
  const entombed = (list, dredge) =>
    table(`${list}, *Entomb`, { effect: [entomb], casting: ["Entomb"], ...(dredge && { dredge }) }).given(
      library("-t:land", 0, list.split(", ").length - 1),
    );

  it("replaces a draw with the card and a mill", () => {
    const chance = entombed("19 Swamp, Loam", ["Loam"]);
    expect(
      chance(hand("Loam", 2), graveyard("t:land", 2, { min: 3, max: 3 }), hand("t:land", 2, { max: 7 })),
    ).toBeExactly(1);
  });

  it("happens only for a card that the file lists, the first entry first", () => {
    expect(entombed("19 Swamp, Loam", undefined)(hand("Loam", 3))).toBe(0);
    expect(
      entombed("18 Swamp, Loam, Imp", ["Imp", "Loam"])(hand("Imp", 2), graveyard("Loam", 2), hand("Loam", 3)),
    ).toBeExactly(1);
  });

  it("needs that many cards in the library", () => {
    expect(entombed("11 Swamp, Imp", ["Imp"])(hand("Imp", 2))).toBe(0);
    expect(entombed("12 Swamp, Imp", ["Imp"])(hand("Imp", 2))).toBeExactly(1);
  });

  it("lets the line cast the same card every turn", () => {
    const { given } = table("29 Forest, Loam", { casting: ["Loam"], dredge: ["Loam"] });
    expect(given(hand("Loam", 0))(cast("Loam", 5, 4), graveyard("t:land", 5, 9))).toBeExactly(1);
  });

  it("replaces a spell's draws one at a time, so one dredge can find the next", () => {
    const effect = [{ match: "Entomb", on: "cast", cost: "{0}", fetch: ["Loam"], to: "graveyard", draw: 2 }];
    const { mean } = table("12 Swamp, 4 Loam, *Entomb", { effect, casting: ["Entomb"], dredge: ["Loam"] });
    // The search shuffles, so with k Loams in the opener the rest is a fresh deck less the one found.
    const left = (order) => {
      const held = order.slice(0, 7).filter((card) => card === "Loam").length;
      if (held === 4) return 7;
      return overEveryOrder({ Loam: 3 - held, Swamp: 5 + held }, (rest) => (rest.slice(0, 3).includes("Loam") ? 2 : 4));
    };
    expect(mean(library(ANY_CARD, 1))).toBeExactly(overEveryOrder({ Swamp: 12, Loam: 4 }, left));
  });

  it("can start from a land's surveil, with no line at all", () => {
    const effect = [{ match: "Sewers", on: "landdrop", look: 1, to_graveyard: "*" }];
    const { chance } = table("19 Sewers, Loam", { effect, dredge: ["Loam"] });
    expect(chance(hand("Loam", 2))).toBeExactly(9 / 20);
    expect(chance(graveyard("t:land", 2, 4))).toBeExactly(1 / 20);
  });
});
