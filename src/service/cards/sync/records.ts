import { z } from "zod";
import { type Card, COLOURS, type Face, type Legality } from "../../../core/cards/card.ts";
import type { Entry } from "../index-writer.ts";

// A field that does not apply may be left out or null.
const text = z.string().nullish();
const words = z.array(z.string()).nullish();

const nameFields = { name: z.string().min(1), oracle_id: text, flavor_name: text, printed_name: text };

/** Enough of a card object to file it as a printing, or to skip it. */
export const printingRecord = z.object({
  ...nameFields,
  layout: z.string(),
  lang: text,
  set: z.string(),
  set_name: text,
  set_type: text,
  released_at: text,
  rarity: text,
  collector_number: z.string(),
  card_faces: z.array(z.object(nameFields)).nullish(),
});
export type PrintingRecord = z.infer<typeof printingRecord>;

const faceRecord = z.object({
  name: z.string(),
  mana_cost: text,
  type_line: z.string(),
  oracle_text: text,
  power: text,
  toughness: text,
  loyalty: text,
  defense: text,
  colors: words,
  image_uris: z.object({ display: text, jpeg: text, normal: text }).nullish(),
});
type FaceRecord = z.infer<typeof faceRecord>;

export const cardRecord = faceRecord
  .extend({
    oracle_id: z.string(),
    layout: z.string(),
    cmc: z.number(),
    color_identity: z.array(z.string()),
    produced_mana: words,
    keywords: z.array(z.string()),
    legalities: z.custom<object>((value) => value instanceof Object, "expected an object"),
    rarity: z.string(),
    set: z.string(),
    reserved: z.boolean().nullish(),
    game_changer: z.boolean().nullish(),
    edhrec_rank: z.number().nullish(),
    card_faces: z.array(faceRecord).min(1).nullish(),
  })
  .refine((card) => (typeof card.oracle_text === "string") !== Array.isArray(card.card_faces), {
    path: ["oracle_text"],
    error: "expected on either the card or its faces",
  });
export type CardRecord = z.infer<typeof cardRecord>;

export const tagRecord = z.object({
  id: z.string(),
  slug: z.string(),
  parent_ids: words,
  child_ids: words,
  aliases: words,
  taggings: z.array(z.object({ oracle_id: z.string() })),
});
export type TagRecord = z.infer<typeof tagRecord>;

/** Where a record departs from the schema, in a few words. */
export function faultOf({ issues: [{ path, message }] }: z.ZodError): string {
  return path.length > 0 ? `${path.join(".")}: ${message}` : message;
}

function faceOf(record: FaceRecord): Face {
  return {
    name: record.name,
    manaCost: record.mana_cost ?? "",
    typeLine: record.type_line,
    text: record.oracle_text ?? "",
    power: record.power ?? undefined,
    toughness: record.toughness ?? undefined,
    loyalty: record.loyalty ?? undefined,
    defense: record.defense ?? undefined,
  };
}

/** Thousands of cards have the same legalities, and sharing them saves memory while all are held. */
const knownLegalities = new Map<string, Card["legalities"]>();

function legalitiesOf({ legalities }: CardRecord): Card["legalities"] {
  const key = JSON.stringify(legalities);
  const isPlayed = (entry: [string, unknown]): entry is [string, Legality] =>
    entry[1] === "legal" || entry[1] === "banned" || entry[1] === "restricted";
  const shared = knownLegalities.get(key) ?? Object.fromEntries(Object.entries(legalities).filter(isPlayed));
  knownLegalities.set(key, shared);
  return shared;
}

export function entryOf(record: CardRecord): Entry {
  const [front, ...others] = record.card_faces ?? [record];
  const sides = [record, ...(record.card_faces ?? [])];
  return {
    oracleId: record.oracle_id,
    rank: record.edhrec_rank ?? undefined,
    pictures: sides.flatMap(({ image_uris: uris }) => uris?.display ?? uris?.jpeg ?? uris?.normal ?? []),
    card: {
      name: record.name,
      layout: record.layout,
      faces: [faceOf(front), ...others.map(faceOf)],
      manaValue: record.cmc,
      colours: COLOURS.filter((colour) => (record.colors ? [record] : sides).some((of) => of.colors?.includes(colour))),
      identity: COLOURS.filter((colour) => record.color_identity.includes(colour)),
      produces: [...COLOURS, "C" as const].filter((mana) => record.produced_mana?.includes(mana)),
      keywords: record.keywords,
      tags: [],
      legalities: legalitiesOf(record),
      rarity: record.rarity,
      set: record.set.toLowerCase(),
      reserved: record.reserved || undefined,
      gameChanger: record.game_changer || undefined,
    },
  };
}
