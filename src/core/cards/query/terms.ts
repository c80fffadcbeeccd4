import { Refusal } from "../../refusal.ts";
import type { Legality } from "../card.ts";
import { nameKey, nearest } from "../names.ts";
import { numberIn, type Stats, tagKey } from "./columns.ts";
import { colonAs, compareNumbers } from "./compare.ts";
import { type CardTest, cardTest, type Need, type Operator } from "./query.ts";
import { TRAITS } from "./traits.ts";

const words = (list: string): readonly string[] => list.split(" ");

export const FORMATS = words(
  "standard future historic timeless gladiator pioneer modern legacy pauper vintage penny commander oathbreaker " +
    "standardbrawl brawl competitivebrawl alchemy paupercommander duel oldschool premodern predh tlr",
);
export const LAYOUTS = words(
  "normal split flip transform modal_dfc meld leveler class case saga adventure prepare mutate prototype battle " +
    "planar scheme vanguard augment host",
);
/** Lowest first, in Scryfall's order. */
export const RARITIES = words("common uncommon rare special mythic bonus");

const PRINTING_TRAITS = words(
  "fullart full foil nonfoil etched glossy promo reprint firstprint digital textless oversized hires borderless " +
    "showcase extendedart booster spotlight ub universesbeyond sourcematerial poster serialized prerelease",
);

const STAT_NAMES: ReadonlyMap<string, keyof Stats> = new Map([
  ...(["mv", "pow", "tou", "pt", "loy", "def"] as const).map((stat) => [stat, stat] as const),
  ...Object.entries({ cmc: "mv", power: "pow", toughness: "tou", loyalty: "loy", defense: "def" } as const),
]);

export function printingRefusal(): Refusal {
  return new Refusal({
    cause: "this asks about one printing, and queries ask about cards.",
    remedy: "Leave the term out.",
  });
}

function oneOf(values: readonly string[], noun: string, value: string): string {
  if (values.includes(value)) return value;
  const near = nearest(value, values);
  const hint = near === undefined ? "" : `Did you mean ${near}? `;
  throw new Refusal({ cause: `"${value}" is not ${noun}.`, remedy: `${hint}The choices are ${values.join(", ")}.` });
}

export function nameTest(value: string): CardTest {
  const part = value.includes("/") ? nameKey(value) : value;
  return cardTest("names", (names) => names.includes(part));
}

export function exactNameTest(value: string): CardTest {
  const whole = `\n${nameKey(value)}\n`;
  return cardTest("names", (names) => names.includes(whole));
}

export function textTest(column: "types" | "rules" | "text" | "tildeRules" | "tildeText", part: string): CardTest {
  return cardTest(column, (text) => text.includes(part));
}

export function keywordTest(name: string): CardTest {
  return cardTest("keywords", (keywords) => keywords.includes(name), { kind: "keyword", name });
}

export function tagTest(name: string): CardTest {
  const whole = ` ${tagKey(name)} `;
  return cardTest("tags", (tags) => tags.includes(whole), { kind: "tag", name });
}

export function statTest(stat: keyof Stats, value: string, operator: Operator): CardTest {
  const comparison = colonAs("=", operator);
  if (stat === "mv" && (value === "even" || value === "odd")) {
    if (comparison !== "=") throw new Refusal({ cause: `${value} takes only a colon.`, remedy: `Write mv:${value}.` });
    const remainder = value === "odd" ? 1 : 0;
    return cardTest("stats", ([{ mv }]) => mv !== null && mv % 2 === remainder);
  }
  const other = STAT_NAMES.get(value);
  const number = numberIn(value);
  if (other === undefined && number === null) {
    throw new Refusal({ cause: `"${value}" is not a number.`, remedy: "Give one, or another statistic: pow>tou." });
  }
  return cardTest("stats", (faces) =>
    faces.some((face) => {
      const left = face[stat];
      const right = other === undefined ? number : face[other];
      return left !== null && right !== null && compareNumbers(left, comparison, right);
    }),
  );
}

export function rarityTest(value: string, operator: Operator): CardTest {
  const rank = RARITIES.indexOf(RARITIES.find((name) => name[0] === value) ?? oneOf(RARITIES, "a rarity", value));
  return cardTest("rarity", (rarity) => compareNumbers(RARITIES.indexOf(rarity), colonAs("=", operator), rank));
}

export function legalityTest(accepted: readonly Legality[], value: string): CardTest {
  const format = oneOf(FORMATS, "a format", value === "edh" ? "commander" : value);
  const need: Need = { kind: "fact", name: format };
  return cardTest("legalities", (legalities) => accepted.includes(legalities[format]), need);
}

export function layoutTest(value: string): CardTest {
  const wanted = oneOf(LAYOUTS, "a layout", value);
  return cardTest("layout", (layout) => layout === wanted);
}

export function traitTest(wanted: boolean, value: string): CardTest {
  if (PRINTING_TRAITS.includes(value)) throw printingRefusal();
  const trait = oneOf(Object.keys(TRAITS), "something that is: can ask", value);
  return cardTest("traits", (traits) => traits.includes(trait) === wanted, { kind: "fact", name: trait });
}
