import { type Imported, type Row, resolveRows } from "../../core/collection/resolve.ts";
import { placeOf } from "../../core/decks/deck.ts";
import { loadReader, parseDeck } from "../../core/decks/parse.ts";
import { Refusal } from "../../core/refusal.ts";
import { openIndex } from "../cards/card-index.ts";
import type { Home } from "../home.ts";
import { cardLookupOf } from "./card-lookup.ts";
import { isCollectionCsv, parseCollectionCsv } from "./csv.ts";

export interface ImportRequest {
  readonly home: Home;
  readonly text: string;
  /** What a refusal calls it. */
  readonly file: string;
}

async function rowsOf(text: string, file: string): Promise<Row[]> {
  if (isCollectionCsv(text) || /\.[ct]sv$/i.test(file)) return parseCollectionCsv(text, file);
  await loadReader(text);
  return parseDeck(text, file).entries.map((entry) => {
    const { name = "", printing, finish, qty, line } = entry;
    const [set, number] = [printing?.set.toLowerCase() ?? "", printing?.number ?? ""];
    return { name, set, number, finish, guessed: false, qty, line, mayBeUnowned: placeOf(entry) === "maybeboard" };
  });
}

/** Reads a collection's CSV, or any deck list, and stores nothing. The app runs it as a job. */
export async function readImport({ home, text, file }: ImportRequest): Promise<Imported> {
  const rows = await rowsOf(text, file);
  if (rows.length === 0) throw new Refusal({ file, cause: "The file has no cards." });
  const index = openIndex(home);
  try {
    return resolveRows(rows, cardLookupOf(index));
  } finally {
    index.close();
  }
}
