import { describe, expect, it } from "vitest";
import { atLeast, overEveryOrder } from "./formulas.ts";
import { ANY_CARD, cast, graveyard, hand, library, NONE, payable, table } from "./table.ts";

const surveil = (to_graveyard, look = 1) => ({ match: "Sewers", on: "landdrop", look, to_graveyard });

describe("a land that looks", () => {
  it("moves nothing until the file says where a card goes", () => {
    const report = table("6 Sewers, 4 Loam, 20 Bolt").report(hand("Loam", 4));
    expect(report.criteria[0].probability).toBeExactly(atLeast(30, 4, 10));
    expect(report.effects).toMatchObject([{ look: 1, source: "standard library", copies: 6, live: false }]);
  });

  it("gives the reference's figures for binning a Loam", () => {
    const { chance } = table("4 Sewers, 22 Mountain, 4 Loam, 30 Bolt", { effect: [surveil("Loam")] });
    expect(chance(graveyard("Loam", 5))).toBeCloseTo(0.0492, 4);
    expect(chance(hand("Loam", 5))).toBeCloseTo(0.5398, 4);
  });

  it("fires once a turn, and only its last effect does", () => {
    const { mean } = table("20 Sewers", { effect: [surveil("*", 3), surveil("*", 2)] });
    expect([mean(graveyard("t:land", 3)), mean(library("t:land", 3))]).toEqual([6, 5]);
  });

  it("leaves a card that it does not bin for the next draw", () => {
    const { chance } = table("10 Sewers, Lantern, 5 Bolt", { effect: [surveil("Bolt")] });
    const drawn = (order) => order.slice(0, order[7] === "Bolt" ? 9 : 8).includes("Lantern");
    expect(chance(hand("Lantern", 2))).toBeExactly(overEveryOrder({ Sewers: 10, Lantern: 1, Bolt: 5 }, drawn));
  });

  it("can scry a card to the bottom, where it is still in the library", () => {
    const effect = [{ match: "Temple", on: "landdrop", look: 1, to_bottom: "-Lantern" }];
    const { chance, mean } = table("19 Temple, Lantern", { effect });
    expect([chance(hand("Lantern", 3)), mean(library(ANY_CARD, 3))]).toBeExactly([11 / 20, 11]);
  });

  it("never fires for a card that only transforms into a land", () => {
    const effect = [{ ...surveil("*"), match: "t:land otag:surveil" }];
    expect(table("12 Azcanta", { effect }).chance(graveyard("t:land", 3))).toBe(0);
  });
});

describe("a cantrip", () => {
  const opt = (keys) => ({ effect: [{ match: "Opt", on: "cast", ...keys }], casting: ["Opt"] });

  it("draws only when it is paid for", () => {
    expect(table("Island, 12 Opt", opt({ draw: 1 })).counts(library(ANY_CARD, 1))).toBeExactly([
      0,
      0,
      0,
      0,
      0,
      7 / 13,
      6 / 13,
    ]);
  });

  it("casts the next one that it draws", () => {
    const { chance } = table("8 Island, 2 Opt, Lantern, 3 Bolt", opt({ draw: 1 }));
    expect([chance(hand("Lantern", 2)), chance(cast("Opt", 2, 2))]).toBeExactly([8 / 12, (9 * 8) / (14 * 13)]);
  });

  it("cannot play the land that it draws until the next turn", () => {
    const { given } = table("3 Island, 12 Bolt, *Opt", opt({ cost: "{0}", draw: 1 }));
    const found = given(hand("t:land", 0, NONE), hand("t:land", 1));
    expect([found(payable("{U}", 1)), found(payable("{U}", 2))]).toBeExactly([0, 1]);
  });

  // How deep each one digs for a single card, on turn 1 and then with turn 2's draw.
  it.each([
    ["Opt", { look: 1, to_bottom: "-Lantern", draw: 1 }, 9, 10],
    ["Consider", { look: 1, to_graveyard: "-Lantern", draw: 1 }, 9, 10],
    ["Preordain", { look: 2, to_bottom: "-Lantern", draw: 1 }, 10, 11],
    ["Serum Visions", { draw: 1, draw_first: true, look: 2, to_bottom: "-Lantern" }, 8, 11],
    ["Impulse", { look: 4, keep: 1, to_hand: ["Lantern", "t:land"], to_bottom: "*" }, 11, 12],
    ["a look that moves nothing", { look: 3, draw: 1 }, 8, 9],
  ])("digs like %s", (_, keys, first, second) => {
    const { chance } = table("19 Island, Lantern, *Opt", opt(keys));
    expect([chance(hand("Lantern", 1)), chance(hand("Lantern", 2))]).toBeExactly([first / 20, second / 20]);
  });

  it("keeps the order of the cards that it leaves on top", () => {
    const { chance } = table("10 Island, Lantern, 4 Bolt, *Opt", opt({ look: 3, to_graveyard: "Bolt", draw: 1 }));
    const drawn = (order) => {
      const top = [...order.slice(7, 10).filter((card) => card !== "Bolt"), ...order.slice(10)];
      return [...order.slice(0, 7), ...top.slice(0, 2)].includes("Lantern");
    };
    expect(chance(hand("Lantern", 2))).toBeExactly(overEveryOrder({ Island: 10, Lantern: 1, Bolt: 4 }, drawn));
  });
});
