import type { Catalogue } from "../../core/cards/catalogue.ts";
import type { Holding } from "../../core/collection/holdings.ts";
import { type Entry, moveTo, type Place, placeOf } from "../../core/decks/deck.ts";
import { checkedSize, isDeckToml } from "../../core/decks/parse.ts";
import { withIndexNames } from "../../core/decks/review.ts";
import { printWithComments } from "../../core/decks/toml/comments.ts";
import { entryOf } from "../../core/scan/scanned-list.ts";
import { restoreList } from "../decks/deck-changes.ts";
import type { DeckStore } from "../decks/deck-store.ts";
import { storedDeck } from "../decks/stored-deck.ts";

/** Whether the scanned card may be counted on this line. One of unknown printing fits any. */
function fits(line: Entry, scanned: Entry): boolean {
  const [ours, theirs] = [line.printing, scanned.printing];
  const isPrinted = !ours || !theirs || (ours.set.toLowerCase() === theirs.set && ours.number === theirs.number);
  return (
    line.name === scanned.name && line.finish === scanned.finish && placeOf(line) === placeOf(scanned) && isPrinted
  );
}

/** Returns the file that it replaced. */
export function addToDeck(
  store: DeckStore,
  id: string,
  place: Place,
  cards: readonly Holding[],
  catalogue: Catalogue,
): string {
  const deck = storedDeck(store, id);
  const named = withIndexNames(deck, catalogue).entries;
  const entries = [...deck.entries];
  for (const card of cards) {
    const scanned = moveTo(entryOf(card), place);
    const at = entries.findIndex((line, index) => fits(named[index] ?? line, scanned));
    if (at < 0) entries.push(scanned);
    else entries[at] = { ...entries[at], qty: entries[at].qty + scanned.qty };
  }
  const { text } = store.readList(id);
  const earlier = isDeckToml(text) ? [{ text, deck }] : [];
  return restoreList(store, id, printWithComments(checkedSize({ ...deck, entries }), ...earlier), catalogue);
}
