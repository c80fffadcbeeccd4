import { Refusal } from "../refusal.ts";
import { copies, type Deck } from "./deck.ts";
import { MAX_COPIES, MAX_DECK_BYTES } from "./limits.ts";
import { splitLines } from "./text/lines.ts";
import { parseDeckText } from "./text/parse.ts";
import { parseDeckToml } from "./toml/parse.ts";

interface Format {
  recognises(text: string): boolean;
  parse(text: string, file: string): Deck;
}

const EXPORT_AS_TEXT = 'Export the deck as text, with lines like "4 Lightning Bolt".';

/** Tried in order. Whatever none of them claims is read as text. */
const FORMATS: readonly Format[] = [
  { recognises: isCriteria, parse: refuse("This is a criteria file, not a deck.") },
  { recognises: isDeckToml, parse: parseDeckToml },
  {
    recognises: (text) => /^\s*(<|\{|\[\s*\{)/.test(text) || text.includes("\0"),
    parse: refuse("This is neither a text list nor a .deck.toml.", EXPORT_AS_TEXT),
  },
  { recognises: isWideTable, parse: refuse("This is a table of three or more columns, not a list.", EXPORT_AS_TEXT) },
];

/** Reads a list in any format, which is told from the content: a paste has no file name. */
export function parseDeck(text: string, file: string): Deck {
  if (text.length > MAX_DECK_BYTES) {
    throw new Refusal({ file, cause: `A deck list can be at most ${MAX_DECK_BYTES / 1e6} MB.` });
  }
  const parse = FORMATS.find((format) => format.recognises(text))?.parse ?? parseDeckText;
  const deck = parse(text, file);
  checkSize(deck);
  return deck;
}

export function isDeckToml(text: string): boolean {
  return /^[ \t]*(cards[ \t]*=|(name|format|cover)[ \t]*=[ \t]*["']|\[\[cards\]\]|\[categories\])/m.test(text);
}

function isCriteria(text: string): boolean {
  return /^[ \t]*\[\[(criterion|expect)\]\]/m.test(text);
}

/** Told by its header row, which Excel's `sep=` line may come before. */
function isWideTable(text: string): boolean {
  return splitLines(text)
    .slice(0, 2)
    .map((line) => line.split(/[,;\t]/).filter(Boolean))
    .some((cells) => cells.length > 2 && cells.some((cell) => /^"?(card|name|card name)"?$/i.test(cell)));
}

function refuse(cause: string, remedy?: string): Format["parse"] {
  return (_text, file) => {
    throw new Refusal({ file, cause, remedy });
  };
}

function checkSize({ file, entries }: Deck): void {
  if (entries.length === 0) {
    throw new Refusal({ file, cause: "The list has no cards.", remedy: 'Write one a line, as in "4 Lightning Bolt".' });
  }
  if (copies(entries) > MAX_COPIES) {
    const { line } = entries.reduce((most, entry) => (entry.qty > most.qty ? entry : most));
    throw new Refusal({ file, line, cause: `A list can hold at most ${MAX_COPIES} cards.` });
  }
}
