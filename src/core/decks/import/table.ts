import { CsvError, type Info, parse } from "csv-parse/browser/esm/sync";
import { Refusal } from "../../refusal.ts";
import type { Deck, Finish, Place } from "../deck.ts";
import { sectionNamed } from "../text/heading.ts";
import { listLines } from "../text/lines.ts";
import { cardsAbove, deckOf, label, type Row, withSideboardCommanders } from "./rows.ts";
import { type Column, columnOf, type TableHeader, tableHeader } from "./table-header.ts";

const NO = /^(false|no|n|0|-|)$/i;
const YES = /^(true|yes|y|1|x)$/i;

/** The CSV that TappedOut, MTGO, Archidekt, Deckbox and Scryfall write for a deck. */
export function parseTable(text: string, file: string): Deck {
  const header = tableHeader(text) as TableHeader;
  if (columnOf(header, "qty") === undefined) {
    throw new Refusal({
      file,
      line: header.line,
      cause: "The table has no quantity column.",
      remedy: 'Title it "Qty".',
    });
  }
  const rows = recordsOf(text, header, file).map(({ record, line }): Row => {
    const refuse = (cause: string, remedy?: string): never => {
      throw new Refusal({ file, line, cause, remedy });
    };
    if (record.slice(header.titles.length).some(Boolean)) {
      refuse("This row has more cells than the header.", "Put a name that holds a comma in double quotes.");
    }
    const cell = (column: Column): string => record[columnOf(header, column) ?? -1] ?? "";
    const isSet = (column: Column): boolean =>
      !NO.test(cell(column)) &&
      (YES.test(cell(column)) || refuse(`The ${column} column has "${cell(column)}", not True or False.`));
    const board = isSet("maybeboard") ? "maybeboard" : boardNamed(cell("board"));
    if (!board) refuse(`"${cell("board")}" is not a board.`, "Use main, side or maybe.");
    const categories = cell("category").split(",").map(label);
    const byCategory = /^(Commander|Sideboard|Maybeboard)$/.test(categories[0].name)
      ? sectionNamed(categories[0].name)
      : undefined;
    const marked =
      isSet("commander") && board !== "maybeboard" ? "commander" : isSet("sideboard") ? "sideboard" : byCategory;
    // MTGO writes a collector number as 123/280.
    const [set, number] = [cell("set"), cell("number").replace(/\/\d+$/, "")];
    return {
      line,
      name: cell("name"),
      qty: cell("qty"),
      set,
      number,
      finish: finishOf(cell("finish")),
      categories,
      place: marked ?? board,
    };
  });
  const deck = deckOf(rows, file, { notes: cardsAbove(text, header.line) });
  return columnOf(header, "sideboard") === undefined ? deck : withSideboardCommanders(deck);
}

function recordsOf(text: string, { line, delimiter }: TableHeader, file: string): { record: string[]; line: number }[] {
  const options = {
    delimiter,
    info: true,
    trim: true,
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_empty_values: true,
  };
  try {
    const records = parse(listLines(text, file).slice(line).join("\n"), options) as unknown as {
      record: string[];
      info: Info;
    }[];
    return records.map(({ record, info }) => ({ record, line: line + info.lines }));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = "A double quote is opened and not closed, at or above this row.";
    throw new Refusal({ file, line: line + Number(error.lines), cause });
  }
}

function boardNamed(name: string): Place | undefined {
  // Scryfall divides a deck into two columns.
  if (/^(|(non)?lands|column[ab])$/i.test(name)) return "in-deck";
  // TappedOut's `acquire` board lists cards to buy, which are on another board too if they are played.
  if (/^(acquire(board)?|tokens?|outside)$/i.test(name)) return "not-in-deck";
  if (/^scratchpad$/i.test(name)) return "maybeboard";
  return sectionNamed(name);
}

function finishOf(written: string): Finish {
  if (/etch/i.test(written)) return "etched";
  return NO.test(written) || /^(normal|non-?foil|regular)$/i.test(written) ? "nonfoil" : "foil";
}
