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
  CREATE TABLE columns (name TEXT PRIMARY KEY, codes BLOB NOT NULL, json TEXT NOT NULL) STRICT;
  CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
`;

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
}

export interface IndexedCard {
  readonly card: Card;
  /** Scryfall's addresses: one, one for each side, or none. */
  readonly pictures: readonly string[];
}
