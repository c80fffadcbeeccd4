import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import {
  type Column,
  type Columns,
  columnsOf,
  finishOf,
  isYes,
  numberOf,
  setOf,
} from "../../core/collection/columns.ts";
import { type Holding, MAX_QTY, MAX_ROWS } from "../../core/collection/holdings.ts";
import type { Row } from "../../core/collection/resolve.ts";
import { type Problem, Refusal } from "../../core/refusal.ts";
import { SAVE_AS_UTF8, UNDECODED } from "../../core/text.ts";

/** Excel's `sep=` line, or a title. */
const MAX_LINES_ABOVE = 10;
const MAX_NAME_LENGTH = 300;
const MAX_PROBLEMS = 10;

interface Header {
  /** Counted from 1. */
  readonly line: number;
  readonly delimiter: string;
  readonly width: number;
  readonly columns: Columns;
}

function headerOf(text: string): Header | undefined {
  for (const [at, row] of text
    .slice(0, 20_000)
    .split(/\r\n?|\n/, MAX_LINES_ABOVE)
    .entries()) {
    for (const delimiter of [",", ";", "\t"]) {
      const [cells = []] = parse(row, { delimiter, trim: true, relax_quotes: true, skip_records_with_error: true });
      const columns = cells.length > 1 && columnsOf(cells);
      if (columns) return { line: at + 1, delimiter, width: cells.length, columns };
    }
  }
  return undefined;
}

export function isCollectionCsv(text: string): boolean {
  return headerOf(text) !== undefined;
}

/** The rows of any app's collection, or of our own. One bad row refuses the file, so that none is half imported. */
export function parseCollectionCsv(text: string, file: string): Row[] {
  const header = headerOf(text);
  if (!header) {
    const remedy = 'Export the collection as CSV, with columns such as "Quantity" and "Name".';
    throw new Refusal({ file, cause: "No header row names a column of cards.", remedy });
  }
  if (header.columns.qty === undefined) {
    const remedy = 'Title it "Quantity". If each row is one copy, add that column with a 1 in every row.';
    throw new Refusal({ file, line: header.line, cause: "The table has no quantity column.", remedy });
  }
  const rows: Row[] = [];
  const problems: Problem[] = [];
  let line = header.line + 1;
  for (const cells of recordsOf(text, header, file)) {
    const read = cells.some(Boolean) ? rowsOf(cells, header, line) : [];
    if (Array.isArray(read)) rows.push(...read);
    else if (problems.push({ file, line, ...read }) === MAX_PROBLEMS) break;
    line += cells.reduce((lines, cell) => (cell.includes("\n") ? lines + cell.split("\n").length - 1 : lines), 1);
  }
  if (problems.length > 0) throw new Refusal(...problems);
  return rows;
}

function recordsOf(text: string, { line, delimiter }: Header, file: string): string[][] {
  const lines = text.split(/\r\n?|\n/, line + MAX_ROWS + 2).slice(line);
  if (lines.length > MAX_ROWS + 1) {
    throw new Refusal({ file, cause: `A collection can have at most ${MAX_ROWS.toLocaleString("en")} rows.` });
  }
  const body = lines.join("\n");
  try {
    return parse(body, { delimiter, record_delimiter: "\n", trim: true, relax_column_count: true, relax_quotes: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = "The double quotes in this row do not pair up.";
    throw new Refusal({ file, line: line + Number(error.records) + 1, cause });
  }
}

/** A spreadsheet may save 1200 as `1,200` or `1200.0`. */
function countOf(cell: string): number | undefined {
  const count = /^(\d+|\d{1,2},\d{3})(?:[.,]0{1,2}|x)?$/i.exec(cell)?.[1].replace(",", "");
  return count !== undefined && Number(count) <= MAX_QTY ? Number(count) : undefined;
}

function rowsOf(cells: readonly string[], { columns, width }: Header, line: number): Row[] | Problem {
  const cell = (column: Column): string => cells[columns[column] ?? -1] ?? "";
  // An export guards "+2 Mace" with an apostrophe.
  const name = cell("name").replace(/^'(?=[-+=@])/, "");
  if (cells.slice(width).some(Boolean)) {
    return { cause: "This row has more cells than the header.", remedy: "Put a name that holds a comma in quotes." };
  }
  if (name.includes(UNDECODED)) return { cause: "This name is not in UTF-8.", remedy: SAVE_AS_UTF8 };
  if (name.includes("\n")) return { cause: "The double quotes in this row do not pair up." };
  if (name.length > MAX_NAME_LENGTH) return { cause: `A name can have at most ${MAX_NAME_LENGTH} characters.` };

  const [set, number] = [setOf(cell("set")), numberOf(cell("number"))];
  const isCaptionOrTotal = cell("qty") === "" || cells.every((one) => /^\P{L}*$|total/iu.test(one));
  if (name === "" && number === "" && isCaptionOrTotal) return [];
  const row = {
    ...{ line, name, set, number, finish: finishOf(cell("finish")), guessed: isYes(cell("guessed")) },
    ...((isYes(cell("proxy")) || cell("binderType") === "list") && { mayBeUnowned: true }),
  };
  const counted: readonly (readonly [string, Row["finish"]])[] =
    columns.foilQty === undefined
      ? [[cell("qty"), row.finish]]
      : [
          [cell(columns.regularQty === undefined ? "qty" : "regularQty") || "0", "nonfoil"],
          [cell("foilQty") || "0", "foil"],
        ];
  const holdsFoils = columns.regularQty === undefined && columns.qty === columns.totalQty;
  const foilsInTotal = holdsFoils ? (countOf(cell("foilQty")) ?? 0) : 0;
  const rows: Row[] = [];
  for (const [written, finish] of counted) {
    const qty = countOf(written);
    if (qty === undefined) {
      const remedy = `Write a whole number up to ${MAX_QTY.toLocaleString("en")}.`;
      return { cause: `"${written.slice(0, 40)}" is not a quantity.`, remedy };
    }
    const own = finish === "nonfoil" ? qty - foilsInTotal : qty;
    if (own > 0) rows.push({ ...row, finish, qty: own });
  }
  return rows;
}

/** Moxfield's columns, which most apps read. No cell starts as a spreadsheet's formula does. */
export function printCollectionCsv(holdings: readonly Holding[]): string {
  const header = ["Count", "Name", "Edition", "Collector Number", "Foil", "Printing Guessed"];
  const rows = holdings.map(({ qty, name, set, number, finish, guessed }) => [
    ...[String(qty), name, set, number],
    ...[finish === "nonfoil" ? "" : finish, guessed ? "yes" : ""],
  ]);
  return stringify([header, ...rows], { escape_formulas: true, bom: true });
}
