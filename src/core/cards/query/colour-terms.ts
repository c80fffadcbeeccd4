import { Refusal } from "../../refusal.ts";
import { type Comparison, colonAs, compareMultisets, compareNumbers, type Multiset } from "./compare.ts";
import { type CardTest, cardTest, type Operator } from "./query.ts";

const NAMED: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ white: "w", blue: "u", black: "b", red: "r", green: "g", colorless: "c", colourless: "c" },
    ...{ multicolor: "m", multicolour: "m", multicolored: "m", multicoloured: "m" },
    ...{ azorius: "wu", dimir: "ub", rakdos: "br", gruul: "rg", selesnya: "gw" },
    ...{ orzhov: "wb", izzet: "ur", golgari: "bg", boros: "rw", simic: "gu" },
    ...{ bant: "gwu", esper: "wub", grixis: "ubr", jund: "brg", naya: "rgw" },
    ...{ abzan: "wbg", jeskai: "urw", sultai: "bgu", mardu: "rwb", temur: "gur" },
    ...{ silverquill: "wb", prismari: "ur", witherbloom: "bg", lorehold: "rw", quandrix: "gu" },
    ...{ chaos: "ubrg", aggression: "brgw", altruism: "rgwu", growth: "gwub", artifice: "wubr" },
  }),
);

export const COLOUR_NAMES: readonly string[] = [...NAMED.keys()];

function setOf(letters: string): Multiset {
  return new Map([...letters.toUpperCase()].map((letter) => [letter, 1]));
}

/** `colon` is what `key:rg` means: `>=` for "has both", `<=` for "fits inside". */
export function colourTest(
  column: "colours" | "identity" | "produces",
  colon: Comparison,
  value: string,
  operator: Operator,
): CardTest {
  const letters = NAMED.get(value) ?? value;
  const byCount = (comparison: Comparison, count: number): CardTest =>
    cardTest(column, (has) => compareNumbers(has.length, comparison, count));
  const bySet = (comparison: Comparison, wanted: Multiset): CardTest =>
    cardTest(column, (has) => compareMultisets(setOf(has), comparison, wanted));

  if (/^\d$/.test(letters)) return byCount(colonAs("=", operator), Number(letters));
  if (letters === "m") {
    if (operator === "!=" || operator === "<") return byCount("<", 2);
    if (operator === ":" || operator === "=" || operator === ">=") return byCount(">=", 2);
    throw new Refusal({ cause: `multicolour cannot follow ${operator}.`, remedy: "Count colours instead: c>2." });
  }
  // Colourless is a type of mana, but the absence of a colour.
  if (column === "produces" ? /^[wubrgc]+$/.test(letters) : /^[wubrg]+$/.test(letters)) {
    return bySet(colonAs(colon, operator), setOf(letters));
  }
  if (letters === "c") return bySet(colonAs("=", operator), setOf(""));
  throw new Refusal({
    cause: `"${value}" is not a set of colours.`,
    remedy: "Use letters from wubrg, a name such as green or simic, c for colourless, m for multicolour, or a count.",
  });
}
