import { z } from "zod";
import type { Category, Deck } from "../deck.ts";
import { checkEntryCount } from "../limits.ts";
import { archidektPlace } from "../text/sections.ts";
import { nameLines, parseJson } from "./json.ts";
import { deckOf, label, type Row } from "./rows.ts";

/** By Archidekt's number for each, from 1. A dash is one with no card pool of its own. */
const FORMATS = (
  "standard modern commander legacy vintage pauper - - future penny - duel standardbrawl oathbreaker pioneer " +
  "historic paupercommander alchemy pioneer brawl gladiator premodern predh timeless"
).split(" ");

const schema = z.object({
  name: z.string().nullish(),
  deckFormat: z.int().nullish(),
  categories: z
    .array(z.object({ name: z.string(), includedInDeck: z.boolean().nullish(), isPremier: z.boolean().nullish() }))
    .nullish(),
  cards: z.array(
    z.object({
      quantity: z.number(),
      categories: z.array(z.string()).nullish(),
      companion: z.boolean().nullish(),
      modifier: z.string().nullish(),
      deletedAt: z.string().nullish(),
      card: z.object({
        collectorNumber: z.coerce.string().nullish(),
        edition: z.object({ editioncode: z.string().nullish() }).nullish(),
        oracleCard: z.object({ name: z.string() }),
      }),
    }),
  ),
});

/** What Archidekt's API answers for a deck. As in its text, a card is placed by its first category. */
export function parseArchidekt(text: string, file: string): Deck {
  const deck = parseJson(text, file, schema, "Archidekt");
  checkEntryCount(deck.cards.length, file);
  const declared = new Map(deck.categories?.map((category) => [category.name, category]));
  const categoryOf = (name: string, index: number): Category => {
    const { isPremier, includedInDeck } = declared.get(name) ?? {};
    const category = { ...label(name), flags: includedInDeck === false ? ["nodeck"] : isPremier ? ["top"] : [] };
    return index === 0 ? { ...category, place: archidektPlace(category) } : category;
  };
  const lineOf = nameLines(text);
  const rows = deck.cards
    .filter(({ deletedAt }) => !deletedAt)
    .map(({ card, quantity, categories, companion, modifier }): Row => {
      const placed = categories?.map(categoryOf) ?? [];
      return {
        line: lineOf(card.oracleCard.name),
        name: card.oracleCard.name,
        qty: quantity,
        set: card.edition?.editioncode,
        number: card.collectorNumber,
        finish: modifier === "Foil" ? "foil" : modifier === "Etched" ? "etched" : "nonfoil",
        categories: placed,
        // The mark can stay on a card that is in the deck, where it is counted.
        place: companion && placed.at(0)?.place === "sideboard" ? "companion" : undefined,
      };
    });
  return deckOf(rows, file, { name: deck.name ?? undefined, format: FORMATS[(deck.deckFormat ?? 0) - 1] });
}
