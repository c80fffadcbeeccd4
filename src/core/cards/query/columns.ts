import { type Card, type Face, isPermanent, rulesText } from "../card.ts";
import { fold, nameKeys } from "../names.ts";
import { traitsOf } from "./traits.ts";

/** An index stores every column. Raise this when any column's values change, and older indexes recompute them. */
export const COLUMNS_VERSION = 1;

/** One face's numbers. Null for one that is absent or, like `*`, not a number. */
export type Stats = Readonly<Record<"mv" | "pow" | "tou" | "pt" | "loy" | "def", number | null>>;

/**
 * All that a query can see of a card, as JSON values. Each term reads one column, so a search of the whole pool
 * loads only the columns it asks about, and runs the very test that `matchesQuery` runs on a single card.
 */
export const COLUMNS = {
  /** Each key between two line ends, so that a whole name can be found as a substring. */
  names: (card: Card): string => `\n${nameKeys(card).join("\n")}\n`,
  types: (card: Card): string => facesText(card, (face) => face.typeLine),
  rules: (card: Card): string => facesText(card, rulesText),
  text: (card: Card): string => facesText(card, (face) => face.text),
  tildeRules: (card: Card): string => facesText(card, (face) => withTildes(face, rulesText(face))),
  tildeText: (card: Card): string => facesText(card, (face) => withTildes(face, face.text)),
  keywords: (card: Card): string[] => card.keywords.map(fold),
  /** Each key between two spaces. */
  tags: (card: Card): string => ` ${card.tags.map(tagKey).join(" ")} `,
  colours: (card: Card): string => card.colours.join(""),
  identity: (card: Card): string => card.identity.join(""),
  produces: (card: Card): string => card.produces.join(""),
  stats: (card: Card): Stats[] => card.faces.map((face) => statsOf(card, face)),
  costs: (card: Card): string[] => card.faces.map((face) => face.manaCost).filter(Boolean),
  permanentCosts: (card: Card): string[] => card.faces.filter(isPermanent).map((face) => face.manaCost),
  rarity: (card: Card): string => card.rarity,
  set: (card: Card): string => card.set,
  layout: (card: Card): string => card.layout,
  legalities: (card: Card): Card["legalities"] => card.legalities,
  traits: traitsOf,
} as const;

export type ColumnName = keyof typeof COLUMNS;
export type ColumnValue<C extends ColumnName> = ReturnType<(typeof COLUMNS)[C]>;

/** `mana-rock`, `Mana Rock` and `manarock` are one tag. */
export function tagKey(tag: string): string {
  return fold(tag).replace(/[\s_-]/g, "");
}

function facesText(card: Card, read: (face: Face) => string): string {
  return fold(card.faces.map(read).join("\n"));
}

const SELF =
  /\bthis (?:artifact|attraction|aura|battle|card|case|class|creature|enchantment|equipment|land|permanent|planeswalker|room|saga|siege|spacecraft|spell|vehicle)\b/gi;

/** A card calls itself by name, by the part before a comma, or "this creature". */
function withTildes({ name }: Face, text: string): string {
  return text.replaceAll(name, "~").replaceAll(name.split(",")[0], "~").replace(SELF, "~");
}

function statsOf(card: Card, face: Face): Stats {
  const pow = numberIn(face.power);
  const tou = numberIn(face.toughness);
  const pt = pow === null || tou === null ? null : pow + tou;
  return { mv: card.manaValue, pow, tou, pt, loy: numberIn(face.loyalty), def: numberIn(face.defense) };
}

export function numberIn(text = ""): number | null {
  return /^[+-]?(\d+(\.\d+)?|\.\d+)$/.test(text) ? Number(text) : null;
}
