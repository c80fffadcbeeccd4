import type { Note } from "../../note.ts";
import type { Deck } from "../deck.ts";
import { formatNamed, withSideboardCommanders } from "../import/rows.ts";
import { checkEntryCount, MAX_DECK_NAME_LENGTH } from "../limits.ts";
import { readBlankLines } from "./blank-lines.ts";
import { type Line, readLines } from "./lines.ts";
import { readGroups } from "./sections.ts";

/** Plain, Arena, MTGO, Moxfield, Archidekt, XMage, deckstats and Magic Workstation text: dialects of one format, which people mix freely. */
export function parseDeckText(text: string, file: string): Deck {
  const lines = readLines(text, file);
  checkEntryCount(lines.filter(({ kind }) => kind === "card").length, file);
  const headed = readGroups(lines, file);
  const { entries, notes } = readBlankLines(headed.groups, file);
  const titles = lines.filter(({ kind }) => kind === "title");
  const title = (titles.find(({ guessed }) => !guessed) ?? titles.at(0))?.text;
  const deck: Deck = {
    file,
    name: title?.replace(/^(deck name|deck|name|title):\s*/i, "").slice(0, MAX_DECK_NAME_LENGTH),
    format: formatNamed(lines.find(({ kind }) => kind === "format")?.text ?? ""),
    entries,
    declared: [],
    captions: lines.filter(({ kind, guessed }) => guessed && kind !== "card").map(({ line, text }) => ({ line, text })),
    notes: [...guessNotes(lines), ...headed.notes, ...notes],
  };
  // Only programs with no command zone write `SB:`.
  return /^[ \t]*SB:[ \t]*\d/m.test(text) ? withSideboardCommanders(deck) : deck;
}

const GUESSES = [
  { kind: "title", code: "title", text: "Text above the list is read as its title, not as cards:" },
  { kind: "heading", code: "bare-headings", text: "These lines have no quantity and are read as headings:" },
] as const;

function guessNotes(lines: readonly Line[]): Note[] {
  const guessed = lines.filter((line) => line.guessed);
  const notes = GUESSES.flatMap(({ kind, code, text }): Note[] => {
    const items = guessed.filter((line) => line.kind === kind).map((line) => line.text);
    return items.length > 0 ? [{ code, level: "assumption", text, items }] : [];
  });
  if (!guessed.some(({ kind }) => kind === "card")) return notes;
  return [...notes, { code: "names-only", level: "assumption", text: "A name with no quantity counts as one copy." }];
}
