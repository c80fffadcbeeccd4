import { describe, expect, it } from "vitest";
import { answer, battlefield, cast, exactly, graveyard, hand, library, NONE, payable, table } from "./table.ts";

const MAP = { match: "Map", on: "activate", cost: "{2}", sacrifice: true, fetch: ["Saga"], to: "hand" };
const CHAPTER = { match: "Saga", on: "landdrop", after: 2, sacrifice: true, fetch: ["Lantern"], to: "battlefield" };

describe("an activation", () => {
  it.each([
    ["never", [CHAPTER], [4921 / 11_440, 9 / 16, 1 / 4]],
    ["for the Saga", [MAP, CHAPTER], [4921 / 11_440, 26_249 / 34_320, 3977 / 12_870]],
  ])("gives the reference's figures for a Map activated %s", (_, effect, figures) => {
    const { criteria } = answer("5 Island, 8 Bolt, Map, Saga, Lantern", {
      effect,
      land_drop: ["Saga", "t:land"],
      casting: ["Map"],
      criterion: [
        { name: "Map", require: [cast("Map", 1)] },
        { name: "Saga", any_of: [1, 2, 3].map((turn) => ({ require: [battlefield("Saga", turn)] })) },
        { name: "Lantern", require: [battlefield("Lantern", 5)] },
      ],
    });
    expect(criteria.map(({ probability }) => probability)).toBeExactly(figures);
  });

  const mapped = (land_drop, more = {}) =>
    table("15 Island, Forest, *Map", { effect: [{ ...MAP, fetch: ["Forest"], ...more }], casting: ["Map"], land_drop });
  const unseen = library("Forest", 0);

  it("is paid on the turn of the cast when the mana is there, and sacrifices the card to no zone", () => {
    const { chance } = mapped(["Island"], { cost: "{0}" });
    expect(chance(cast("Map", 1), hand("Forest", 1), battlefield("Map", 1, NONE), graveyard("Map", 1, NONE))).toBe(1);
  });

  it("comes before the drop when it finds a land that the drop prefers", () => {
    const early = mapped(["Forest", "Island"], { cost: "{1}" }).given(unseen);
    expect(early(battlefield("Forest", 2))).toBeExactly(1);
    // The Island paid for it, so only the Forest's mana is left.
    expect(early(payable("{U}", 2), hand("Island", 2, 8))).toBe(0);
  });

  it("comes after the drop when the land is no better, or the lands in play cannot pay", () => {
    expect(mapped(["t:land"], { cost: "{1}" }).chance(battlefield("Forest", 2))).toBe(0);
    const late = mapped(["Forest", "Island"]).given(hand("Island", 2, 8));
    expect([late(hand("Forest", 2)), late(battlefield("Forest", 2))]).toBeExactly([1, 0]);
  });

  it("is paid once a turn when the card stays, even with nothing left to find", () => {
    const { mean } = mapped(["Island"], { cost: "{0}", sacrifice: false, fetch: ["Island"] });
    expect(mean(hand("t:land", 2))).toBeExactly(10);
    expect(mapped(["Island"], { cost: "{1}", sacrifice: false }).chance(payable("{4}", 4))).toBe(0);
  });
});

describe("an activation whose cost discards", () => {
  const effect = [
    {
      match: "Intuition",
      on: "activate",
      cost: "{U}",
      discard: 1,
      discard_only: "t:artifact",
      fetch: ["Lantern"],
      to: "hand",
    },
  ];
  const intuition = (discard) =>
    table("10 Island, Intuition, Shredder, Lantern", { effect, casting: ["Lantern", "Intuition"], discard });

  it.each([
    ["Shredder", [89 / 156, 265 / 286, 15 / 26]],
    ["t:land", [89 / 156, 10 / 13, 0]],
  ])("is paid only with a card that both the list and the card allow: %s", (named, figures) => {
    const asked = [cast("Intuition", 2), battlefield("Lantern", 4), graveyard("Shredder", 4)];
    expect(asked.map((clause) => intuition([named]).chance(clause))).toBeExactly(figures);
  });

  it("spends no mana when there is no such card", () => {
    expect(
      intuition(["t:land"]).given(cast("Intuition", 2), cast("Lantern", 3, exactly(0)))(payable("{3}", 3)),
    ).toBeExactly(1);
  });
});
