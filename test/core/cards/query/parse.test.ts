import fc from "fast-check";
import { expect, test } from "vitest";
import { QUERY_KEYS } from "../../../../src/core/cards/query/keys.ts";
import { MAX_QUERY_DEPTH, MAX_QUERY_LENGTH, parseQuery } from "../../../../src/core/cards/query/parse.ts";
import { QueryRefusal } from "../../../../src/core/cards/query/query.ts";
import { checkVocabulary } from "../../../../src/core/cards/query/vocabulary.ts";

function refusalOf(act) {
  try {
    act();
  } catch (error) {
    if (error instanceof QueryRefusal) return error;
    throw error;
  }
}

test.each([
  ["", "", "empty"],
  ["t:land tpye:elf", "tpye:elf", "Did you mean type?"],
  ["zz:1", "zz:1", '"zz" is not a query key'],
  ["f:pauperr", "f:pauperr", "Did you mean pauper? The choices are standard,"],
  ["is:frenchvanilla", "is:frenchvanilla", "permanent, spell"],
  ["is:constructor", "is:constructor", "The choices are"],
  ["is:fullart", "is:fullart", "one printing"],
  ["lang:ja", "lang:ja", "one printing"],
  ["t: land", "t:", "no value"],
  ["mv <= 2", "<=", "no spaces"],
  ["mv=<2", "mv=<2", "no spaces"],
  ["mv>two", "mv>two", "not a number"],
  ["mv>even", "mv>even", "only a colon"],
  ["t!=land", "t!=land", "-t:land"],
  ["c:purple", "c:purple", "not a set of colours"],
  ["c:wc", "c:wc", "not a set of colours"],
  ["m:W/U", "m:W/U", "braces"],
  ["devotion:{u}{b}", "devotion:{u}{b}", "one colour or one pair"],
  ["r:epic", "r:epic", "not a rarity"],
  ["layout:wide", "layout:wide", "not a layout"],
  ["o:/draw/", "o:/draw/", "regular expressions"],
  ['o:"draw a', '"draw a', "never closed"],
  ["(t:land or elf", "(", "never closed"],
  ["NOT t:land", "NOT", "minus sign"],
  ["!t:land", "!t:land", "minus sign"],
  ["t:elf || t:land", "||", 'Use "or"'],
  ["t:land)", ")", "never opened"],
  ["t:land or", "or", "needs a term"],
  ["t:land ()", ")", "term is missing"],
])("refuses %j, pointing at %j", (text, part, words) => {
  const { message, span } = refusalOf(() => parseQuery(text));
  expect(message).toContain(words);
  expect(text.slice(span.from, span.to)).toBe(part);
});

test("takes a query up to its limits, and no further", () => {
  const nested = (depth) => `${"(".repeat(depth)}elf${")".repeat(depth)}`;
  expect(parseQuery(nested(MAX_QUERY_DEPTH)).kind).toBe("card");
  expect(() => parseQuery(nested(MAX_QUERY_DEPTH + 1))).toThrow("nests");
  expect(() => parseQuery(`${"-".repeat(999)}elf`)).toThrow("nests");
  expect(parseQuery("a ".repeat(MAX_QUERY_LENGTH / 2)).kind).toBe("and");
  expect(() => parseQuery("a".repeat(MAX_QUERY_LENGTH + 1))).toThrow("limit");
});

test("any text is either a query or refused with a place inside it", () => {
  const keys = QUERY_KEYS.map(({ names }) => names[0]);
  const unit = fc.constantFrom(...keys, ..."():<=>!-\"'\\/{}2g \n“", " or ", "__proto__");
  const check = (text) => {
    const { from, to } = refusalOf(() => parseQuery(text))?.span ?? { from: 0, to: 0 };
    return from >= 0 && from <= to && to <= text.length;
  };
  fc.assert(fc.property(fc.string({ unit }), check), { seed: 1, numRuns: 3000 });
});

test("every example and every value that a key offers is accepted", () => {
  const offered = QUERY_KEYS.flatMap(({ names, values, example }) => [
    example,
    ...(Array.isArray(values) ? names.flatMap((name) => values.map((value) => `${name}:${value}`)) : []),
  ]);
  expect(offered.filter((text) => refusalOf(() => parseQuery(text)))).toEqual([]);
});

test.each([
  ["kw:FLYING otag:manarock", {}, undefined],
  ["t:land or -kw:flyign", {}, "Did you mean flying?"],
  ["otag:mill", {}, "It knows mana-rock, scry."],
  ["otag:scry", { tags: [] }, "no oracle tags"],
  ["kw:flyign", { keywords: [] }, undefined],
])("checks %s against the vocabulary", (text, changes, words) => {
  const vocabulary = { tags: ["mana-rock", "scry"], keywords: ["Flying"], ...changes };
  const message = refusalOf(() => checkVocabulary(parseQuery(text), vocabulary))?.message;
  expect(message).toEqual(words && expect.stringContaining(words));
});
