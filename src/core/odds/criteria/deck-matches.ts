import { matchesQuery } from "../../cards/query/match.ts";
import { parseQuery } from "../../cards/query/parse.ts";
import { quoteValue } from "../../cards/query/tokens.ts";
import type { DeckCard } from "../../decks/resolved-deck.ts";
import { Refusal } from "../../refusal.ts";

/** Throws a `Refusal` when the query cannot be read. */
export function cardsMatching(query: string, cards: readonly DeckCard[]): DeckCard[] {
  const parsed = parseQuery(query);
  return cards.filter(({ card, categories }) => matchesQuery(parsed, card, categories));
}

/** For a query that is still being written: one that cannot be read matches nothing. */
export function matchesOrNone(query: string, cards: readonly DeckCard[]): DeckCard[] {
  try {
    return cardsMatching(query, cards);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

export function copiesOf(cards: readonly { readonly qty: number }[]): number {
  return cards.reduce((total, { qty }) => total + qty, 0);
}

/** The query for one card and no other. */
export function cardQuery(name: string): string {
  return `!${quoteValue(name)}`;
}

export function categoryQuery(category: string): string {
  return `cat:${quoteValue(category)}`;
}
