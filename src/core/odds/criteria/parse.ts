import type { Vocabulary } from "../../cards/card.ts";
import { parseQuery } from "../../cards/query/parse.ts";
import { checkVocabulary } from "../../cards/query/vocabulary.ts";
import { Refusal } from "../../refusal.ts";
import { type Flaw, flawsOf, type Path, parseTables, quote, refusalOf, valueAt } from "../../toml/document.ts";
import { MAX_CRITERIA_BYTES, MAX_QUESTIONS } from "../limits.ts";
import { type Declares, effectFlaws } from "./effect-rules.ts";
import { mulliganFlaws } from "./mulligan-rules.ts";
import { queriesOf } from "./queries.ts";
import { criterionFlaws, expectationFlaws, within } from "./question-rules.ts";
import { type Criteria, criteriaSchema } from "./schema.ts";
import { refusedAt, stringFlaws } from "./string-rules.ts";

type Tables = Record<string, unknown>;

/** Throws a `Refusal` that lists everything wrong with the file that can be told without a deck. */
export function parseCriteria(text: string, file: string): Criteria {
  if (text.length > MAX_CRITERIA_BYTES) {
    const cause = `A criteria file holds at most ${MAX_CRITERIA_BYTES.toLocaleString("en")} characters.`;
    throw new Refusal({ file, cause, remedy: "Split it into several files." });
  }
  const tables = parseTables(text, file);
  const questions = entriesOf(tables, "criterion").length + entriesOf(tables, "expect").length;
  if (questions > MAX_QUESTIONS) {
    const cause = `A criteria file asks at most ${MAX_QUESTIONS} questions, and this one asks ${questions}.`;
    throw new Refusal({ file, cause, remedy: "Split it into several files." });
  }

  const shaped = criteriaSchema.safeParse(tables, { jitless: true });
  const misshapen = shaped.success ? [] : flawsOf(shaped.error, criteriaSchema, tables);
  const flaws = [...misshapen, ...ruleFlaws(tables, misshapen), ...repeatedNames(tables), ...stringFlaws(tables)];
  if (shaped.success && questions === 0) {
    flaws.push({ path: [], cause: "This file asks nothing.", remedy: "Add a [[criterion]] or an [[expect]]." });
  }
  if (shaped.success && flaws.length === 0) return shaped.data;
  throw namedRefusal(flaws, tables, text, file);
}

/** A misspelt tag or keyword matches nothing in any deck, which would read as a confident 0%. */
export function checkQueries(criteria: Criteria, vocabulary: Vocabulary, text: string, file: string): void {
  const flaws = queriesOf(criteria).flatMap(({ query, path }) =>
    refusedAt(path, () => checkVocabulary(parseQuery(query), vocabulary)),
  );
  if (flaws.length > 0) throw namedRefusal(flaws, criteria, text, file);
}

export function namedRefusal(flaws: readonly Flaw[], tables: Tables, text: string, file: string): Refusal {
  const named = flaws.map((flaw) => ({ ...flaw, cause: subjectOf(tables, flaw.path) + flaw.cause }));
  return refusalOf(named, text, file);
}

export function entriesOf(tables: Tables, key: string): unknown[] {
  const entries = tables[key];
  return Array.isArray(entries) ? entries : [];
}

function namesOf(tables: Tables, key: "criterion" | "expect"): (string | undefined)[] {
  return entriesOf(tables, key)
    .map((entry) => valueAt(entry, ["name"]))
    .map((name) => (typeof name === "string" ? name : undefined));
}

/** Reads every table that has the right shape, so that a slip in one does not hide a fault in another. */
function* ruleFlaws(tables: Tables, misshapen: readonly Flaw[]): Generator<Flaw> {
  const spoilt = new Set(misshapen.flatMap(({ path }) => [`${path[0]}`, `${path[0]}.${path[1]}`]));
  const declares: Declares = (table) => table in tables;
  function* check<Key extends "criterion" | "expect" | "effect">(
    key: Key,
    flawsIn: (entry: Criteria[Key][number], declares: Declares) => Iterable<Flaw>,
  ): Generator<Flaw> {
    for (const [index, entry] of (entriesOf(tables, key) as Criteria[Key]).entries()) {
      if (!spoilt.has(`${key}.${index}`)) yield* within([key, index], flawsIn(entry, declares));
    }
  }
  yield* check("criterion", criterionFlaws);
  yield* check("expect", expectationFlaws);
  yield* check("effect", effectFlaws);
  const { mulligan } = tables as Partial<Criteria>;
  if (mulligan && !spoilt.has("mulligan")) {
    const criteria = namesOf(tables, "criterion").filter((name) => name !== undefined);
    yield* within(["mulligan"], mulliganFlaws(mulligan, criteria));
  }
}

function* repeatedNames(tables: Tables): Generator<Flaw> {
  for (const key of ["criterion", "expect"] as const) {
    const seen = new Set<string | undefined>();
    for (const [index, name] of namesOf(tables, key).entries()) {
      if (name && seen.has(name)) {
        const remedy = "Rename one: answers and notes go by name.";
        yield { path: [key, index, "name"], cause: "Another question has the same name.", remedy };
      }
      seen.add(name);
    }
  }
}

/** Opens a message with the question or table that it is about. */
function subjectOf(tables: Tables, [key, index]: Path): string {
  if (index === undefined) return key === "mulligan" ? "[mulligan]: " : "";
  if (typeof index === "string") return `[${key}]: `;
  const label = valueAt(tables, [key, index, key === "effect" ? "match" : "name"]);
  if (typeof label !== "string" || label === "") return `[[${key}]] number ${index + 1}: `;
  return key === "effect" ? `The effect for ${label}: ` : `${quote(label)}: `;
}
