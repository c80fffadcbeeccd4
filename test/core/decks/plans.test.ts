import { expect, test } from "vitest";
import { placeOf } from "../../../src/core/decks/deck.ts";
import { parseDeck } from "../../../src/core/decks/parse.ts";
import { applyPlan } from "../../../src/core/decks/plans.ts";
import { printDeckToml } from "../../../src/core/decks/toml/print.ts";

const LIST = `name = "Burn"

cards = [
  { name = "Shock", qty = 3, in = ["Burn"] },
  { name = "Shock" },
  { name = "Mountain", qty = 20 },
  { name = "Fire // Ice", qty = 3, in = ["Sideboard", "Burn"] },
]

[categories]
Burn = {}
Sideboard = { type = "sideboard" }

[plans."vs Elves"]
in = { "Fire" = 2 }
out = { "shock" = 4 }

[plans.Greedy]
in = { "Fire // Ice" = 4, "Mountain" = 1 }
`;
const deck = parseDeck(LIST, "burn.deck.toml");

test("a plan moves copies both ways, across lines, and the cards keep their categories", () => {
  const planned = applyPlan(deck, "vs Elves");
  const lines = planned.entries.map((entry) => [entry.qty, entry.name, placeOf(entry), entry.categories.at(-1)?.name]);
  expect(planned.name).toBe("Burn (vs Elves)");
  expect(lines).toEqual([
    [3, "Shock", "sideboard", "Burn"],
    [1, "Shock", "sideboard", "Sideboard"],
    [20, "Mountain", "in-deck", undefined],
    [2, "Fire // Ice", "in-deck", "Burn"],
    [1, "Fire // Ice", "sideboard", "Burn"],
  ]);
});

test("a plan that no longer fits is refused, card by card", () => {
  expect(() => applyPlan(deck, "Greedy")).toThrow(/4 Fire \/\/ Ice, but the sideboard has 3.*\n.*sideboard has none/);
  expect(() => applyPlan(deck, "Other")).toThrow('It has "vs Elves", "Greedy".');
});

test("plans are written as they were read", () => {
  expect(printDeckToml(deck)).toBe(LIST);
});
