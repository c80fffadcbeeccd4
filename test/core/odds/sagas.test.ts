import { describe, expect, it } from "vitest";
import { battlefield, graveyard, hand, NONE, payable, table } from "./table.ts";

const CHAPTER = { match: "Saga", on: "landdrop", after: 2, sacrifice: true, fetch: ["Lantern"], to: "battlefield" };
const declared = { effect: [CHAPTER], land_drop: ["Saga"] };

describe("a Saga's chapter", () => {
  it("searches two turns after the drop, once that turn's card is drawn", () => {
    const { chance } = table("Saga, Lantern, 97 Island", declared);
    const found = [2, 3, 5].map((turn) => chance(battlefield("Lantern", turn)));
    expect(found).toBeExactly([0, (7 * 90) / (99 * 98), (7 * 90 + 89 + 88) / (99 * 98)]);
  });

  it("sacrifices it, to no zone, after its mana for that turn", () => {
    const opened = table("Saga, Lantern, 14 Island", declared).given(hand("Saga", 0));
    expect([opened(battlefield("Saga", 2)), opened(battlefield("Saga", 3)), opened(graveyard("Saga", 4))]).toBeExactly([
      1, 0, 0,
    ]);
    expect([opened(payable("{3}", 3)), opened(payable("{4}", 4)), opened(payable("{3}", 4))]).toBeExactly([1, 0, 1]);
  });

  it("sacrifices it even when there is nothing to find", () => {
    expect(table("Saga, 11 Island", declared).given(hand("Saga", 0))(battlefield("Saga", 3, NONE))).toBeExactly(1);
  });

  it("comes before the land drop, so a land that it finds for the hand is played", () => {
    const effect = [{ ...CHAPTER, fetch: ["Forest"], to: "hand" }];
    const { given } = table("Saga, Forest, 14 Island", { effect, land_drop: ["Saga", "Forest"] });
    expect(given(hand("Saga", 0))(battlefield("Forest", 3))).toBeExactly(1);
  });
});

describe("a Saga with no effect", () => {
  it("makes mana for three turns from its drop", () => {
    const opened = table("Saga, 11 Bolt", { land_drop: ["t:land"] }).given(hand("Saga", 0));
    expect([opened(payable("{1}", 3)), opened(payable("{1}", 4))]).toBeExactly([1, 0]);
  });

  it("is held back for the turn that needs it when no drop is declared", () => {
    expect(table("Saga, 11 Bolt").given(hand("Saga", 0))(payable("{1}", 5))).toBeExactly(1);
    const { chance } = table("12 Saga");
    expect([chance(payable("{3}", 5)), chance(payable("{4}", 5))]).toEqual([1, 0]);
  });
});
