import type { Entry } from "./schema.ts";

/** A card with its subtype's presets written into it. Rules never read the subtype itself. */
export function applySubtype(card: Entry<"card">, subtype: Entry<"subtype">): Entry<"card"> {
  const joined = (own: readonly string[] = [], forced: readonly string[] = []): string[] | undefined =>
    own.length + forced.length > 0 ? [...new Set([...own, ...forced])] : undefined;
  return {
    ...card,
    subtype: subtype.id,
    type: subtype.type,
    behaviours: joined(card.behaviours, subtype.behaviours),
    families: joined(card.families, subtype.families),
    cost: card.cost ?? subtype.cost,
    attributes: subtype.attributes ? { ...subtype.attributes, ...card.attributes } : card.attributes,
    abilities: card.abilities?.length ? card.abilities : subtype.abilities,
  };
}
