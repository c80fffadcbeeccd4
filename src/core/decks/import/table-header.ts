import { splitLines } from "../text/lines.ts";

/** The titles that each column goes by, in lowercase and with letters only. The first that a table has is used. */
const COLUMNS = {
  name: ["name", "cardname", "card"],
  qty: ["qty", "quantity", "count", "amount"],
  board: ["board", "section", "zone"],
  sideboard: ["sideboarded", "sideboard"],
  maybeboard: ["maybeboard"],
  commander: ["commander", "iscommander"],
  category: ["category", "categories"],
  set: ["setcode", "editioncode", "printing", "set", "edition"],
  number: ["collectornumber", "collector", "cardnumber"],
  finish: ["foil", "isfoil", "finish", "premium"],
} as const;

export type Column = keyof typeof COLUMNS;

export interface TableHeader {
  /** Counted from 1. Excel's `sep=` line or a title may come before it. */
  readonly line: number;
  readonly delimiter: string;
  readonly titles: readonly string[];
}

const MAX_LINES_ABOVE = 10;

/** The header of a table of three or more columns. One of two reads as a text list. */
export function tableHeader(text: string): TableHeader | undefined {
  for (const [index, row] of splitLines(text.slice(0, 5_000)).slice(0, MAX_LINES_ABOVE).entries()) {
    for (const delimiter of [",", ";", "\t"]) {
      const header = {
        line: index + 1,
        delimiter,
        titles: row.split(delimiter).map((cell) => cell.toLowerCase().replace(/[^a-z]/g, "")),
      };
      if (header.titles.filter(Boolean).length > 2 && columnOf(header, "name") !== undefined) return header;
    }
  }
  return undefined;
}

export function columnOf({ titles }: TableHeader, column: Column): number | undefined {
  return COLUMNS[column].map((title) => titles.indexOf(title)).find((index) => index >= 0);
}

/** A collection has the same columns as a deck, but for one that says where each card goes. */
export function isDeckTable(header: TableHeader | undefined): boolean {
  const placing = ["board", "sideboard", "commander", "category"] as const;
  return header !== undefined && placing.some((column) => columnOf(header, column) !== undefined);
}
