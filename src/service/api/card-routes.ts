import { z } from "zod";
import type { Card } from "../../core/cards/card.ts";
import { parseQuery } from "../../core/cards/query/parse.ts";
import type { IndexVocabulary } from "../../core/cards/query/vocabulary.ts";
import type { IndexStatus } from "../cards/current-index.ts";
import type { SyncState } from "../cards/sync/background-sync.ts";
import { route } from "./route.ts";

export interface CardsStatus {
  readonly index: IndexStatus;
  readonly sync: SyncState;
}

export interface SearchPage {
  readonly total: number;
  readonly cards: readonly Card[];
}

const name = z.string().max(300);

const search = z.object({
  /** Blank for every card. */
  query: z.string(),
  order: z.enum(["name", "popularity"]).default("name"),
  offset: z.int().min(0).default(0),
  limit: z.int().min(0).max(500).default(100),
});

export const cardRoutes = {
  status: route.handler(({ context: { service } }): CardsStatus => {
    const index = service.cards.status();
    if (index.state === "unreadable") service.mendIndex(index.problems);
    return { index, sync: service.sync.state };
  }),

  vocabulary: route.handler(({ context: { service } }): IndexVocabulary => service.cards.get().vocabulary),

  search: route.input(search).handler(({ input, context: { service } }): SearchPage => {
    const { query, order, offset, limit } = input;
    const index = service.cards.get();
    const ids = query.trim() === "" ? index.ids(order) : index.search(parseQuery(query), order);
    return { total: ids.length, cards: ids.slice(offset, offset + limit).map((id) => index.entryAt(id).card) };
  }),

  complete: route
    .input(z.object({ text: name, limit: z.int().min(1).max(100).default(12) }))
    .handler(({ input, context: { service } }): string[] => service.cards.get().completeName(input.text, input.limit)),

  get: route.input(z.object({ name })).handler(({ input, context: { service } }): Card | null => {
    return service.cards.get().entryNamed(input.name)?.card ?? null;
  }),

  /** A `data:` address for each side, or none unless all can be had. The page names a card, never an address. */
  pictures: route.input(z.object({ name })).handler(async ({ input, context: { service }, signal }) => {
    const urls = service.cards.get().entryNamed(input.name)?.pictures ?? [];
    const pictures = await Promise.all(urls.map((url) => service.pictures.get(url, signal)));
    return pictures.every((picture) => picture !== null) ? pictures : [];
  }),

  /** Returns at once, and `status` tells the rest. */
  sync: route.handler(({ context: { service } }) => {
    service.sync.start({ index: service.home.indexFile, scryfallUrl: service.scryfall.base });
  }),

  cancelSync: route.handler(({ context: { service } }) => service.sync.cancel()),
};
