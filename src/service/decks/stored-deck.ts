import type { Catalogue } from "../../core/cards/catalogue.ts";
import type { Deck } from "../../core/decks/deck.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { resolveDeck } from "../../core/decks/resolve.ts";
import type { ResolvedDeck } from "../../core/decks/resolved-deck.ts";
import type { DeckStore } from "./deck-store.ts";

/** A list with no name of its own goes by its folder's. */
export function storedDeck(store: DeckStore, id: string, plan?: string): Deck {
  const { text, file } = store.readList(id, plan);
  const deck = parseDeck(text, file);
  return { ...deck, name: deck.name?.trim() || id };
}

export function resolveStoredDeck(store: DeckStore, id: string, catalogue: Catalogue, plan?: string): ResolvedDeck {
  return resolveDeck(storedDeck(store, id, plan), catalogue);
}
