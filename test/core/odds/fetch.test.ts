import { describe, expect, it } from "vitest";
import { atLeast, hypergeometric, sum, upTo } from "./formulas.ts";
import { ANY_CARD, battlefield, cast, exactly, graveyard, hand, library, NONE, payable, table } from "./table.ts";

const tutor = (match, fetch, to, more = {}) => ({ match, on: "cast", fetch, to, ...more });

describe("a tutor", () => {
  const mage = (fetch) => ({ effect: [tutor("Mage", fetch, "hand")], casting: ["Mage"] });

  it("takes the first entry that the library still holds", () => {
    const { chance } = table("18 Island, Lantern, Shredder, *Mage", mage(["Lantern", "Shredder"]));
    expect(chance(hand("Lantern", 3))).toBe(1);
    expect(chance(library("Shredder", 3))).toBeExactly((11 * 10) / (20 * 19));
  });

  it("breaks a tie by the order of the list", () => {
    expect(table("18 Island, Shredder, Lantern, *Mage", mage(["t:artifact"])).chance(hand("Shredder", 3))).toBe(1);
  });

  it("takes nothing when they are all gone", () => {
    const { counts } = table("11 Island, Lantern, *Mage", mage(["Lantern"]));
    expect(counts(library(ANY_CARD, 3))).toBeExactly([0, 0, 3 / 12, 9 / 12]);
  });

  it("thins the library for the draws after it", () => {
    const { given } = table("18 Island, Lantern, Bolt, *Mage", mage(["Lantern"]));
    expect(given(library("Lantern or Bolt", 2, 2))(hand("Bolt", 4))).toBeExactly(
      1 / 12 + (10 / 12) * (1 / 10) + (1 / 12) * (1 / 11),
    );
  });

  it("finds a card that an earlier entry then casts on the same turn", () => {
    const effect = [tutor("Mage", ["Lantern"], "hand", { cost: "{0}" })];
    const { chance } = table("19 Island, Lantern, *Mage", { effect, casting: ["Lantern", "Mage"] });
    expect(chance(cast("Lantern", 1))).toBe(1);
  });

  it("can bin several cards", () => {
    const effect = [tutor("Buried", ["Cid"], "graveyard", { up_to: 3 })];
    const { chance, mean } = table("8 Swamp, Buried, 3 Cid", { effect, casting: ["Buried"] });
    expect(chance(graveyard("Cid", 3))).toBeExactly((9 / 12) * atLeast(11, 3, 3));
    expect(mean(graveyard("Cid", 3))).toBeExactly((9 / 12) * (9 / 11));
  });

  it("can put a permanent onto the battlefield, which is not casting it", () => {
    const effect = [tutor("Seeker", ["Lantern"], "battlefield")];
    const { chance } = table("10 Island, Seeker, Lantern", { effect, casting: ["Lantern", "Seeker"] });
    const asked = [cast("Seeker", 5), battlefield("Lantern", 5), cast("Lantern", 5), library("Lantern", 5)];
    expect(asked.map((clause) => chance(clause))).toBeExactly([37 / 44, 1, 11 / 12, 0]);
  });

  it("can do so for a card that the line never casts", () => {
    const effect = [tutor("Seeker", ["Lantern"], "battlefield")];
    expect(
      table("13 Island, Lantern, *Seeker", { effect, casting: ["Seeker"] }).chance(battlefield("Lantern", 5)),
    ).toBeExactly(3 / 14);
  });
});

describe("a spell that puts down a land", () => {
  const declared = {
    effect: [tutor("Growth", ["t:forest"], "battlefield")],
    casting: ["Growth"],
    land_drop: ["t:land"],
  };

  it("adds a land at once, and mana from the next turn", () => {
    const { chance } = table("Growth, 9 Forest", declared);
    const asked = [battlefield("t:land", 3, 4), payable("{1}", 2), payable("{4}", 3)];
    expect(asked.map((clause) => chance(clause))).toBeExactly([0.9, 0.2, 0.8]);
  });

  it("never puts that land in the hand", () => {
    expect(table("12 Forest, *Growth", declared).mean(hand("t:land", 2))).toBe(8);
  });
});

describe("a fetchland with an effect", () => {
  const declared = {
    effect: [{ match: "Misty", on: "landdrop", fetch: ["t:basic"], to: "battlefield" }],
    land_drop: ["Misty"],
  };

  it("is replaced by what it finds, and is in no zone but the count of cards seen", () => {
    const { given } = table("Misty, 19 Forest", declared);
    const cracked = given(hand("Misty", 0));
    expect(
      cracked(battlefield("t:basic", 1, exactly(1)), library(ANY_CARD, 1, exactly(12)), hand("Misty", 1)),
    ).toBeExactly(1);
    expect([cracked(battlefield("Misty", 1)), cracked(graveyard("Misty", 1))]).toEqual([0, 0]);
  });

  it("stays in play when it finds nothing", () => {
    expect(table("Misty, 6 Forest", declared).chance(battlefield("Misty", 1), battlefield("t:basic", 1, NONE))).toBe(1);
  });

  it("thins the library", () => {
    const { chance } = table("2 Misty, 10 Forest, Lantern, 7 Bolt", declared);
    const next = (fetchlands) => hypergeometric(19, 2, 7, fetchlands) / (fetchlands > 0 ? 12 : 13);
    expect(chance(hand("Lantern", 2))).toBeExactly(7 / 20 + (13 / 20) * sum(upTo(2).map(next)));
  });
});
