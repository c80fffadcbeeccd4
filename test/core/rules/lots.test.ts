import { expect, test } from "vitest";
import { inLotOrder } from "../../../src/core/rules/lots.ts";
import { TestGame } from "./game.ts";

const named = (name: string) => name;
const cards = [..."abcdefghij"];

test("every card is as likely to come first", () => {
  const firsts = Array.from({ length: 5000 }, (_, salt) => inLotOrder([...cards, "a"], named, salt)[0]);
  for (const card of cards)
    expect(firsts.filter((first) => first === card).length / 5000).toBeCloseTo((card === "a" ? 2 : 1) / 11, 1.5);
});

test("cards that two lists share come in the same order", () => {
  const [before, after] = [cards, [...cards.slice(1), "z"]].map((list) => inLotOrder(list, named, 9));
  expect(after.filter((card) => card !== "z")).toEqual(before.filter((card) => card !== "a"));
});

test("a fake shuffle moves only the cards whose place was known", () => {
  const spell = "Peek | {0} | Sorcery | | Look at the top card of your library, then shuffle.";
  const library = ["Island", "Swamp", "Mountain", "Forest"];
  const places = Array.from({ length: 30 }, (_, seed) => {
    const game = new TestGame({ hand: [spell], library }, {}, { shuffle: "fake", seed }).choose(
      "cast Peek",
      "pass",
      "pass",
    );
    const order = game.state
      .zone("library", 0)
      .map((ref) => game.nameOf(ref))
      .reverse();
    expect(order.filter((name) => name !== "Island").slice(0, 3)).toEqual(library.slice(1));
    return order.indexOf("Island");
  });
  expect(new Set(places).size).toBeGreaterThan(8);
});
