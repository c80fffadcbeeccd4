import { isTable, type Path } from "../../toml/document.ts";
import type { Criteria } from "./schema.ts";

export interface PlacedQuery {
  readonly query: string;
  readonly path: Path;
}

/** The keys, in any table, whose value is a card query or a priority list of them. */
export const QUERY_KEYS: ReadonlySet<string> = new Set([
  "query",
  "cast",
  "prefer",
  "bottom",
  "untapped",
  "match",
  "to_graveyard",
  "to_bottom",
  "fetch",
  "keep_only",
  "keep_every",
  "to_hand",
  "reanimate",
  "reanimate_prefer",
  "discard_only",
]);

/** As a destination's query, this routes every card looked at. */
export const EVERY_CARD = "*";

/** Every string under `value`, with the key that it, or its list, is given to. */
export function* stringsIn(value: unknown, path: Path): Generator<{ key: string; text: string; path: Path }> {
  if (typeof value === "string") {
    yield { key: path.findLast((step) => typeof step === "string") ?? "", text: value, path };
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* stringsIn(item, [...path, index]);
  } else if (isTable(value)) {
    for (const [key, inner] of Object.entries(value)) yield* stringsIn(inner, [...path, key]);
  }
}

export function routesCards(key: string): boolean {
  return key === "to_graveyard" || key === "to_bottom";
}

/** The queries in a file's tables, even if those are not yet valid. */
export function queriesIn(tables: unknown): PlacedQuery[] {
  return [...stringsIn(tables, [])]
    .filter(({ key, text }) => QUERY_KEYS.has(key) && !(text === EVERY_CARD && routesCards(key)))
    .map(({ text, path }) => ({ query: text, path }));
}

/** Every card query in a file, once for each place it is written. A `"*"` destination is not a query. */
export function queriesOf(criteria: Criteria): PlacedQuery[] {
  return queriesIn(criteria);
}
