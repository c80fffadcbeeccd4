import type { Card } from "../../core/cards/card.ts";
import type { IndexVocabulary } from "../../core/cards/query/vocabulary.ts";

/** "FTCI" in the file's header, which tells a card index from any other database. */
export const APPLICATION_ID = 0x46544349;
/** An index is never migrated: one of another version is synced again. */
export const INDEX_VERSION = 1;

export const SCHEMA = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${INDEX_VERSION};

  -- A card's id is its row in every column: from 0, by name. After those come the cards that lost their name to
  -- another, which only a printing leads to.
  CREATE TABLE cards (id INTEGER PRIMARY KEY, oracle_id TEXT NOT NULL UNIQUE, json TEXT NOT NULL, pictures TEXT NOT NULL) STRICT;
  CREATE TABLE names (key TEXT PRIMARY KEY, card INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE tokens (key TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
  CREATE TABLE printings (
    set_code TEXT NOT NULL COLLATE NOCASE,
    number TEXT NOT NULL COLLATE NOCASE,
    oracle_id TEXT NOT NULL,
    PRIMARY KEY (set_code, number)
  ) STRICT, WITHOUT ROWID;
  -- A query column: a 32-bit code for each card, and the distinct values that the codes count through.
  CREATE TABLE column_codes (name TEXT PRIMARY KEY, codes BLOB NOT NULL) STRICT;
  CREATE TABLE column_values (name TEXT NOT NULL, first INTEGER NOT NULL, list TEXT NOT NULL, UNIQUE (name, first)) STRICT;
  CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
`;

const SEPARATOR = "\x1e";

/** Texts are joined rather than put in JSON, since splitting all the rules text is ten times quicker than parsing it. */
export function printValues(values: readonly unknown[]): string {
  const areTexts = values.every((value) => typeof value === "string" && !value.includes(SEPARATOR));
  return areTexts ? SEPARATOR + values.join(SEPARATOR) : JSON.stringify(values);
}

export function parseValues(list: string): unknown[] {
  return list.startsWith(SEPARATOR) ? list.slice(1).split(SEPARATOR) : JSON.parse(list);
}

export interface Counts {
  readonly cards: number;
  readonly printings: number;
  readonly tags: number;
}

export interface Origin {
  readonly source: "scryfall" | "files" | "starter";
  readonly updatedAt: string | null;
  /** Changes whenever Scryfall publishes any of the files anew. */
  readonly edition?: string;
}

export interface About extends Origin {
  readonly counts: Counts;
  readonly columnsVersion: number;
}

export interface SetFacts {
  readonly name?: string;
  /** Scryfall's `set_type`. */
  readonly type?: string;
  readonly released?: string;
  /** By collector number, for each printing whose rarity is not its card's. */
  readonly rarities: Record<string, string>;
}

/** The rows of the `documents` table, each parsed only when something needs it. */
export interface Documents {
  readonly about: About;
  readonly vocabulary: IndexVocabulary;
  /** The tags that are only another name for one. */
  readonly aliases: readonly string[];
  /** By id. */
  readonly names: readonly string[];
  /** Ids, the most played in Commander first. */
  readonly popular: readonly number[];
  /** By lower-case code. An older index lacks this row. */
  readonly sets?: readonly (readonly [code: string, facts: SetFacts])[];
}

export interface IndexedCard {
  readonly card: Card;
  /** Scryfall's addresses: one, one for each side, or none. */
  readonly pictures: readonly string[];
}
