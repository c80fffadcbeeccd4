import { unlessRefused } from "../refusal.ts";
import { editDocument } from "../toml/edit.ts";
import { type Deck, labelOf, placeOf, printPrinting } from "./deck.ts";
import { isDeckToml, parseDeck } from "./parse.ts";
import { splitLines } from "./text/lines.ts";
import { printDeckText } from "./text/print.ts";
import { printDeckToml } from "./toml/print.ts";
import type { UnknownCard } from "./unknown-cards.ts";

/** The list to offer for editing: plain text, unless that would lose something of the stored file. */
export function editableText(deck: Deck, stored: string): string {
  if (/^[ \t]*#/m.test(stored)) return stored;
  const text = printDeckText(deck);
  const reread = unlessRefused(() => parseDeck(text, deck.file));
  return reread && signatureOf(reread) === signatureOf(deck) ? text : stored;
}

/** A deck from another program's file or site, as text that says all of it, or else as TOML. */
export function asEditableText(deck: Deck): string {
  const toml = printDeckToml(deck);
  const text = deck.plans?.length ? toml : editableText(deck, toml);
  const about = [deck.name && `// Name: ${deck.name}\n`, deck.format && `// Format: ${deck.format}\n`];
  return text === toml ? toml : [...about, text].filter(Boolean).join("");
}

function signatureOf({ entries }: Deck): string {
  const cards = entries.map((entry) => {
    const categories = entry.categories.map(({ name }) => name).sort();
    const printing = entry.printing && printPrinting(entry.printing);
    return JSON.stringify([entry.name, printing, entry.qty, entry.finish, placeOf(entry), categories]);
  });
  return cards.sort().join("\n");
}

/** The text with an unknown card's name replaced, and all else as it was typed. */
export function replaceCard(text: string, unknown: UnknownCard, name: string): string {
  if (isDeckToml(text)) return editDocument(text, [{ set: ["cards", indexOf(text, unknown), "name"], value: name }]);
  // Reading the name evened out its spaces and slashes.
  const words = unknown.name.split(/[\s/]+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const written = new RegExp(words.join("[\\s/]+"));
  return changeLine(text, unknown.line, (line) =>
    line
      .replace(/\p{Cf}/gu, "")
      .normalize()
      .replace(written, () => name),
  );
}

/** The text without an unknown card. A line of text stays, as a comment. */
export function removeCard(text: string, unknown: UnknownCard): string {
  if (isDeckToml(text)) return editDocument(text, [{ set: ["cards", indexOf(text, unknown)], value: undefined }]);
  return changeLine(text, unknown.line, (line) => `// ${line}`);
}

function indexOf(toml: string, { line, name }: UnknownCard): number {
  return parseDeck(toml, "").entries.findIndex((entry) => entry.line === line && labelOf(entry) === name);
}

function changeLine(text: string, line: number, change: (line: string) => string): string {
  const lines = splitLines(text);
  return lines.with(line - 1, change(lines[line - 1])).join("\n");
}
