import Sqlite from "better-sqlite3";
import type { Card } from "../../core/cards/card.ts";
import { nameKey, nameKeys } from "../../core/cards/names.ts";
import { COLUMNS, COLUMNS_VERSION, type ColumnName } from "../../core/cards/query/columns.ts";
import { packColumn } from "../../core/cards/query/scan.ts";
import { type Counts, type Documents, type IndexedCard, type Origin, SCHEMA } from "./index-format.ts";

export interface Entry extends IndexedCard {
  readonly oracleId: string;
  /** EDHREC's rank: 1 is the most played. */
  readonly rank?: number;
}

export interface Contents {
  readonly origin: Origin;
  readonly entries: readonly Entry[];
  readonly tags: readonly string[];
  readonly aliases: readonly string[];
  readonly unrecorded: readonly string[];
}

const order = <Key>(a: Key, b: Key): number => (a < b ? -1 : Number(a > b));

/** Who gets a shared name: a card that some format knows, before a playtest or joke card; then the lower oracle id. */
function byClaim(a: Entry, b: Entry): number {
  const isReal = ({ card }: Entry): boolean => Object.keys(card.legalities).length > 0;
  return order(isReal(b), isReal(a)) || order(a.oracleId, b.oracleId);
}

/** Builds a new index. The file is worthless until `finish` returns, so it keeps no journal. */
export class IndexWriter {
  readonly database: Sqlite.Database;
  readonly #printing: Sqlite.Statement;
  readonly #token: Sqlite.Statement;
  readonly #nicknames = new Map<string, string>();
  #printings = 0;

  constructor(file: string) {
    this.database = new Sqlite(file);
    this.database.exec(`PRAGMA page_size = 16384; PRAGMA journal_mode = MEMORY; BEGIN; ${SCHEMA}`);
    this.#printing = this.database.prepare("INSERT OR IGNORE INTO printings VALUES (?, ?, ?)");
    this.#token = this.database.prepare("INSERT OR IGNORE INTO tokens VALUES (?)");
  }

  addPrinting(set: string, number: string, oracleId: string): void {
    this.#printings += this.#printing.run(set, number, oracleId).changes;
  }

  addToken(name: string): void {
    this.#token.run(nameKey(name));
  }

  /** A name that only some printing bears, as Zilortha's "Godzilla, King of the Monsters". */
  addNickname(name: string, oracleId: string): void {
    this.#nicknames.set(nameKey(name), oracleId);
  }

  finish({ origin, entries, tags, aliases, unrecorded }: Contents): Counts {
    const owners = new Map<string, Entry>();
    const outranked: Entry[] = [];
    for (const entry of entries.toSorted(byClaim)) {
      const key = nameKey(entry.card.name);
      if (owners.has(key)) outranked.push(entry);
      else owners.set(key, entry);
    }
    const listed = [...owners].sort(([a], [b]) => order(sortKey(a), sortKey(b))).map(([, entry]) => entry);
    const cards = listed.map(({ card }) => card);
    const ids = new Map([...listed, ...outranked].map(({ oracleId }, id) => [oracleId, id]));

    const insert = this.database.prepare("INSERT INTO cards VALUES (?, ?, ?, ?)");
    for (const { oracleId, card, pictures } of [...listed, ...outranked]) {
      insert.run(ids.get(oracleId), oracleId, JSON.stringify(card), JSON.stringify(pictures));
    }
    this.#writeNames([...owners.values()], ids);
    this.#writeColumns(cards);

    const counts = { cards: cards.length, printings: this.#printings, tags: tags.length };
    const keywords = [...new Set(cards.flatMap((card) => card.keywords))].sort();
    const rankOf = (id: number): number => listed[id].rank ?? Number.POSITIVE_INFINITY;
    this.#writeDocuments({
      about: { ...origin, counts, columnsVersion: COLUMNS_VERSION },
      vocabulary: { tags: [...tags.toSorted(), ...aliases.toSorted()], keywords, unrecorded },
      aliases,
      names: cards.map(({ name }) => name),
      popular: [...cards.keys()].sort((a, b) => order(rankOf(a), rankOf(b))),
    });
    this.database.exec("COMMIT");
    return counts;
  }

  /** The first claim on a key stands: whole names, then front faces, other faces and nicknames. */
  #writeNames(owners: readonly Entry[], ids: ReadonlyMap<string, number>): void {
    const insert = this.database.prepare("INSERT OR IGNORE INTO names VALUES (?, ?)");
    const claims = owners.flatMap(({ card, oracleId }) => nameKeys(card).map((key, tier) => ({ key, tier, oracleId })));
    for (const { key, oracleId } of claims.sort((a, b) => a.tier - b.tier)) insert.run(key, ids.get(oracleId));
    for (const [key, oracleId] of this.#nicknames) if (ids.has(oracleId)) insert.run(key, ids.get(oracleId));
  }

  #writeColumns(cards: readonly Card[]): void {
    const insert = this.database.prepare("INSERT INTO columns VALUES (?, ?, ?)");
    for (const name of Object.keys(COLUMNS) as ColumnName[]) {
      const { values, codes } = packColumn(name, cards);
      insert.run(name, Buffer.from(codes.buffer), JSON.stringify(values));
    }
  }

  #writeDocuments(documents: Documents): void {
    const insert = this.database.prepare("INSERT INTO documents VALUES (?, ?)");
    for (const [name, document] of Object.entries(documents)) insert.run(name, JSON.stringify(document));
  }
}

/** A name that opens with a quotation mark or a blank is filed under its first word. */
function sortKey(key: string): string {
  return key.match(/[a-z\d].*/)?.[0] ?? "~";
}
