import type { Place } from "../deck.ts";

/** A line that introduces the cards below it. */
export interface Heading {
  readonly text: string;
  /** Set by a section header such as `Sideboard`. */
  readonly place?: Place;
  /** The category it gives its cards. Type headings give none, since card data already has the types. */
  readonly category?: string;
  /** It belongs to no section, so it ends the one above. */
  readonly topLevel?: boolean;
  /** How many cards it says follow. */
  readonly count?: number;
  /** Written like a card line: `24 Lands`. */
  readonly countFirst?: boolean;
}

const SECTIONS: readonly (readonly [RegExp, Place])[] = [
  [/^(deck ?(list)?|main ?(deck|board)?)$/i, "in-deck"],
  [/^(commanders?|commander\(s\)|command zone)$/i, "commander"],
  [/^(side ?(board|deck)?( cards)?|sb)$/i, "sideboard"],
  [/^companions?$/i, "companion"],
  [/^(maybe ?(board)?|considering|wish ?list)$/i, "maybeboard"],
  [/^attractions$/i, "attractions"],
  [/^(stickers|sticker sheets)$/i, "sticker-sheet"],
  // Arena writes its headers in the player's language.
  [/^(mazo|mazzo|デッキ)$/i, "in-deck"],
  [/^(commandant|comandante|kommandeur|統率者)$/i, "commander"],
  [/^(réserve|banquillo|reserva|サイドボード)$/i, "sideboard"],
  [/^(compagnon|compañero|companheiro|compagno|gefährte|相棒)$/i, "companion"],
];

const TYPE = "(?:artifact|battle|creature|enchantment|instant|land|planeswalker|spell|other)s?|sorc(?:ery|eries|\\.)";
const TYPE_HEADING = new RegExp(`^(?:${TYPE})(?:(?:,? and | ?[&/+,] ?| )(?:${TYPE}))*$`, "i");
const COUNT_AFTER = /\s*(?:[([]\s*(\d+)(?: cards?)?\s*[)\]]|[:–—-]\s*(\d+)(?: cards?)?):?$/i;
const DECORATION = /^[\s*=~-]+|[\s*=~:-]+$/g;

export function sectionNamed(name: string): Place | undefined {
  return SECTIONS.find(([pattern]) => pattern.test(name))?.[1];
}

/** A section header or a type heading, however it is decorated: `SIDEBOARD:`, `Lands (24)`, `15 Sideboard`. */
export function knownHeading(text: string): Heading | undefined {
  const { label, count } = splitCount(text);
  const [, before, word, after] = /^(?:(\d+) )?\[?(.*?)\]?(?: (\d+))?$/.exec(label) ?? [];
  const place = sectionNamed(word);
  if (!place && !TYPE_HEADING.test(word)) return undefined;
  const bare = before ?? after;
  return { text, place, count: bare ? Number(bare) : count, countFirst: before !== undefined };
}

/** Archidekt's `# Ramp`. */
export function hashHeading(text: string): Heading {
  const unmarked = text.replace(/^#+\s*/, "");
  const known = knownHeading(unmarked);
  // A category called "Stickers" may hold the real cards that apply them.
  return known?.place && known.place !== "sticker-sheet" && known.place !== "attractions"
    ? { ...known, text }
    : { ...categoryHeading(unmarked), text, topLevel: true };
}

export function categoryHeading(text: string): Heading {
  const { label, count } = splitCount(text);
  return { text, category: label || undefined, count };
}

/** No card's name ends in a colon or a bracketed number. */
export function isPunctuatedAsHeading(text: string): boolean {
  return /(:|\(\d+( cards?)?\))$/i.test(text);
}

function splitCount(text: string): { label: string; count?: number } {
  const plain = text.replace(/\s+/g, " ").replace(DECORATION, "");
  const [, bracketed, dashed] = COUNT_AFTER.exec(plain) ?? [];
  const count = bracketed ?? dashed;
  return { label: plain.replace(COUNT_AFTER, "").replace(DECORATION, ""), count: count ? Number(count) : undefined };
}
