import { z } from "zod";
import { MAX_ENTRIES } from "../../core/decks/limits.ts";
import type { TitleList } from "../../core/scan/titles.ts";
import { addToDeck } from "../scan/add-to-deck.ts";
import { type Printings, printingsOf } from "../scan/printings.ts";
import { titleListOf } from "../scan/title-list.ts";
import { holding } from "./collection-routes.ts";
import { route } from "./route.ts";

const cards = z.array(holding.extend({ qty: z.int().min(1) })).max(MAX_ENTRIES);

/** Recognition itself runs in the page, so no picture ever reaches the service. */
export const scanRoutes = {
  titles: route.handler(({ context: { service } }): TitleList => titleListOf(service.cards.get())),

  printings: route
    .input(z.object({ name: holding.shape.name, footer: z.string().max(300).optional() }))
    .handler(
      ({ input, context: { service } }): Printings => printingsOf(service.cards.get(), input.name, input.footer),
    ),

  /** Returns the file that it replaced, for `decks.restoreList`. */
  addToDeck: route
    .input(z.object({ id: z.string(), place: z.enum(["in-deck", "sideboard"]), cards: cards.readonly() }))
    .handler(({ input: { id, place, cards }, context: { service } }) => ({
      previous: addToDeck(service.decks, id, place, cards, service.cards.get()),
    })),
};
