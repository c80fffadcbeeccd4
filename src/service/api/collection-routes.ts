import { z } from "zod";
import { type Holding, MAX_COLLECTION_BYTES, MAX_QTY, MAX_ROWS } from "../../core/collection/holdings.ts";
import { type Lack, lacksOf } from "../../core/collection/missing.ts";
import type { Imported } from "../../core/collection/resolve.ts";
import { copies } from "../../core/decks/deck.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { printCollectionCsv } from "../collection/csv.ts";
import { viewDeck } from "../decks/deck-view.ts";
import { route } from "./route.ts";

export interface HeldCard extends Holding {
  readonly manaCost: string;
  readonly typeLine: string;
}

export interface CollectionPage {
  /** Of all that match. */
  readonly rows: number;
  readonly copies: number;
  readonly cards: readonly HeldCard[];
}

const line = (most: number): z.ZodString =>
  z
    .string()
    .max(most)
    .regex(/^\P{Cc}*$/u);

export const holding = z.object({
  name: line(300).min(1),
  set: line(16),
  number: line(16),
  finish: z.enum(["nonfoil", "foil", "etched"]),
  guessed: z.boolean(),
  qty: z.int().min(-MAX_QTY).max(MAX_QTY),
});
const holdings = z.object({ holdings: z.array(holding).max(MAX_ROWS).readonly() });
const search = z.object({ query: z.string(), foilsOnly: z.boolean().default(false) });
const shown = (found: readonly Holding[], foilsOnly: boolean): readonly Holding[] =>
  foilsOnly ? found.filter(({ finish }) => finish !== "nonfoil") : found;

export const collectionRoutes = {
  search: route
    .input(search.extend({ offset: z.int().min(0).default(0), limit: z.int().min(0).max(500).default(100) }))
    .handler(({ input: { query, foilsOnly, offset, limit }, context: { service } }): CollectionPage => {
      const index = service.cards.get();
      const found = shown(service.collection.search(query, index), foilsOnly);
      const cards = found.slice(offset, offset + limit).map((held) => {
        const { manaCost = "", typeLine = "" } = index.byName(held.name)?.faces[0] ?? {};
        return { ...held, manaCost, typeLine };
      });
      return { rows: found.length, copies: copies(found), cards };
    }),

  export: route
    .input(search)
    .handler(({ input: { query, foilsOnly }, context: { service } }): string =>
      printCollectionCsv(shown(service.collection.search(query, service.cards.get()), foilsOnly)),
    ),

  /** Stores nothing: `change` or `replace` takes what it returns. */
  readImport: route
    .input(z.object({ text: z.string().max(MAX_COLLECTION_BYTES), file: z.string().max(255) }))
    .handler(
      ({ input, context: { service }, signal }): Promise<Imported> =>
        service.workers.job("readImport", { ...input, home: service.home }, { signal }),
    ),

  /** The same call with each `qty` negated undoes it. */
  change: route.input(holdings).handler(({ input, context: { service } }) => service.collection.change(input.holdings)),

  /** Returns what it replaced, for an undo. */
  replace: route.input(holdings).handler(({ input, context: { service } }) => {
    const previous = unlessRefused(() => service.collection.holdings());
    service.collection.replace(input.holdings);
    return { previous };
  }),

  /** Null while the collection is empty. */
  lacks: route.input(z.object({ deckId: z.string() })).handler(({ input, context: { service } }): Lack[] | null => {
    const owned = service.collection.owned();
    const { review } = viewDeck(service.decks, input.deckId, service.cards.get());
    return owned.size > 0 && review ? lacksOf(review.cards, owned) : null;
  }),
};
