import { COLOUR_NAMES, colourTest } from "./colour-terms.ts";
import type { Stats } from "./columns.ts";
import { costTest, devotionTest } from "./cost-terms.ts";
import { cardTest, type Operator, type Test } from "./query.ts";
import {
  FORMATS,
  keywordTest,
  LAYOUTS,
  layoutTest,
  legalityTest,
  nameTest,
  RARITIES,
  rarityTest,
  statTest,
  tagTest,
  textTest,
  traitTest,
} from "./terms.ts";
import { TRAITS } from "./traits.ts";

/** One key of the query language. The parser, completion, the syntax help and the docs' test all read these. */
export interface QueryKey {
  /** The usual spelling first. */
  readonly names: readonly [string, ...string[]];
  readonly summary: string;
  readonly example: string;
  /** Takes `<`, `<=`, `>`, `>=` and `!=` as well as `:` and `=`. */
  readonly ordered?: true;
  /** Words to offer after the key, or the list to take them from. */
  readonly values?: readonly string[] | "tags" | "keywords" | "categories";
  /** `value` is already folded. Throws a `Refusal` for one that the key cannot take. */
  readonly read: (value: string, operator: Operator) => Test;
}

function statKey(names: readonly [keyof Stats, ...string[]], summary: string, example: string): QueryKey {
  return { names, summary, example, ordered: true, read: (value, operator) => statTest(names[0], value, operator) };
}

export const QUERY_KEYS: readonly QueryKey[] = [
  { names: ["name"], summary: "Part of the name", example: "name:elves", read: nameTest },
  {
    names: ["t", "type"],
    summary: "Part of any face's type line",
    example: "t:land",
    values: ["land", "creature", "artifact", "enchantment", "instant", "sorcery", "planeswalker", "basic", "legendary"],
    read: (value) => textTest("types", value),
  },
  {
    names: ["o", "oracle"],
    summary: "Rules text, where ~ is the card itself",
    example: 'o:"draw a card"',
    read: (value) => textTest(value.includes("~") ? "tildeRules" : "rules", value),
  },
  {
    names: ["fo", "fulloracle"],
    summary: "Rules text with its reminder text",
    example: 'fo:"top card"',
    read: (value) => textTest(value.includes("~") ? "tildeText" : "text", value),
  },
  { names: ["kw", "keyword"], summary: "A keyword", example: "kw:flying", values: "keywords", read: keywordTest },
  {
    names: ["otag", "oracletag", "function"],
    summary: "What it does, by Scryfall's oracle tags",
    example: "otag:ramp",
    values: "tags",
    read: tagTest,
  },
  {
    names: ["cat", "category"],
    summary: "A category in the deck list",
    example: "cat:ramp",
    values: "categories",
    read: (name) => ({ kind: "category", name: name.trim() }),
  },
  {
    names: ["c", "color", "colour"],
    summary: "Has all of these colours",
    example: "c:gu",
    ordered: true,
    values: COLOUR_NAMES,
    read: (value, operator) => colourTest("colours", ">=", value, operator),
  },
  {
    names: ["id", "identity", "ci"],
    summary: "Colour identity fits inside these colours",
    example: "id:simic",
    ordered: true,
    values: COLOUR_NAMES,
    read: (value, operator) => colourTest("identity", "<=", value, operator),
  },
  {
    names: ["produces", "prod"],
    summary: "Can make all of these types of mana",
    example: "produces:g",
    ordered: true,
    values: ["w", "u", "b", "r", "g", "c"],
    read: (value, operator) => colourTest("produces", ">=", value, operator),
  },
  { names: ["m", "mana"], summary: "The cost has these symbols", example: "m:1G", ordered: true, read: costTest },
  {
    names: ["devotion"],
    summary: "A permanent gives at least this devotion",
    example: "devotion:{G}{G}",
    ordered: true,
    read: devotionTest,
  },
  { ...statKey(["mv", "cmc", "manavalue"], "Mana value, or even or odd", "mv<=2"), values: ["even", "odd"] },
  statKey(["pow", "power"], "Power", "pow>=4"),
  statKey(["tou", "toughness"], "Toughness", "tou>pow"),
  statKey(["pt", "powtou"], "Power plus toughness", "pt<=4"),
  statKey(["loy", "loyalty"], "Starting loyalty", "loy>=4"),
  statKey(["def", "defense"], "A battle's defense", "def<5"),
  {
    names: ["f", "format", "legal"],
    summary: "Playable in a format",
    example: "f:modern",
    values: FORMATS,
    read: (value) => legalityTest(["legal", "restricted"], value),
  },
  {
    names: ["banned"],
    summary: "Banned in a format",
    example: "banned:legacy",
    values: FORMATS,
    read: (value) => legalityTest(["banned"], value),
  },
  {
    names: ["restricted"],
    summary: "Restricted in a format",
    example: "restricted:vintage",
    values: FORMATS,
    read: (value) => legalityTest(["restricted"], value),
  },
  { names: ["r", "rarity"], summary: "Rarity", example: "r>=rare", ordered: true, values: RARITIES, read: rarityTest },
  {
    names: ["s", "e", "set"],
    summary: "Set code of the card's main printing",
    example: "s:fdn",
    read: (value) => cardTest("set", (set) => set === value),
  },
  { names: ["layout"], summary: "Scryfall's layout", example: "layout:saga", values: LAYOUTS, read: layoutTest },
  {
    names: ["is"],
    summary: "A kind of card",
    example: "is:permanent",
    values: Object.keys(TRAITS),
    read: (value) => traitTest(true, value),
  },
  {
    names: ["not"],
    summary: "The opposite of is:",
    example: "not:spell",
    values: Object.keys(TRAITS),
    read: (value) => traitTest(false, value),
  },
];
