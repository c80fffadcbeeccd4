import type { Note } from "../../note.ts";
import { Refusal } from "../../refusal.ts";
import { MAX_COMMANDERS } from "../commander.ts";
import {
  type Category,
  copies,
  type Deck,
  type Entry,
  type Finish,
  isBasic,
  moveTo,
  type Place,
  placeOf,
} from "../deck.ts";
import { checkEntryCount, MAX_CATEGORIES_PER_CARD, MAX_DECK_NAME_LENGTH, MAX_LINE_LENGTH } from "../limits.ts";
import { joinFaces } from "../text/card-line.ts";
import { splitLines } from "../text/lines.ts";

/** A card as a program's own file gives it, with nothing checked yet. */
export interface Row {
  readonly line: number;
  readonly name: string | undefined;
  readonly qty: string | number | undefined;
  /** Without it, the categories place the card. */
  readonly place?: Place;
  readonly set?: string | null;
  readonly number?: string | null;
  readonly finish?: Finish;
  readonly categories?: readonly Category[];
}

export type About = Partial<Pick<Deck, "name" | "format" | "plans" | "notes">>;

const MAX_PROBLEMS = 20;
/** Commander, and Brawl or Oathbreaker. */
const SIZES_WITH_A_COMMANDER = [100, 60];

/** The deck that these rows make. Refuses every row that is not a card, with its line. */
export function deckOf(rows: readonly Row[], file: string, { name, format, plans, notes = [] }: About = {}): Deck {
  checkEntryCount(rows.length, file);
  const problems = rows.flatMap((row) => {
    const cause = faultOf(row);
    return cause ? { file, line: row.line, cause } : [];
  });
  if (problems.length > 0) throw new Refusal(...problems.slice(0, MAX_PROBLEMS));
  const none = rows.filter(({ qty }) => Number(qty) === 0);
  const items = none.map((row) => `line ${row.line}: ${row.name}`);
  const zero: Note = {
    code: "no-copies",
    level: "warning",
    text: "These have a quantity of 0, and are left out:",
    items,
  };
  return {
    file,
    name: tidy(name ?? "").slice(0, MAX_DECK_NAME_LENGTH) || undefined,
    format: formatNamed(format ?? ""),
    plans,
    entries: rows.filter(({ qty }) => Number(qty) !== 0).map(entryOf),
    declared: [],
    captions: [],
    notes: none.length > 0 ? [...notes, zero] : notes,
  };
}

/** What is above a document or a table is its title. One that starts with a number may have been meant as a card. */
export function cardsAbove(text: string, line: number): Note[] {
  const items = splitLines(text)
    .slice(0, line - 1)
    .flatMap((written, index) => (/^\s*\d+x?\s/i.test(written) ? `line ${index + 1}: ${tidy(written)}` : []));
  const says = "Text above the list is read as its title, not as cards:";
  return items.length > 0 ? [{ code: "title", level: "warning", text: says, items: items.slice(0, MAX_PROBLEMS) }] : [];
}

export function label(name: string): Category {
  return { name: tidy(name), flags: [] };
}

/** As the card index names formats: `duel` for "Duel Commander". */
export function formatNamed(written: string): string | undefined {
  const key = tidy(written)
    .toLowerCase()
    .replace(/[\s_-]/g, "");
  const aliases = new Map([
    ["edh", "commander"],
    ["cedh", "commander"],
    ["duelcommander", "duel"],
    ["historicbrawl", "brawl"],
    ["pauperedh", "paupercommander"],
    ["pennydreadful", "penny"],
    ["none", ""],
  ]);
  return (aliases.get(key) ?? key) || undefined;
}

/** MTGO, XMage, Cockatrice and Magic Workstation have no command zone, so the sideboard stands in for it. */
export function withSideboardCommanders(deck: Deck): Deck {
  const at = (place: Place): Entry[] => deck.entries.filter((entry) => placeOf(entry) === place);
  const [library, sideboard] = [at("in-deck"), at("sideboard")];
  const size = copies(library) + copies(sideboard);
  const few = sideboard.length > 0 && sideboard.length <= MAX_COMMANDERS && sideboard.every(({ qty }) => qty === 1);
  const singleton = size === SIZES_WITH_A_COMMANDER[0] || library.every((entry) => entry.qty === 1 || isBasic(entry));
  if (at("commander").length > 0 || !few || !singleton || !SIZES_WITH_A_COMMANDER.includes(size)) return deck;
  const note: Note = {
    code: "sideboard-commander",
    level: "assumption",
    text: `The sideboard brings the deck to ${size} cards, so it is read as the command zone:`,
    items: sideboard.map(({ name = "" }) => name),
  };
  const entries = deck.entries.map((entry) => (sideboard.includes(entry) ? moveTo(entry, "commander") : entry));
  return { ...deck, entries, notes: [...deck.notes, note] };
}

function tidy(text: string): string {
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize();
}

function faultOf({ name = "", qty, categories = [] }: Row): string | undefined {
  if (tidy(name) === "") return "This card has no name.";
  if (name.length > MAX_LINE_LENGTH) return `This card's name is longer than ${MAX_LINE_LENGTH} characters.`;
  if (qty === undefined || qty === "") return `"${tidy(name)}" has no quantity.`;
  // A spreadsheet may write 4 as 4.0.
  if (!/^\s*\d+(\.0)?\s*$/.test(`${qty}`))
    return `The quantity of "${tidy(name)}" is "${tidy(`${qty}`).slice(0, 20)}", not a whole number.`;
  const most = MAX_CATEGORIES_PER_CARD - 1;
  return categories.length > most ? `A card can have at most ${most} categories.` : undefined;
}

function entryOf({ line, name = "", qty, place = "in-deck", set, number, finish, categories = [] }: Row): Entry {
  const printed = /^\w+$/.test(set ?? "") && /^\S+$/.test(number ?? "");
  const entry: Entry = {
    line,
    name: joinFaces(tidy(name)),
    qty: Number(qty),
    printing: printed && set && number ? { set, number } : undefined,
    finish: finish ?? "nonfoil",
    categories: categories.filter(
      ({ name }, index) => name && categories.findIndex((other) => other.name === name) === index,
    ),
  };
  return place === "in-deck" ? entry : moveTo(entry, place);
}
