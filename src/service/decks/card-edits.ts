import type { Card } from "../../core/cards/card.ts";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import type { Deck } from "../../core/decks/deck.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { withIndexNames } from "../../core/decks/review.ts";
import { printWithComments } from "../../core/decks/toml/comments.ts";
import { lookUp } from "../../core/decks/unknown-cards.ts";
import { restoreList } from "./deck-changes.ts";
import type { DeckStore } from "./deck-store.ts";
import { LIST_FILE } from "./file-names.ts";
import { mergeLists } from "./merge-lists.ts";

/** A stored deck for the card editor. */
export interface EditableDeck {
  readonly deck: Deck;
  readonly cards: readonly Card[];
  /** The file that it was read from, to be given back with the save. */
  readonly basedOn: string;
  /** The formats whose card pool the index lacks. */
  readonly unrecorded: readonly string[];
}

const named = (text: string, catalogue: Catalogue): Deck => withIndexNames(parseDeck(text, LIST_FILE), catalogue);

export function editableDeck(store: DeckStore, id: string, catalogue: Catalogue): EditableDeck {
  const { text } = store.readList(id);
  const deck = named(text, catalogue);
  const cards = deck.entries.flatMap((entry) => lookUp(entry, catalogue) ?? []);
  return { deck, cards, basedOn: text, unrecorded: catalogue.vocabulary.unrecorded ?? [] };
}

/**
 * Stores the editor's list with the comments of the file it began from. If that file has changed since, by a sync or
 * another program, both changes are kept, and the editor's wins a conflict. Returns the file that it replaced.
 */
export function saveEdits(store: DeckStore, id: string, text: string, basedOn: string, catalogue: Catalogue): string {
  const ours = printWithComments(named(text, catalogue), { text: basedOn, deck: named(basedOn, catalogue) });
  const theirs = store.readList(id).text;
  const merged = theirs === basedOn ? ours : mergeLists({ base: basedOn, ours, theirs }, catalogue, () => "ours");
  return restoreList(store, id, merged ?? ours, catalogue);
}
