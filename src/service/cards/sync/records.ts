import { z } from "zod";
import { COLOURS, type Face, type Legality } from "../../../core/cards/card.ts";
import type { Entry } from "../index-writer.ts";

/** A field that does not apply is either left out or null. */
const maybe = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  schema
    .nullish()
    .transform((value) => value ?? undefined)
    .optional();

const text = maybe(z.string());
const words = maybe(z.array(z.string()));

const nameFields = { name: z.string().min(1), oracle_id: text, flavor_name: text, printed_name: text };

/** Enough of a card object to file it as a printing, or to skip it. */
export const printingRecord = z.object({
  ...nameFields,
  layout: z.string(),
  lang: text,
  set: z.string(),
  collector_number: z.string(),
  card_faces: maybe(z.array(z.object(nameFields))),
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
  image_uris: maybe(z.object({ display: text, jpeg: text, normal: text })),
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
    legalities: z.record(z.string(), z.string()),
    rarity: z.string(),
    set: z.string(),
    reserved: maybe(z.boolean()),
    game_changer: maybe(z.boolean()),
    edhrec_rank: maybe(z.number()),
    card_faces: maybe(z.array(faceRecord).min(1)),
  })
  .refine((card) => (card.oracle_text === undefined) !== (card.card_faces === undefined), {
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

function faceOf({ name, mana_cost, type_line, oracle_text, power, toughness, loyalty, defense }: FaceRecord): Face {
  const printed = { manaCost: mana_cost ?? "", typeLine: type_line, text: oracle_text ?? "" };
  return { name, ...printed, power, toughness, loyalty, defense };
}

function isLegality(entry: [string, string]): entry is [string, Legality] {
  return ["legal", "banned", "restricted"].includes(entry[1]);
}

export function entryOf(record: CardRecord): Entry {
  const [front, ...others] = record.card_faces ?? [record];
  const sides = [record, ...(record.card_faces ?? [])];
  return {
    oracleId: record.oracle_id,
    rank: record.edhrec_rank,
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
      legalities: Object.fromEntries(Object.entries(record.legalities).filter(isLegality)),
      rarity: record.rarity,
      set: record.set.toLowerCase(),
      reserved: record.reserved || undefined,
      gameChanger: record.game_changer || undefined,
    },
  };
}
