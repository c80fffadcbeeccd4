import type { Catalogue } from "../../core/cards/catalogue.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { resolveDeck } from "../../core/decks/resolve.ts";
import { withIndexNames } from "../../core/decks/review.ts";
import { type Change, changedText } from "../../core/what-if/changes.ts";
import { restoreList } from "../decks/deck-changes.ts";
import type { DeckStore } from "../decks/deck-store.ts";

/** Makes the changes the deck's next version. Returns the file that it replaced, for `restoreList`. */
export function saveChanges(store: DeckStore, id: string, changes: readonly Change[], catalogue: Catalogue): string {
  const { text, file } = store.readList(id);
  const changed = changedText(text, withIndexNames(parseDeck(text, file), catalogue), changes);
  resolveDeck(parseDeck(changed, file), catalogue);
  return restoreList(store, id, changed, catalogue);
}
