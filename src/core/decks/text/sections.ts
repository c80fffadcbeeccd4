import type { Note } from "../../note.ts";
import { Refusal } from "../../refusal.ts";
import { type Category, copies, type Entry, isWithin, moveTo, type Place, placeOf } from "../deck.ts";
import type { CardLine } from "./card-line.ts";
import { type Heading, sectionNamed } from "./heading.ts";
import type { Line } from "./lines.ts";

/** Cards with no blank line or heading between them. */
export interface Group {
  /** Only a blank line sets it apart from the group above. */
  readonly unheaded: boolean;
  readonly entries: readonly Entry[];
}

/** A heading, and the cards under it so far. */
interface Open {
  readonly heading: Heading;
  readonly line: number;
  readonly entries: Entry[];
}

type Flags = ReadonlyMap<string, readonly string[]>;

/** Gives each card the place and categories that its headings and its own line call for. */
export function readGroups(lines: readonly Line[], file: string): { groups: Group[]; notes: Note[] } {
  const flags = flagsByCategory(lines);
  const groups: { unheaded: boolean; entries: Entry[] }[] = [];
  const opened: Open[] = [];
  let section: Open | undefined;
  let subheading: Open | undefined;
  let gap: "none" | "blank" | "heading" = "heading";

  for (const line of lines) {
    if (line.kind === "heading") {
      const open: Open = { heading: line.heading, line: line.line, entries: [] };
      opened.push(open);
      if (open.heading.place) [section, subheading] = [open, undefined];
      else {
        if (section && endsSection(open, section, subheading !== undefined, file)) section = undefined;
        subheading = open;
      }
      gap = "heading";
    } else if (line.kind === "card") {
      const entry = entryOf(line.card, line.line, section?.heading.place, subheading?.heading.category, flags);
      if (gap !== "none") groups.push({ unheaded: gap === "blank", entries: [] });
      for (const holder of [groups.at(-1), section, subheading]) holder?.entries.push(entry);
      gap = "none";
    } else {
      // ManaBox follows its commander with a blank line and no header for the deck.
      if (section && holdsFew(section) && section.entries.length > 0)
        [section, subheading, gap] = [undefined, undefined, "heading"];
      if (line.kind === "blank" && gap === "none") gap = "blank";
    }
  }
  return { groups, notes: opened.flatMap((open) => checkCount(open, file)) };
}

function holdsFew({ heading }: Open): boolean {
  return heading.place === "commander" || heading.place === "companion";
}

/** Whether a heading such as `Lands` returns to the main deck, or only divides the section it is in. */
function endsSection(open: Open, section: Open, subdivided: boolean, file: string): boolean {
  const { heading, entries } = section;
  if (heading.place === "in-deck") return open.heading.topLevel === true;
  if (open.heading.topLevel || holdsFew(section) || copies(entries) === heading.count) return true;
  if (subdivided || entries.length === 0) return false;
  throw new Refusal({
    file,
    line: open.line,
    cause: `"${open.heading.text}" could be part of "${heading.text}" (line ${section.line}) or of the main deck.`,
    remedy: 'Put a "Deck" line above it, or remove the heading.',
  });
}

function checkCount(open: Open, file: string): Note[] {
  const { heading, line, entries } = open;
  const found = copies(entries);
  if (holdsFew(open) && copies(entries.filter((entry) => entry.brackets === undefined)) > 2) {
    const remedy = 'Put a "Deck" line where the main deck starts.';
    throw new Refusal({ file, line, cause: `"${heading.text}" has ${found} cards under it.`, remedy });
  }
  if (heading.count === undefined || heading.count === found) return [];
  const cause = `"${heading.text}" reads as a heading, but has ${found} cards under it.`;
  if (heading.countFirst && found === 0) throw new Refusal({ file, line, cause, remedy: "List the cards by name." });
  // Some sites count different cards, not copies.
  if (heading.count === entries.length) return [];
  return [{ code: "heading-count", level: "warning", text: `Line ${line}: ${cause} Some of the list may be missing.` }];
}

/** Archidekt's flags belong to a category, so one line's `{top}` holds for every line. */
function flagsByCategory(lines: readonly Line[]): Flags {
  const flags = new Map<string, readonly string[]>();
  for (const line of lines) {
    for (const { name, flags: own } of line.kind === "card" ? line.card.categories : []) {
      flags.set(name, [...new Set([...(flags.get(name) ?? []), ...own])]);
    }
  }
  return flags;
}

function entryOf(
  card: CardLine,
  line: number,
  section: Place | undefined,
  heading: string | undefined,
  flags: Flags,
): Entry {
  const { qty, name, printing, finish, brackets } = card;
  const placing = [...(heading ? [heading] : []), ...card.categories.map((category) => category.name)];
  const categories = [...new Set([...placing, ...card.tags])].map((label, index): Category => {
    const category = { name: label, flags: flags.get(label) ?? [] };
    const place = index === 0 && placing.length > 0 ? archidektPlace(category) : undefined;
    return place ? { ...category, place } : category;
  });
  const entry: Entry = { qty, name, printing, finish, brackets, categories, line };
  const place = card.marked ?? section ?? "in-deck";
  return place === "in-deck" || placeOf(entry) !== "in-deck" ? entry : moveTo(entry, place);
}

/** Where Archidekt puts a card whose first category this is. */
export function archidektPlace({ name, flags }: Category): Place | undefined {
  if (flags.includes("nodeck") || name === "Sideboard" || name === "Maybeboard") {
    const named = sectionNamed(name);
    return named && isWithin(named, "not-in-deck") ? named : "not-in-deck";
  }
  return flags.includes("top") ? "commander" : undefined;
}
