import { readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { starterCards } from "../../../src/service/cards/starter-cards.ts";

const decks = readdirSync("decks", { recursive: true })
  .filter((path) => path.endsWith(".deck.toml"))
  .map((path) => parse(readFileSync(`decks/${path}`, "utf8")));
const cards = new Map(starterCards().map((card) => [card.name, card]));

test("holds the cards of the sample decks, and no others", () => {
  expect(new Set(cards.keys())).toEqual(new Set(decks.flatMap((deck) => deck.cards.map(({ name }) => name))));
});

test.each(decks)("$name is a legal $format deck", ({ format, cards: lines }) => {
  const [size, most] = format === "commander" ? [100, 1] : [60, 4];
  expect(lines.reduce((sum, { qty = 1 }) => sum + qty, 0)).toBe(size);
  for (const { name, qty = 1 } of lines) {
    const card = cards.get(name);
    expect(card.legalities[format], name).toBe("legal");
    if (!card.faces[0].typeLine.startsWith("Basic")) expect(qty, name).toBeLessThanOrEqual(most);
  }
});
