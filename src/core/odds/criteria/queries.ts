import type { Path } from "../../toml/document.ts";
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

/** The queries in any part of a criteria file, which sits at `path`. */
export function queriesIn(value: unknown, path: Path): PlacedQuery[] {
  if (typeof value === "string") {
    const key = path.findLast((step) => typeof step === "string") ?? "";
    const routesAll = value === EVERY_CARD && (key === "to_graveyard" || key === "to_bottom");
    return QUERY_KEYS.has(key) && !routesAll ? [{ query: value, path }] : [];
  }
  if (Array.isArray(value)) return value.flatMap((item, index) => queriesIn(item, [...path, index]));
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => queriesIn(inner, [...path, key]));
}

/** Every card query in a file, once for each place it is written. A `"*"` destination is not a query. */
export function queriesOf(criteria: Criteria): PlacedQuery[] {
  return queriesIn(criteria, []);
}
