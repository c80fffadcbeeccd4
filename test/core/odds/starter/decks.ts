import type { Card } from "../../../../src/core/cards/card.ts";
import type { ResolvedDeck } from "../../../../src/core/decks/resolved-deck.ts";
import { starterCards } from "../../../../src/service/cards/starter-cards.ts";

const CARDS = new Map(starterCards().map((card) => [card.name, card]));

export function cardNamed(name: string): Card {
  const card = CARDS.get(name);
  if (!card) throw new Error(`${name} is not a starter card.`);
  return card;
}

/** From lines such as `4 Opt [Draw]`, or cards made up for a test. The category Commander sets one aside. */
export function deckOf(...lines: (string | Card)[]): ResolvedDeck {
  const cards = lines.map((line) => {
    if (typeof line !== "string") return { card: line, qty: 1, categories: [] };
    const [, qty, name, category] = line.match(/^(\d+) (.+?)(?: \[(.+)\])?$/s) ?? [];
    return { card: cardNamed(name), qty: Number(qty), categories: category ? [category] : [] };
  });
  const commanders = cards.filter(({ categories }) => categories[0] === "Commander");
  return {
    name: "Test",
    library: cards.filter((card) => !commanders.includes(card)),
    commanders,
    excluded: [],
    notes: [],
  };
}
