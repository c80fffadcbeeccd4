import { type Problem, Refusal } from "../../refusal.ts";
import { MAX_LINE_LENGTH, MAX_LINES } from "../limits.ts";
import { type CardLine, type Position, parseCard, parseCardLine } from "./card-line.ts";
import { categoryHeading, type Heading, hashHeading, isPunctuatedAsHeading, knownHeading } from "./heading.ts";
import { fieldOf, isDeckstats, isLayout } from "./preamble.ts";

/** What a line of text is. `guessed` marks a line that was told by its neighbours, not by its own form. */
export type Line = { readonly line: number; readonly text: string; readonly guessed?: boolean } & (
  | { readonly kind: "blank" | "comment" | "title" | "format" }
  | { readonly kind: "heading"; readonly heading: Heading }
  | { readonly kind: "card"; readonly card: CardLine }
);

/** A line with no quantity and no mark of a heading: a title, a heading, a single card or a mistake. */
type Bare = { readonly kind: "bare"; readonly line: number; readonly text: string };
type Row = Line | Bare;

const MAX_TITLE_LINES = 4;
const MAX_PROBLEMS = 20;
/** Fewer lines without a quantity than this are more likely slips than a list of names. */
const MIN_NAMES_ONLY = 10;

const TOTAL = /^(total( cards)?:?\s*\d+( cards)?|\d+ cards( total)?)$/i;
const NAME_LIKE = /^(?!.*(?:[\t=<>;|{}]|,\S)).*\p{L}/u;
/** What only a card's line has, so a slip in its quantity cannot pass it off as a title or a heading. */
const CARD_MARKS = /^x\s|\(\w{2,8}\) \d|\*(F|E|CMDR)\*|\{(top|nodeck)\b/i;

export function splitLines(text: string): string[] {
  return text.split(/\r\n|[\r\n\u2028]/);
}

/** Refuses too many, before any is read. */
export function listLines(text: string, file: string): string[] {
  const lines = splitLines(text);
  if (lines.length > MAX_LINES) throw new Refusal({ file, cause: `A list can have at most ${MAX_LINES} lines.` });
  return lines;
}

/** Tells what every line is, or refuses all the lines it cannot read. */
export function readLines(text: string, file: string): Line[] {
  const written = listLines(text, file);
  const problems: Problem[] = [];
  const attempt = <T>(read: () => T): T[] => {
    if (problems.length >= MAX_PROBLEMS) return [];
    try {
      return [read()];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(...error.problems);
      return [];
    }
  };
  const readOne = isDeckstats(text) ? readDeckstatsRow : readRow;
  const read = written.flatMap((raw, index) => attempt(() => readOne(raw, { file, line: index + 1 })));
  const rows = readAbout(read).map(readEcho);
  const readBare = bareReader(rows, file);
  const lines = rows.flatMap((row, index) => (row.kind === "bare" ? attempt(() => readBare(row, index)) : row));
  if (problems.length > 0) throw new Refusal(...problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)));
  return lines;
}

function readDeckstatsRow(raw: string, at: Position): Row {
  // Its comment starts at a `#` that is outside the set's brackets.
  const [card, comment = ""] = raw.split(/(?:^|\s)#(.*)/s);
  const row = readRow(card, at);
  if (row.kind === "card") {
    const has = (mark: string): boolean => comment.toLowerCase().includes(`!${mark}`);
    const marked = has("commander") ? "commander" : has("companion") ? "companion" : row.card.marked;
    return { ...row, card: { ...row.card, marked, finish: has("foil") ? "foil" : row.card.finish } };
  }
  const category = /^\/\/(\S.*)/.exec(row.text)?.[1];
  if (row.kind !== "comment" || !category || fieldOf(category)) return row;
  return { ...row, kind: "heading", heading: categoryHeading(category) };
}

function readRow(raw: string, at: Position): Row {
  if (isLayout(raw)) return { line: at.line, text: "", kind: "comment" };
  if (raw.length > MAX_LINE_LENGTH) {
    throw new Refusal({ ...at, cause: `The line is longer than ${MAX_LINE_LENGTH} characters.` });
  }
  if (/[^\P{Cc}\s]/u.test(raw)) {
    throw new Refusal({ ...at, cause: "The line holds a control character.", remedy: "Copy the list as plain text." });
  }
  // Web pages add invisible characters, and spreadsheets add empty cells.
  const text = raw
    .replace(/\p{Cf}/gu, "")
    .replace(/^[\s,;]+|[\s,;]+$/g, "")
    .normalize();
  const row = { line: at.line, text };
  if (/^([-=*~]*|_{7,})$/.test(text)) return { ...row, kind: "blank" };
  const field = fieldOf(text);
  if (field) {
    const kind = field.key === "other" || field.value === "" ? "comment" : field.key === "name" ? "title" : "format";
    return { ...row, kind, text: field.value };
  }
  if (text.startsWith("#")) return { ...row, kind: "heading", heading: hashHeading(text) };
  const heading = knownHeading(text.replace(/^\/\/+\s*/, ""));
  if (heading) return { ...row, kind: "heading", heading };
  if (text.startsWith("//") || text.startsWith("```") || TOTAL.test(text)) return { ...row, kind: "comment" };
  const inline = /^(commander|companion):\s*(?<card>.+)$/i.exec(text);
  if (inline?.groups) {
    const card = parseCardLine(inline.groups.card, at) ?? parseCard(inline.groups.card, 1, at);
    const marked = inline[1].toLowerCase() === "commander" ? "commander" : "companion";
    return { ...row, kind: "card", card: { ...card, marked } };
  }
  const card = parseCardLine(text, at);
  if (card) return { ...row, kind: "card", card };
  if (isPunctuatedAsHeading(text)) return { ...row, kind: "heading", heading: categoryHeading(text) };
  return { ...row, kind: "bare" };
}

/** Arena's `About` section, whose `Name` line is the deck's title. */
function readAbout(rows: readonly Row[]): Row[] {
  let inAbout = false;
  return rows.map((row) => {
    if (/^(\/\/|#)?\s*about:?$/i.test(row.text)) {
      inAbout = true;
      return { ...row, kind: "comment" };
    }
    const title = inAbout ? /^name:?\s+(.+)/i.exec(row.text)?.[1] : undefined;
    if (row.kind !== "blank") inAbout = false;
    return title === undefined ? row : { kind: "title", line: row.line, text: title };
  });
}

/** Archidekt can print each category above its cards. The cards' own brackets then say where they are. */
function readEcho(row: Row, index: number, rows: readonly Row[]): Row {
  const { line, text } = row;
  const next = rows[index + 1];
  const echoes = row.kind !== "card" && next?.kind === "card" && next.card.categories[0]?.name === text;
  if (!echoes || (row.kind === "heading" && row.heading.place === "commander")) return row;
  return { kind: "heading", line, text, heading: { text, topLevel: true } };
}

function bareReader(rows: readonly Row[], file: string): (row: Bare, index: number) => Line {
  const count = (kind: Row["kind"]): number => rows.filter((row) => row.kind === kind).length;
  const namesOnly = count("bare") >= MIN_NAMES_ONLY && count("bare") > count("card");
  const firstListed = rows.findIndex(({ kind }) => kind === "card" || kind === "heading");
  const preamble = rows.slice(0, Math.max(firstListed, 0)).filter(({ kind }) => kind === "bare");
  const opensGroup = (index: number): boolean =>
    (rows[index - 1]?.kind ?? "blank") === "blank" && rows[index + 1]?.kind === "card";
  const groupsAreHeaded = rows.filter((row, index) => row.kind === "bare" && opensGroup(index)).length >= 2;

  return ({ line, text }, index) => {
    if (namesOnly && NAME_LIKE.test(text)) {
      return { kind: "card", line, text, guessed: true, card: parseCard(text, 1, { file, line }) };
    }
    const isCaption = !CARD_MARKS.test(text);
    if (isCaption && groupsAreHeaded && opensGroup(index)) {
      return { kind: "heading", line, text, guessed: true, heading: categoryHeading(text) };
    }
    if (isCaption && index < firstListed && preamble.length <= MAX_TITLE_LINES)
      return { kind: "title", line, text, guessed: true };
    throw new Refusal({
      file,
      line,
      cause: `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}" has no quantity.`,
      remedy: 'Write a card as "1 Sol Ring", end a heading with a colon, or start a comment with //.',
    });
  };
}
