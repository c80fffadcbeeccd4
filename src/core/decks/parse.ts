import { Refusal } from "../refusal.ts";
import { copies, type Deck } from "./deck.ts";
import { parseForge } from "./import/forge.ts";
import { withoutTitle } from "./import/json-title.ts";
import { isDeckTable, tableHeader } from "./import/table-header.ts";
import { MAX_COPIES, MAX_DECK_BYTES } from "./limits.ts";
import { parseDeckText } from "./text/parse.ts";
import { parseDeckToml } from "./toml/parse.ts";

type Reader = (text: string, file: string) => Deck;

interface Format {
  recognises(text: string): boolean;
  read?: Reader;
  /** For a reader that needs a library, which no other list should wait for. */
  load?(): Promise<Reader>;
}

const EXPORT_AS_TEXT = 'Export the deck as text, with lines like "4 Lightning Bolt".';
const TEXT: Format = { recognises: () => true, read: parseDeckText };

const isJson = (text: string): boolean => /^\s*(\{|\[\s*\{)/.test(text);

/** The first that recognises a text reads it. */
const FORMATS: readonly Format[] = [
  {
    recognises: (text) => text.includes("\0"),
    read: refuse("This is neither a text list nor another kind of deck file.", EXPORT_AS_TEXT),
  },
  {
    recognises: (text) => /^[ \t]*(<\?xml[^>]*>\s*)?<cockatrice_deck\b/m.test(text),
    load: async () => (await import("./import/cockatrice.ts")).parseCockatrice,
  },
  {
    recognises: (text) => /^[ \t]*(<\?xml[^>]*>\s*)?<Deck\b/m.test(text),
    load: async () => (await import("./import/mtgo.ts")).parseMtgo,
  },
  {
    recognises: (text) => isJson(withoutTitle(text)) && text.includes('"oracleCard"'),
    load: async () => (await import("./import/archidekt.ts")).parseArchidekt,
  },
  {
    recognises: (text) => isJson(withoutTitle(text)) && /"mainboard"\s*:\s*\{/.test(text),
    load: async () => (await import("./import/moxfield.ts")).parseMoxfield,
  },
  {
    recognises: (text) => /^https?:\/\/\S+$/.test(text.trim()),
    read: refuse("This is an address, and only an Archidekt or Moxfield deck can be fetched by one.", EXPORT_AS_TEXT),
  },
  { recognises: isCriteria, read: refuse("This is a criteria file, not a deck.") },
  { recognises: isForge, read: parseForge },
  { recognises: isDeckToml, read: parseDeckToml },
  {
    recognises: (text) => isJson(text) || /^\s*</.test(text),
    read: refuse(
      "This is neither a text list nor a deck from MTGO, Cockatrice, Archidekt or Moxfield.",
      EXPORT_AS_TEXT,
    ),
  },
  {
    recognises: (text) => isDeckTable(tableHeader(text)),
    load: async () => (await import("./import/table.ts")).parseTable,
  },
  {
    recognises: (text) => tableHeader(text) !== undefined,
    read: refuse(
      "This table of three or more columns does not say where each card goes, so it may be a collection.",
      'If it is a deck, add a "Board" column, or export it as text.',
    ),
  },
  TEXT,
];

function formatOf(text: string): Format {
  return FORMATS.find((format) => format.recognises(text)) ?? TEXT;
}

/** Gets `parseDeck` ready for this text. Only XML, JSON and CSV need it. */
export async function loadReader(text: string): Promise<void> {
  const format = formatOf(text.slice(0, MAX_DECK_BYTES));
  format.read ??= await format.load?.();
}

/** Reads a list in any format, which is told from the content: a paste has no file name. */
export function parseDeck(text: string, file: string): Deck {
  if (text.length > MAX_DECK_BYTES) {
    throw new Refusal({ file, cause: `A deck list can be at most ${MAX_DECK_BYTES / 1e6} MB.` });
  }
  const read =
    formatOf(text).read ?? refuse("XML, JSON and CSV are not read here.", "Convert the file with `foretell import`.");
  return checkedSize(read(text, file));
}

export function isDeckToml(text: string): boolean {
  return /^[ \t]*(cards[ \t]*=|(name|format|cover)[ \t]*=[ \t]*["']|\[\[cards\]\]|\[categories\])/m.test(text);
}

/** Whether it has a card a line and `//` for comments, and so can be changed line by line. */
export function isTextList(text: string): boolean {
  return formatOf(text) === TEXT;
}

function isCriteria(text: string): boolean {
  return /^[ \t]*\[\[(criterion|expect)\]\]/m.test(text);
}

/** A typed list may have `[Sideboard]` too, but neither Forge's settings nor its `|SET`. */
function isForge(text: string): boolean {
  return /^[ \t]*\[(metadata|general)\][ \t]*$/im.test(text) || (/^[ \t]*\[main\]/im.test(text) && /\|\w/.test(text));
}

function refuse(cause: string, remedy?: string): Reader {
  return (_text, file) => {
    throw new Refusal({ file, cause, remedy });
  };
}

export function checkedSize(deck: Deck): Deck {
  const { file, entries } = deck;
  if (entries.length === 0) {
    throw new Refusal({ file, cause: "The list has no cards.", remedy: 'Write one a line, as in "4 Lightning Bolt".' });
  }
  if (copies(entries) > MAX_COPIES) {
    const { line } = entries.reduce((most, entry) => (entry.qty > most.qty ? entry : most));
    throw new Refusal({ file, line, cause: `A list can hold at most ${MAX_COPIES} cards.` });
  }
  return deck;
}
