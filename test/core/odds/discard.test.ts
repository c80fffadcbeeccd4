import { describe, expect, it } from "vitest";
import { ANY_CARD, cast, graveyard, hand, NONE, payable, table } from "./table.ts";

const land_drop = ["t:land"];

describe("a forced discard", () => {
  const frantic = (list, discard) => table(`${list}, *Frantic`, { casting: ["Frantic"], discard, land_drop });

  it("comes after the draw, and walks the list", () => {
    const { chance, mean } = frantic("19 Island, Loam", ["Loam", "t:land"]);
    expect(chance(graveyard("Loam", 3))).toBeExactly(11 / 20);
    expect(mean(graveyard("-Frantic", 3))).toBeExactly(2);
  });

  it("spares a card while an earlier entry has enough", () => {
    expect(frantic("19 Island, Loam", ["t:land", "Loam"]).chance(graveyard("Loam", 3))).toBe(0);
  });

  it.each([[["Bolt"]], [["Loam or t:land"]]])("is a fair draw among the cards that %j leaves tied", (discard) => {
    // Eleven cards are seen and three are in play, so two of eight go.
    expect(frantic("19 Island, Loam", discard).chance(graveyard("Loam", 3))).toBeExactly((11 / 20) * (2 / 8));
  });

  it("takes a land out of the count of the hand, and never one that is in play", () => {
    const effect = [{ match: "Opt", on: "cast", discard: 9 }];
    const { mean } = table("12 Island, *Opt", { effect, casting: ["Opt"], discard: ["t:land"], land_drop });
    expect([mean(graveyard("t:land", 1)), mean(hand(ANY_CARD, 1))]).toEqual([6, 1]);
  });

  it("can take a spell that the line would have cast", () => {
    const declared = (discard) => ({ casting: ["Frantic", "Mage"], discard, land_drop });
    const mage = (discard) => table("19 Island, Mage, *Frantic", declared(discard)).chance(cast("Mage", 3));
    expect([mage(["t:land"]), mage(["Mage"])]).toBeExactly([11 / 20, 0]);
  });

  it("gives back the lands that an untap paid with, though they must be there first", () => {
    const { chance } = frantic("20 Island", ["t:land"]);
    expect([chance(cast("Frantic", 2)), chance(cast("Frantic", 3), payable("{U}{U}{U}", 3))]).toEqual([0, 1]);
    const charm = table("10 Island, 10 Mountain, *Charm", { casting: ["Charm"], discard: ["t:land"], land_drop });
    expect(charm.given(cast("Charm", 2))(payable("{1}", 2))).toBe(0);
  });
});

describe("a discard at random", () => {
  it.each([{}, { discard: ["Loam"] }])("ignores the list, with %j", (list) => {
    const { chance } = table("19 Mountain, Loam, *Ravings", { casting: ["Ravings"], land_drop, ...list });
    expect(chance(graveyard("Loam", 2))).toBeExactly((10 / 20) * (1 / 8));
  });
});

describe("a discard of any number", () => {
  const cyclops = (more) =>
    table("6 Tower, 13 Gemstone, Loam, *Borborygmos", { casting: ["Borborygmos"], land_drop, ...more });

  it("takes every card that the list names and the card allows", () => {
    const { chance, mean } = cyclops({ discard: ["Loam", "t:land"] });
    expect([mean(hand("t:land", 5)), chance(graveyard("Loam", 5))]).toBeExactly([5, 0]);
  });

  it("takes none that the list leaves out, and none with no list", () => {
    expect(cyclops({ discard: ["Tower"] }).chance(graveyard("Gemstone", 5))).toBe(0);
    expect(cyclops({}).chance(hand(ANY_CARD, 5, 12), graveyard(ANY_CARD, 5, NONE))).toBe(1);
  });
});
