import { parseManaCost } from "../../cards/mana-cost.ts";
import { parseQuery } from "../../cards/query/parse.ts";
import { Refusal } from "../../refusal.ts";
import { type Flaw, type Path, quote } from "../../toml/document.ts";
import { queriesIn, stringsIn } from "./queries.ts";

/** Puts at `path` whatever `read` refuses. */
export function refusedAt(path: Path, read: () => unknown): Flaw[] {
  try {
    read();
    return [];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.problems.map(({ cause, remedy }) => ({ path, cause, remedy }));
  }
}

function* queryFlaws(tables: unknown): Generator<Flaw> {
  const listed = new Set<string>();
  for (const { query, path } of queriesIn(tables)) {
    yield* refusedAt(path, () => parseQuery(query));
    if (typeof path.at(-1) !== "number" || query === "") continue;
    const entry = JSON.stringify([path.slice(0, -1), query.trim()]);
    if (listed.has(entry)) {
      const cause = `${path.at(-2)} lists ${quote(query)} twice, and the first leaves nothing for the second.`;
      yield { path, cause, remedy: "Remove one." };
    }
    listed.add(entry);
  }
}

function checkDeclaredCost(text: string): void {
  if (parseManaCost(text).x === 0) return;
  throw new Refusal({
    cause: "A declared cost is the amount really paid, so it cannot hold {X}.",
    remedy: "Choose X and write it as generic mana: {X}{U} at X = 2 is {2}{U}.",
  });
}

function* costFlaws(tables: unknown): Generator<Flaw> {
  for (const { key, text, path } of stringsIn(tables, [])) {
    if (key === "can_cast") yield* refusedAt(path, () => parseManaCost(text));
    if (key === "cost") yield* refusedAt(path, () => checkDeclaredCost(text));
  }
}

/** What is wrong with the small languages inside strings: card queries and mana costs. */
export function stringFlaws(tables: unknown): Flaw[] {
  return [...queryFlaws(tables), ...costFlaws(tables)];
}
