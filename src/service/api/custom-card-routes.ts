import { z } from "zod";
import type { ReadBack, Status } from "../../core/abilities/standing.ts";
import type { Card } from "../../core/cards/card.ts";
import { CARD_SUFFIX } from "../../core/custom-cards/schema.ts";
import { MAX_ENTRIES } from "../../core/decks/limits.ts";
import type { Pictured } from "../../core/proxies/pdf.ts";
import type { Problem } from "../../core/refusal.ts";
import { inSlices } from "../abilities/in-slices.ts";
import { CardStore } from "../custom-cards/card-store.ts";
import { saveCard } from "../custom-cards/save-card.ts";
import { type CardUse, usesOf } from "../custom-cards/uses.ts";
import { picturesFor } from "../proxies/print-pictures.ts";
import { route } from "./route.ts";

export interface CustomCard {
  readonly id: string;
  readonly name: string;
  /** Absent while its file cannot be read. */
  readonly card?: Card;
  readonly status?: Status;
  /** While there are any, no deck can use it. */
  readonly problems: readonly Problem[];
}

export interface CheckedCard {
  readonly card?: Card;
  readonly read?: ReadBack;
  readonly problems: readonly Problem[];
}

const id = z.string().max(100);
/** Without `id`, a new card. `file` is what its problems call it. */
const written = z.object({ id: id.optional(), text: z.string(), file: z.string().max(255).default("") });

export const customCardRoutes = {
  /** By name. */
  list: route.handler(async ({ context: { service } }): Promise<CustomCard[]> => {
    const modeller = await service.abilities.modeller();
    const cards = await inSlices(new CardStore(service).all(), ({ id, file, names, card, problems }) => ({
      id,
      name: card?.name ?? names[0] ?? file,
      card,
      status: card && problems.length === 0 ? modeller.standing(card).status : undefined,
      problems,
    }));
    return cards.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  }),

  text: route
    .input(z.object({ id }))
    .handler(({ input, context: { service } }): string => new CardStore(service).text(input.id)),

  /** Reads and compiles a card, and stores nothing. */
  check: route.input(written).handler(async ({ input, context: { service } }): Promise<CheckedCard> => {
    const modeller = await service.abilities.modeller();
    const { card, problems } = new CardStore(service).read(input.text, input.file, input.id);
    return { card, problems, read: card && modeller.readBack(card) };
  }),

  save: route.input(written).handler(({ input, context: { service } }): string => saveCard(service, input)),

  uses: route.input(z.object({ id })).handler(({ input, context: { service } }): CardUse[] => {
    const { custom } = service.cards.get();
    const card = custom.readings.find(({ file }) => file === input.id + CARD_SUFFIX)?.card;
    return card && custom.cards.includes(card) ? usesOf(card, service.decks, service.cards.get()) : [];
  }),

  delete: route
    .input(z.object({ id }))
    .handler(({ input, context: { service } }) => new CardStore(service).delete(input.id)),

  /** Undoes a deletion, and returns the card's id. */
  restore: route
    .input(z.object({ id, text: z.string() }))
    .handler(({ input, context: { service } }): string => new CardStore(service).restore(input.id, input.text)),

  /** For printing: each card's pictures as they come. */
  pictures: route
    .input(z.object({ names: z.array(z.string().max(300)).max(MAX_ENTRIES) }))
    .handler(
      ({ input, context: { service } }): AsyncGenerator<Pictured> =>
        picturesFor(input.names, service.cards.get(), service.pictures),
    ),
};
