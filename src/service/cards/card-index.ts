import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import type { Card } from "../../core/cards/card.ts";
import type { CardFault, Catalogue } from "../../core/cards/catalogue.ts";
import { nameKey, nearest } from "../../core/cards/names.ts";
import { COLUMNS, COLUMNS_VERSION, type ColumnName } from "../../core/cards/query/columns.ts";
import { matchesQuery } from "../../core/cards/query/match.ts";
import type { Query } from "../../core/cards/query/query.ts";
import { type Column, packColumn, scan } from "../../core/cards/query/scan.ts";
import { checkVocabulary, type IndexVocabulary, widened } from "../../core/cards/query/vocabulary.ts";
import { type CardSource, CustomCards, readCards } from "../../core/custom-cards/custom-cards.ts";
import { Refusal } from "../../core/refusal.ts";
import { cardSourcesIn, cardsFolder } from "../custom-cards/card-files.ts";
import type { Home } from "../home.ts";
import {
  type About,
  APPLICATION_ID,
  type Documents,
  INDEX_VERSION,
  type IndexedCard,
  parseValues,
  type SetFacts,
} from "./index-format.ts";
import { starterDatabase } from "./starter-cards.ts";

export type CardOrder = "name" | "popularity";

const RESYNC =
  "Sync the cards again, in the app or with `foretell sync --force`. Your decks and runs are not affected.";

/** The index that `--index` names, or else the home's, or else the starter set. It has the home's custom cards too. */
export function openIndex(home: Home, chosenFile?: string): CardIndex {
  const file = chosenFile ?? (existsSync(home.indexFile) ? home.indexFile : undefined);
  const real = file === undefined ? CardIndex.starter() : CardIndex.open(file, chosenFile !== undefined);
  try {
    return real.with(cardSourcesIn(cardsFolder(home), ""));
  } catch (error) {
    real.close();
    throw error;
  }
}

/** A damaged file can show itself at any read. */
function reading<Value>(file: string, read: () => Value, notDatabase?: Refusal): Value {
  try {
    return read();
  } catch (error) {
    if (notDatabase && error instanceof Sqlite.SqliteError && error.code === "SQLITE_NOTADB") throw notDatabase;
    if (!(error instanceof Sqlite.SqliteError || error instanceof SyntaxError)) throw error;
    throw new Refusal({ file, cause: `The card index is damaged (${error.message}).`, remedy: RESYNC });
  }
}

/**
 * A read-only view of one index file, which stays the same while a sync replaces the file, and of some custom cards.
 * Their ids are negative, the complement of their place among them, and they come first in every order.
 */
export class CardIndex implements Catalogue {
  readonly about: About;
  readonly custom: CustomCards;
  /** The same index with no custom card. */
  readonly real: CardIndex;
  readonly #database: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  readonly #documents: { -readonly [Name in keyof Documents]?: Documents[Name] } = {};
  readonly #columns = new Map<ColumnName, Column>();
  #keys?: readonly string[];
  #vocabulary?: IndexVocabulary;

  private constructor(database: Sqlite.Database, custom: CustomCards = new CustomCards(), real?: CardIndex) {
    this.#database = database;
    this.custom = custom;
    this.real = real ?? this;
    this.about = this.#document("about");
  }

  static starter(): CardIndex {
    return new CardIndex(starterDatabase());
  }

  /** A `chosen` file that is no index is more likely the wrong file than a damaged one. */
  static open(file: string, chosen = false): CardIndex {
    if (!existsSync(file)) {
      throw new Refusal({
        file,
        cause: "There is no card index here.",
        remedy: "Build one with `foretell sync --index`.",
      });
    }
    const remedy = chosen ? "Name a file that `foretell sync --index` built." : RESYNC;
    const notAnIndex = new Refusal({ file, cause: "This is not a card index.", remedy });
    if (!statSync(file).isFile()) throw notAnIndex;
    const database = reading(file, () => new Sqlite(file, { readonly: true }));
    const header = (name: string): unknown =>
      reading(file, () => database.pragma(name, { simple: true }), chosen ? notAnIndex : undefined);
    try {
      if (header("application_id") !== APPLICATION_ID) throw notAnIndex;
      if (header("user_version") !== INDEX_VERSION) {
        throw new Refusal({ file, cause: "Another version of Foretell built this card index.", remedy: RESYNC });
      }
      return new CardIndex(database);
    } catch (error) {
      database.close();
      throw error;
    }
  }

  /** With more custom cards, which hide any of the same name. Closing either index closes both. */
  with(sources: readonly CardSource[]): CardIndex {
    if (sources.length === 0) return this;
    return new CardIndex(this.#database, this.custom.under(readCards(sources, this.real)), this.real);
  }

  /** With the cards of the `.card.toml` files in the same folder as this file. */
  beside(file: string): CardIndex {
    return this.with(cardSourcesIn(dirname(file)));
  }

  get faults(): readonly CardFault[] {
    return this.custom.faults;
  }

  get updatedAt(): string | null {
    return this.about.updatedAt;
  }

  get isStarter(): boolean {
    return this.about.source === "starter";
  }

  get vocabulary(): IndexVocabulary {
    this.#vocabulary ??= widened(this.#document("vocabulary"), this.custom.cards);
    return this.#vocabulary;
  }

  byName(name: string): Card | undefined {
    const id = this.#idOf(name);
    return id === undefined ? undefined : this.#cardAt(id);
  }

  byPrinting(set: string, number: string): Card | undefined {
    const sql = "SELECT json FROM printings JOIN cards USING (oracle_id) WHERE set_code = ? AND number = ?";
    return this.#json(sql, set.trim(), number.trim());
  }

  nearestName(name: string): string | undefined {
    this.#keys ??= [...this.custom.keys(), ...(this.#json<string[]>("SELECT json_group_array(key) FROM names") ?? [])];
    const key = nameKey(name);
    // A name cut short, as a legend's often is at its comma, is many edits from the whole.
    const found = this.#keys.find((known) => known.startsWith(`${key},`)) ?? nearest(key, this.#keys);
    return found === undefined ? undefined : this.byName(found)?.name;
  }

  isToken(name: string): boolean {
    return this.#value("SELECT 1 FROM tokens WHERE key = ?", nameKey(name)) !== undefined;
  }

  /** Each accepted spelling of a real card, as `nameKey` gives it, with its card's id. */
  spellings(): [key: string, id: number][] {
    return this.#required(this.#json("SELECT json_group_array(json_array(key, card)) FROM names"));
  }

  tokenKeys(): string[] {
    return this.#required(this.#json("SELECT json_group_array(key) FROM tokens"));
  }

  /** Every printing of every card, or of the one with this name. */
  printings(name?: string): [set: string, number: string, id: number][] {
    const all = "SELECT json_group_array(json_array(set_code, number, id)) FROM printings JOIN cards USING (oracle_id)";
    return this.#required(name ? this.#json(`${all} WHERE id = ?`, this.#idOf(name) ?? -1) : this.#json(all));
  }

  /** Each set's lower-case code, with its number of printings. An older index knows no facts. */
  sets(): { readonly code: string; readonly printings: number; readonly facts?: SetFacts }[] {
    const facts = new Map(this.#json<Documents["sets"]>("SELECT json FROM documents WHERE name = 'sets'"));
    const counted = "SELECT lower(set_code) AS code, count(*) AS n FROM printings GROUP BY set_code";
    const rows = this.#json<[string, number][]>(`SELECT json_group_array(json_array(code, n)) FROM (${counted})`);
    return this.#required(rows).map(([code, printings]) => ({ code, printings, facts: facts.get(code) }));
  }

  printingsIn(set: string): [number: string, card: Card][] {
    const rows = "json_group_array(json_array(number, json(json)))";
    const sql = `SELECT ${rows} FROM printings JOIN cards USING (oracle_id) WHERE set_code = ?`;
    return this.#required(this.#json(sql, set));
  }

  #idOf(name: string): number | undefined {
    const key = nameKey(name);
    const place = this.custom.placeOf(key);
    if (place !== undefined) return ~place;
    // Some sites write a card that is printed on both sides as "Name // Name".
    const single = key.replace(/^(.+) \/\/ \1$/, "$1");
    const sql = "SELECT card FROM names WHERE key = ?";
    return this.#value<number>(sql, key) ?? this.#value<number>(sql, single);
  }

  #cardAt(id: number): Card {
    return id < 0 ? this.custom.cards[~id] : this.#required(this.#json("SELECT json FROM cards WHERE id = ?", id));
  }

  /** As it is shown: with its pictures, and each tag under one name. */
  entryAt(id: number): IndexedCard {
    const card = this.#cardAt(id);
    if (card.custom) return { card, pictures: [] };
    const aliases = this.#document("aliases");
    return {
      card: { ...card, tags: card.tags.filter((tag) => !aliases.includes(tag)) },
      pictures: this.#required(this.#json("SELECT pictures FROM cards WHERE id = ?", id)),
    };
  }

  entryNamed(name: string): IndexedCard | undefined {
    const id = this.#idOf(name);
    return id === undefined ? undefined : this.entryAt(id);
  }

  nameAt(id: number): string {
    return id < 0 ? this.custom.cards[~id].name : this.#document("names")[id];
  }

  /** Every card's id. An id means something only to the index that gave it. */
  ids(order: CardOrder = "name"): readonly number[] {
    return this.#customIds(() => true).concat(this.#realIds(order));
  }

  #customIds(test: (card: Card) => boolean): number[] {
    return this.custom.cards.flatMap((card, place) => (test(card) ? ~place : []));
  }

  #realIds(order: CardOrder): readonly number[] {
    return order === "name" ? [...Array(this.about.counts.cards).keys()] : this.#document("popular");
  }

  /** The ids of the cards that match. */
  search(query: Query, order: CardOrder = "name"): number[] {
    checkVocabulary(query, this.vocabulary);
    const real = scan(query, this.#realIds(order), (name) => this.#column(name));
    return this.#customIds((card) => matchesQuery(query, card, [])).concat(real);
  }

  /** Names that hold `text`: those that start with it, then those where a word does, each by popularity. */
  completeName(text: string, limit: number): string[] {
    const key = nameKey(text);
    const { values, codes } = this.#column("names");
    const keysOf = (id: number): string => (id < 0 ? COLUMNS.names(this.#cardAt(id)) : (values[codes[id]] as string));
    const found = this.ids("popularity").filter((id) => keysOf(id).includes(key));
    const tiers = [`\n${key}\n`, `\n${key}`, ` ${key}`, key];
    const ranked = new Set(tiers.flatMap((part) => found.filter((id) => keysOf(id).includes(part)).slice(0, limit)));
    return [...ranked].slice(0, limit).map((id) => this.nameAt(id));
  }

  /** Reads the whole file, so it is for a sync to ask and not for every command. */
  isSound(): boolean {
    return this.#value("PRAGMA quick_check") === "ok";
  }

  close(): void {
    this.#database.close();
  }

  #column(name: ColumnName): Column {
    const column = this.#columns.get(name) ?? this.#readColumn(name);
    this.#columns.set(name, column);
    return column;
  }

  #readColumn(name: ColumnName): Column {
    if (this.about.columnsVersion !== COLUMNS_VERSION) {
      const cards = this.#realIds("name").map((id) => this.#cardAt(id));
      return packColumn(name, cards);
    }
    const bytes = this.#required(this.#value<Buffer>("SELECT codes FROM column_codes WHERE name = ?", name));
    const values = reading(this.#database.name, () => {
      const lists = this.#database.prepare<[string], string>(
        "SELECT list FROM column_values WHERE name = ? ORDER BY first",
      );
      return ([] as unknown[]).concat(...lists.pluck().all(name).map(parseValues));
    });
    return { values, codes: new Uint32Array(new Uint8Array(bytes).buffer) };
  }

  #document<Name extends keyof Documents>(name: Name): Documents[Name] {
    const sql = "SELECT json FROM documents WHERE name = ?";
    this.#documents[name] ??= this.#required(this.#json<Documents[Name]>(sql, name));
    return this.#documents[name] as Documents[Name];
  }

  #required<Value>(value: Value | undefined): Value {
    if (value !== undefined) return value;
    throw new Refusal({
      file: this.#database.name,
      cause: "The card index is damaged (a row is lost).",
      remedy: RESYNC,
    });
  }

  #json<Value>(sql: string, ...parameters: unknown[]): Value | undefined {
    const text = this.#value<string>(sql, ...parameters);
    return text === undefined ? undefined : reading(this.#database.name, () => JSON.parse(text));
  }

  #value<Value>(sql: string, ...parameters: unknown[]): Value | undefined {
    return reading(this.#database.name, () => {
      const statement = this.#statements.get(sql) ?? this.#database.prepare(sql).pluck();
      this.#statements.set(sql, statement);
      return statement.get(...parameters) as Value | undefined;
    });
  }
}
