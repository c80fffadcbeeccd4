import type { Vocabulary } from "../../cards/card.ts";
import { parseQuery } from "../../cards/query/parse.ts";
import { checkVocabulary } from "../../cards/query/vocabulary.ts";
import { entriesOf, namedRefusal, parseCriteria } from "../../odds/criteria/parse.ts";
import { queriesIn } from "../../odds/criteria/queries.ts";
import { within } from "../../odds/criteria/question-rules.ts";
import { type Criteria, criteriaSchema } from "../../odds/criteria/schema.ts";
import { refusedAt, stringFlaws } from "../../odds/criteria/string-rules.ts";
import { Refusal } from "../../refusal.ts";
import { printCount } from "../../runs/figures.ts";
import { type Flaw, flawsOf, parseTables, valueAt } from "../../toml/document.ts";
import { MAX_PROPERTIES, MAX_PROPERTY_BYTES } from "../limits.ts";
import type { Questions } from "../spec.ts";
import { propertyFlaws, setupFlaws } from "./rules.ts";
import { type Property, type PropertyFile, propertyFileSchema } from "./schema.ts";

type Tables = Record<string, unknown>;

const only = (mine: object, theirs: object): string[] => Object.keys(mine).filter((key) => !(key in theirs));
const CRITERIA_TABLES = only(criteriaSchema.shape, propertyFileSchema.shape);
const PROPERTY_TABLES = only(propertyFileSchema.shape, criteriaSchema.shape);

/**
 * Reads a property file or a criteria file, telling them apart by their tables. Throws a `Refusal` that lists
 * everything wrong with it that can be told without a deck.
 */
export function parseQuestions(text: string, file: string): Questions {
  if (text.length > MAX_PROPERTY_BYTES) {
    const cause = `A file to search holds at most ${printCount(MAX_PROPERTY_BYTES)} characters.`;
    throw new Refusal({ file, cause, remedy: "Split it into several files." });
  }
  const tables = parseTables(text, file);
  const has = (key: string): boolean => key in tables;
  if (CRITERIA_TABLES.some(has) && !PROPERTY_TABLES.some(has)) {
    return { kind: "criteria", file: searchable(parseCriteria(text, file), text, file) };
  }
  return { kind: "properties", file: readProperties(tables, text, file) };
}

/** A misspelt tag or keyword matches nothing in any deck, which would read as a confident 0%. */
export function checkWords({ file: tables }: Questions, vocabulary: Vocabulary, text: string, file: string): void {
  const flaws = queriesIn(tables).flatMap(({ query, path }) =>
    refusedAt(path, () => checkVocabulary(parseQuery(query), vocabulary)),
  );
  if (flaws.length > 0) throw namedRefusal(flaws, tables, text, file);
}

function* countFlaws(tables: Tables, key: "property" | "criterion"): Generator<Flaw> {
  const count = entriesOf(tables, key).length;
  if (count === 0) yield { path: [], cause: "This file asks nothing to search for.", remedy: `Add a [[${key}]].` };
  if (count > MAX_PROPERTIES) {
    const cause = `A search answers at most ${MAX_PROPERTIES} questions, and this file asks ${count}.`;
    yield { path: [key, MAX_PROPERTIES], cause, remedy: "Split it into several files." };
  }
}

function searchable(criteria: Criteria, text: string, file: string): Criteria {
  const flaws = [...countFlaws(criteria, "criterion")];
  if (flaws.length > 0) throw namedRefusal(flaws, criteria, text, file);
  return criteria;
}

function readProperties(given: Tables, text: string, file: string): PropertyFile {
  const strays = CRITERIA_TABLES.filter((key) => key in given);
  const tables = Object.fromEntries(Object.entries(given).filter(([key]) => !strays.includes(key)));
  const shaped = propertyFileSchema.safeParse(tables, { jitless: true });
  const misshapen = shaped.success ? [] : flawsOf(shaped.error, propertyFileSchema, tables);
  const flaws = [
    ...strays.map((key) => ({
      path: [key],
      cause: `${key} belongs in a criteria file, and this one has ${"search" in given ? "[search]" : "[[property]]"}.`,
      remedy: "Keep the two kinds in separate files.",
    })),
    ...misshapen,
    ...(shaped.success && strays.length === 0 ? countFlaws(tables, "property") : []),
    ...ruleFlaws(tables, misshapen),
    ...repeatedNames(tables),
    ...stringFlaws({ property: tables.property }),
  ];
  if (shaped.success && flaws.length === 0) return shaped.data;
  throw namedRefusal(flaws, tables, text, file);
}

/** Reads every table that has the right shape, so that a slip in one does not hide a fault in another. */
function* ruleFlaws(tables: Tables, misshapen: readonly Flaw[]): Generator<Flaw> {
  const spoilt = new Set(misshapen.flatMap(({ path }) => [`${path[0]}`, `${path[0]}.${path[1]}`]));
  for (const [index, property] of (entriesOf(tables, "property") as Property[]).entries()) {
    if (!spoilt.has(`property.${index}`)) yield* within(["property", index], propertyFlaws(property));
  }
  const { search } = tables as Partial<PropertyFile>;
  if (search && !spoilt.has("search")) yield* within(["search"], setupFlaws(search));
}

function* repeatedNames(tables: Tables): Generator<Flaw> {
  const seen = new Set<unknown>();
  for (const [index, entry] of entriesOf(tables, "property").entries()) {
    const name = valueAt(entry, ["name"]);
    if (name && seen.has(name)) {
      const remedy = "Rename one: rates and notes go by name.";
      yield { path: ["property", index, "name"], cause: "Another property has the same name.", remedy };
    }
    seen.add(name);
  }
}
