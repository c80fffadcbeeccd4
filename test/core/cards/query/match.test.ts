import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { COLUMNS, COLUMNS_VERSION } from "../../../../src/core/cards/query/columns.ts";
import { matchesQuery } from "../../../../src/core/cards/query/match.ts";
import { parseQuery } from "../../../../src/core/cards/query/parse.ts";
import { quoteValue } from "../../../../src/core/cards/query/tokens.ts";
import { MATCHES, POOL } from "./pool.ts";

test.each(MATCHES)("%s matches %s", (text, names) => {
  const found = POOL.filter((card) => matchesQuery(parseQuery(text), card, []));
  expect(found.map(({ name }) => name.split(" ")[0]).join(" ")).toBe(names);
});

test("cat: takes a whole category name, in any case", () => {
  const holds = (text) => matchesQuery(parseQuery(text), POOL[0], ["Card Draw", "Ramp"]);
  expect(['cat:"card draw"', "category:RAMP", "cat:draw"].map(holds)).toEqual([true, true, false]);
});

test("any name or category can be quoted into a query that finds it", () => {
  const unit = fc.constantFrom(..."aé \"“”'\\()-:/!~");
  const names = fc.string({ unit, minLength: 1 }).filter((name) => name.trim() !== "");
  const finds = (name) => {
    const query = parseQuery(`!${quoteValue(name)} cat:${quoteValue(name)}`);
    return matchesQuery(query, { ...POOL[0], name }, [name]);
  };
  fc.assert(fc.property(names, finds), { seed: 1 });
});

test("the columns' version is raised whenever they change, since indexes store them", () => {
  const values = Object.entries(COLUMNS).map(([name, column]) => [name, POOL.map(column)]);
  const digest = createHash("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 12);
  expect([COLUMNS_VERSION, digest]).toEqual([1, "14205d2c78ea"]);
});
