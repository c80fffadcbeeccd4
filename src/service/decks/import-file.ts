import type { Catalogue } from "../../core/cards/catalogue.ts";
import { type FolderFile, isDeckFileName } from "../../core/decks/import/folder.ts";
import { MAX_DECK_NAME_LENGTH } from "../../core/decks/limits.ts";
import { loadReader, parseDeck } from "../../core/decks/parse.ts";
import { deckName, resolveDeck } from "../../core/decks/resolve.ts";
import type { Note } from "../../core/note.ts";
import { type Problem, Refusal } from "../../core/refusal.ts";
import { addDeck } from "./deck-changes.ts";
import type { DeckStore } from "./deck-store.ts";
import { type NextVersion, nextVersions } from "./next-version.ts";

/** What became of one file of a folder. `skipped` is a file that neither reads as a deck nor is named like one. */
export type Imported =
  | { readonly status: "added"; readonly id: string; readonly name: string; readonly notes: readonly Note[] }
  | { readonly status: "unchanged"; readonly id: string; readonly name: string }
  | ({ readonly status: "differs" } & NextVersion)
  | { readonly status: "failed" | "skipped"; readonly problems: readonly Problem[] };

/** Adds the file as a deck, unless it is mostly a deck of the same name. That deck is never changed here. */
export async function importFile(
  store: DeckStore,
  { path, text, questions }: FolderFile,
  catalogue: Catalogue,
): Promise<Imported> {
  try {
    await loadReader(text);
    const deck = parseDeck(text, path);
    const { notes } = resolveDeck(deck, catalogue);
    // One of Foretell's own goes by its folder.
    const name = (
      deckName({ name: deck.name, file: path.replace(/\/deck(?=\.deck\.toml$)/, "") }) || "Untitled deck"
    ).slice(0, MAX_DECK_NAME_LENGTH);
    const offers = nextVersions(store, deck, catalogue, name);
    const same = offers.find(({ diff }) => diff.cards.length === 0);
    if (same) return { status: "unchanged", id: same.id, name };
    if (offers.length > 0) return { status: "differs", ...offers[0] };
    return { status: "added", id: addDeck(store, name, { text, file: path }, catalogue, questions), name, notes };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { status: isDeckFileName(path) ? "failed" : "skipped", problems: error.problems };
  }
}
