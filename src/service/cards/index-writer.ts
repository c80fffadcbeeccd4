import Sqlite from "better-sqlite3";
import type { Card } from "../../core/cards/card.ts";
import { nameKey, nameKeys } from "../../core/cards/names.ts";
import { COLUMNS, COLUMNS_VERSION, type ColumnName } from "../../core/cards/query/columns.ts";
import { packColumn } from "../../core/cards/query/scan.ts";
import { type Counts, type Documents, type IndexedCard, type Origin, printValues, SCHEMA } from "./index-format.ts";

/** Few enough that a row is short-lived garbage, and that most are pure ASCII, which decodes fastest. */
const VALUES_PER_ROW = 200;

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
  readonly sets?: Documents["sets"];
}

function sortedBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string | number): Item[] {
  return Array.from(items, (item) => ({ item, key: keyOf(item) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ item }) => item);
}

/** Who gets a shared name: a card that some format knows, before a playtest or joke card; then the lower oracle id. */
function claimOf({ card, oracleId }: Entry): string {
  return `${Object.keys(card.legalities).length > 0 ? 0 : 1} ${oracleId}`;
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

  finish({ origin, entries, tags, aliases, unrecorded, sets = [] }: Contents): Counts {
    const owners = new Map<string, Entry>();
    const outranked: Entry[] = [];
    for (const entry of sortedBy(entries, claimOf)) {
      const key = nameKey(entry.card.name);
      if (owners.has(key)) outranked.push(entry);
      else owners.set(key, entry);
    }
    const listed = sortedBy(owners, ([key]) => sortKey(key)).map(([, entry]) => entry);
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
    this.#writeDocuments({
      about: { ...origin, counts, columnsVersion: COLUMNS_VERSION },
      vocabulary: { tags: [...tags.toSorted(), ...aliases.toSorted()], keywords, unrecorded },
      aliases,
      sets,
      names: cards.map(({ name }) => name),
      popular: sortedBy(listed.keys(), (id) => listed[id].rank ?? Number.POSITIVE_INFINITY),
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
    const insertCodes = this.database.prepare("INSERT INTO column_codes VALUES (?, ?)");
    const insertValues = this.database.prepare("INSERT INTO column_values VALUES (?, ?, ?)");
    for (const name of Object.keys(COLUMNS) as ColumnName[]) {
      const { values, codes } = packColumn(name, cards);
      insertCodes.run(name, Buffer.from(codes.buffer));
      for (let first = 0; first < values.length; first += VALUES_PER_ROW) {
        insertValues.run(name, first, printValues(values.slice(first, first + VALUES_PER_ROW)));
      }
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
