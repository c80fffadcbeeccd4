import { CsvError, type Info, parse } from "csv-parse/sync";
import { paletteOf } from "../../core/cards/mana-cost.ts";
import { nameKey } from "../../core/cards/names.ts";
import { type RealCard, type RealPair, type RealRatings, realByName } from "../../core/limited/real-ratings.ts";
import type { LimitedSet } from "../../core/limited/set.ts";
import { PAIR_PALETTES, PAIRS } from "../../core/limited/shapes.ts";
import { Refusal } from "../../core/refusal.ts";
import { SAVE_AS_UTF8, UNDECODED } from "../../core/text.ts";

export const MAX_RATED_CARDS = 2000;
/** Excel's `sep=` line, or a title. */
const MAX_LINES_ABOVE = 10;

/** Each column's titles, with only their letters and `#`: 17Lands' own, and the plainer ones of copies of its data. */
const TITLES = {
  name: ["name", "cardname", "card"],
  rate: ["gihwr"],
  games: ["#gih", "gihgames"],
  pick: ["ata"],
  pair: ["pair", "color", "colors", "colours"],
  pairRate: ["winrate"],
} as const;
type Column = keyof typeof TITLES;

interface Row {
  readonly line: number;
  cell(column: Column): string;
  refuse(cause: string, remedy?: string): never;
}

function recordsOf(text: string, delimiter: string, lines?: number): { record: string[]; info: Info }[] {
  const lenient = { relax_column_count: true, relax_quotes: true, trim: true, skip_empty_lines: true };
  const head =
    lines === undefined
      ? { to: MAX_LINES_ABOVE + MAX_RATED_CARDS + 1 }
      : { to_line: lines, skip_records_with_error: true };
  const options = { ...lenient, ...head, delimiter, record_delimiter: ["\r\n", "\n", "\r"], bom: true, info: true };
  return parse(text, options) as unknown as { record: string[]; info: Info }[];
}

/** The rows under the first line that has all the `needed` titles, but for captions and totals. Nothing if no line has. */
function rowsOf(text: string, file: string, needed: readonly Column[]): Row[] | undefined {
  const placeIn = (cells: readonly string[], column: Column): number =>
    cells.findIndex((cell) => TITLES[column].some((title) => title === cell.toLowerCase().replace(/[^a-z#]/g, "")));
  for (const delimiter of [",", ";", "\t"]) {
    const header = recordsOf(text, delimiter, MAX_LINES_ABOVE).find(({ record }) =>
      needed.every((column) => placeIn(record, column) >= 0),
    );
    if (!header) continue;
    const records = recordsOf(text, delimiter).filter(({ info }) => info.lines > header.info.lines);
    if (records.length > MAX_RATED_CARDS) throw new Refusal({ file, cause: `This has over ${MAX_RATED_CARDS} rows.` });
    return records.flatMap(({ record, info: { lines: line } }): Row[] => {
      const refuse = (cause: string, remedy?: string): never => {
        throw new Refusal({ file, line, cause, remedy });
      };
      if (record.slice(header.record.length).some(Boolean))
        refuse("This row has more cells than the header.", "Put a name that holds a comma in quotes.");
      const row: Row = { line, refuse, cell: (column) => record[placeIn(header.record, column)] ?? "" };
      const [title, ...figures] = needed.map(row.cell);
      return figures.some(Boolean) && !/^(grand )?totals?$/i.test(title) ? [row] : [];
    });
  }
  return undefined;
}

function figure(row: Row, column: Column, what: string, read: (cell: string) => number): number | null {
  const cell = row.cell(column);
  if (/^(|-|n\/a|na|null|nan)$/i.test(cell)) return null;
  const value = read(cell);
  return Number.isFinite(value) ? value : row.refuse(`"${cell.slice(0, 40)}" is not ${what}.`);
}

const decimal = (cell: string): number =>
  /^\d*[.,]?\d+(e[-+]?\d+)?$/i.test(cell) ? Number(cell.replace(",", ".")) : Number.NaN;

/** `57.4%`, `57.4` and `0.574` are one rate. */
function share(cell: string): number {
  const value = decimal(cell.replace(/\s*%$/, ""));
  if (value > 100) return Number.NaN;
  return cell.endsWith("%") || value > 1 ? Number((value / 100).toPrecision(12)) : value;
}

function count(cell: string): number {
  const digits = /^(\d{1,3}(?:[,.\s']\d{3})+|\d{1,10})(?:[.,]0{1,2})?$/.exec(cell)?.[1];
  return digits === undefined ? Number.NaN : Number(digits.replace(/\D/g, ""));
}

const RATE = "a win rate, such as 57.4%";

function cardsOf(rows: readonly Row[]): RealCard[] {
  const lines = new Map<string, number>();
  return rows.map((row) => {
    const name = row.cell("name").replace(/^'(?=[-+=@])/, "");
    if (name === "") row.refuse("This row has a win rate and no name.");
    if (name.includes(UNDECODED)) row.refuse("This name is not in UTF-8.", SAVE_AS_UTF8);
    const earlier = lines.get(nameKey(name));
    if (earlier) row.refuse(`${name.slice(0, 80)} is on line ${earlier} too.`, "Keep one row for each card.");
    lines.set(nameKey(name), row.line);
    return {
      name,
      gih_wr: figure(row, "rate", RATE, share),
      gih_games: figure(row, "games", "a number of games", count) ?? 0,
      average_pick: figure(row, "pick", "an average pick", decimal),
    };
  });
}

/** 17Lands writes `Azorius (WU)`, among rows for splashes and other numbers of colours, which are passed over. */
function pairsOf(rows: readonly Row[]): RealPair[] {
  return rows.flatMap((row): RealPair[] => {
    const letters = /(?:^|\()([WUBRG]{2})\)?$/.exec(row.cell("pair").toUpperCase())?.[1] ?? "";
    const pair = PAIRS[PAIR_PALETTES.indexOf(paletteOf([...letters]))];
    const rate = pair ? figure(row, "pairRate", RATE, share) : null;
    return rate === null ? [] : [{ pair, win_rate: rate }];
  });
}

/** Reads a table of cards or one of colour pairs, whichever it is. One bad row refuses the file. */
export function parseRatingsCsv(text: string, file: string): Partial<RealRatings> {
  try {
    const cardRows = rowsOf(text, file, ["name", "rate", "games"]);
    const cards = cardRows && cardsOf(cardRows);
    if (cards?.some(({ gih_wr }) => gih_wr !== null)) return { cards };
    if (cards) throw new Refusal({ file, cause: "No card in this table has a win rate." });
    const pairs = pairsOf(rowsOf(text, file, ["pair", "pairRate"]) ?? []);
    if (pairs.length > 0) return { pairs };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal({ file, line: Number(error.lines), cause: "The double quotes up to here do not pair up." });
  }
  throw new Refusal({
    file,
    cause: 'No header row has the columns "Name", "GIH WR" and "# GIH", or "Pair" and "Win Rate".',
    remedy: 'On 17Lands\' card data page, show the "Ever in Hand" columns and then export the table as CSV.',
  });
}

/** Refuses another set's ratings, whose reprints would pass for this one's. */
export function parseRatingsFor({ code, cards }: LimitedSet, text: string, file: string): Partial<RealRatings> {
  const read = parseRatingsCsv(text, file);
  if (!read.cards) return read;
  const realOf = realByName({ cards: read.cards, pairs: [] });
  const shared = cards.filter(({ card }) => realOf(card.name)).length;
  if (2 * shared >= Math.min(read.cards.length, cards.length)) return read;
  const cause = `Only ${shared} of this table's ${read.cards.length} cards are in ${code}.`;
  throw new Refusal({ file, cause, remedy: "Check that it is this set's." });
}
