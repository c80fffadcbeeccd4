import { parseQuery } from "../../core/cards/query/parse.ts";
import { checkLimits, copiesByName, type Holding, merged, printCards } from "../../core/collection/holdings.ts";
import { holdingTest } from "../../core/collection/search.ts";
import { copies } from "../../core/decks/deck.ts";
import type { CardIndex } from "../cards/card-index.ts";
import type { DeckStore } from "../decks/deck-store.ts";
import { COLLECTION_FILE } from "../decks/file-names.ts";
import { parseCollectionCsv, printCollectionCsv } from "./csv.ts";

/** The cards that the user owns: one file beside the decks, with a sorted line for each holding so that it merges well. */
export class Collection {
  readonly #store: DeckStore;
  #known?: { readonly text: string; readonly holdings: readonly Holding[] };

  constructor(store: DeckStore) {
    this.#store = store;
  }

  /** As the file is now, since a sync or an editor may have changed it. */
  holdings(): readonly Holding[] {
    const text = this.#store.readFile(COLLECTION_FILE)?.text ?? "";
    if (this.#known?.text !== text) {
      const rows = text.trim() === "" ? [] : parseCollectionCsv(text, COLLECTION_FILE);
      this.#known = { text, holdings: merged(rows.map(({ line: _, ...holding }) => holding)) };
    }
    return this.#known.holdings;
  }

  /** Copies of each card, by its name in the index. */
  owned(): Map<string, number> {
    return copiesByName(this.holdings());
  }

  /** Everything, for a blank query. */
  search(query: string, index: CardIndex): readonly Holding[] {
    if (query.trim() === "") return this.holdings();
    const test = holdingTest(parseQuery(query), (term) => new Set(index.search(term).map((id) => index.nameAt(id))));
    return this.holdings().filter(test);
  }

  /** Adds copies, or takes them away, as one version. */
  change(changes: readonly Holding[]): void {
    const [added, removed] = [changes.filter(({ qty }) => qty > 0), changes.filter(({ qty }) => qty < 0)];
    const what = changes.length === 1 ? `${Math.abs(copies(changes))} ${changes[0].name}` : printCards(changes);
    const message =
      removed.length === 0
        ? `Add ${what} to the collection`
        : added.length === 0
          ? `Remove ${what} from the collection`
          : "Change the collection";
    // Read inside the save, so that no other process's change comes between.
    this.#store.save(COLLECTION_FILE, message, () => this.#write([...this.holdings(), ...changes], message));
  }

  /** Works even when the file cannot be read. What it held stays in the history. */
  replace(holdings: readonly Holding[]): void {
    this.#write(holdings, `Replace the collection with ${printCards(holdings)}`);
  }

  #write(unmerged: readonly Holding[], message: string): void {
    const holdings = merged(unmerged);
    checkLimits(holdings);
    const text = printCollectionCsv(holdings);
    this.#store.writeFile(COLLECTION_FILE, text, message);
    // Reading drops the byte-order mark.
    this.#known = { text: text.slice(1), holdings };
  }
}
