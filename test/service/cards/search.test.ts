import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { QUERY_KEYS } from "../../../src/core/cards/query/keys.ts";
import { matchesQuery } from "../../../src/core/cards/query/match.ts";
import { MAX_QUERY_LENGTH, parseQuery } from "../../../src/core/cards/query/parse.ts";
import { TRAITS } from "../../../src/core/cards/query/traits.ts";
import { CardIndex } from "../../../src/service/cards/card-index.ts";
import { IndexWriter } from "../../../src/service/cards/index-writer.ts";
import { starterCards } from "../../../src/service/cards/starter-cards.ts";
import { MATCHES, POOL } from "../../core/cards/query/pool.ts";
import { scratchFolder } from "../../scratch.ts";

const starter = CardIndex.starter();
const namesIn = (index, text) => index.search(parseQuery(text)).map((id) => index.nameAt(id));

test("searching an index file finds the cards that matchesQuery accepts", () => {
  // Enough that a column takes several rows, and one whose text holds the separator of a row's values.
  const odd = { ...POOL[0], faces: [{ ...POOL[0].faces[0], text: "flying\x1ereach" }] };
  const originals = [...POOL, odd, ...starterCards()];
  const cards = ["", " II", " III"].flatMap((suffix) =>
    originals.map((card) => ({ ...card, name: `${card === odd ? "Odd" : card.name}${suffix}` })),
  );
  const file = join(scratchFolder(), "cards.sqlite");
  const writer = new IndexWriter(file);
  writer.finish({
    origin: { source: "files", updatedAt: null },
    entries: cards.map((card) => ({ card, oracleId: card.name, pictures: [] })),
    tags: ["mana", "mana-rock", "ramp"],
    aliases: [],
    unrecorded: [],
  });
  writer.database.close();
  const index = CardIndex.open(file);

  const terms = [...MATCHES.map(([text]) => text), ...QUERY_KEYS.map(({ example }) => example)];
  const { query } = fc.letrec((tie) => ({
    query: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(...terms.filter((term) => !/^cat:|^kw:fly$/.test(term))),
      tie("query").map((inner) => `-(${inner})`),
      fc.tuple(tie("query"), fc.constantFrom(" ", " or "), tie("query")).map((parts) => `(${parts.join("")})`),
    ),
  }));
  const agree = (text) => {
    const parsed = parseQuery(text);
    const expected = cards.filter((card) => matchesQuery(parsed, card, [])).map(({ name }) => name);
    expect(namesIn(index, text).sort()).toEqual(expected.sort());
  };
  fc.assert(fc.property(query, agree), { seed: 1, numRuns: 300 });
});

test("a search refuses cat:, which only a deck can answer", () => {
  expect(() => namesIn(starter, "t:land or cat:ramp")).toThrow("Categories belong to a deck");
});

test("the longest query there can be is answered", () => {
  expect(namesIn(starter, "q ".repeat(MAX_QUERY_LENGTH / 2))).toEqual(["Hornet Queen", "Reliquary Tower"]);
});

const page = readFileSync("docs/queries.md", "utf8");
const rowsUnder = (heading) =>
  [
    ...page
      .split(`## ${heading}\n`)[1]
      .split("\n## ")[0]
      .matchAll(/^\| `(.+?)` \| (.+) \|$/gm),
  ].map((row) => row.slice(1));

test.each(rowsUnder("Examples"))("docs: %s finds %s", (text, names) => {
  expect(namesIn(starter, text).join("; ")).toBe(names);
});

test.each(rowsUnder("What is refused"))("docs: %s is refused", (text) => {
  expect(() => namesIn(starter, text)).toThrow(expect.objectContaining({ name: "Refusal" }));
});

test("docs: every key and every kind of card is listed", () => {
  const words = [...QUERY_KEYS.flatMap(({ names }) => names.map((name) => `${name}:`)), ...Object.keys(TRAITS)];
  expect(words.filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
});
