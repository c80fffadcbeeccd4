import type { Note } from "../note.ts";

export const PLACES = [
  "in-deck",
  "commander",
  "not-in-deck",
  "sideboard",
  "companion",
  "maybeboard",
  "attractions",
  "sticker-sheet",
] as const;

/** Where a list puts a card. Places form two trees, under `in-deck` and `not-in-deck`. */
export type Place = (typeof PLACES)[number];

const PARENTS: Readonly<Partial<Record<Place, Place>>> = {
  commander: "in-deck",
  sideboard: "not-in-deck",
  companion: "sideboard",
  maybeboard: "not-in-deck",
  attractions: "not-in-deck",
  "sticker-sheet": "not-in-deck",
};

export const PLACE_NAMES: Readonly<Record<Place, string>> = {
  "in-deck": "Deck",
  commander: "Commander",
  "not-in-deck": "Outside",
  sideboard: "Sideboard",
  companion: "Companion",
  maybeboard: "Maybeboard",
  attractions: "Attractions",
  "sticker-sheet": "Stickers",
};

export type Finish = "nonfoil" | "foil" | "etched";

export interface Printing {
  readonly set: string;
  readonly number: string;
}

export interface Category {
  readonly name: string;
  /** Archidekt's, in lowercase: `top`, `nodeck`, `noprice`. */
  readonly flags: readonly string[];
  /** Where it puts the card that lists it. A plain label has none. */
  readonly place?: Place;
}

/** A list may give a card's name, its printing or both. */
export type CardReference =
  { readonly name: string; readonly printing?: Printing } | { readonly name?: undefined; readonly printing: Printing };

/** One line of a list. */
export type Entry = CardReference & {
  readonly qty: number;
  readonly finish: Finish;
  readonly categories: readonly Category[];
  /** Its categories as written: in text, what is between the square brackets. */
  readonly brackets?: string;
  /** Counted from 1. */
  readonly line: number;
};

export interface Copies {
  readonly name: string;
  readonly qty: number;
}

/** A named way to sideboard: these cards come in, and those go out. */
export interface Plan {
  readonly name: string;
  readonly in: readonly Copies[];
  readonly out: readonly Copies[];
}

/** A list as written, in any format, with no card looked up. */
export interface Deck {
  readonly file: string;
  readonly name?: string;
  readonly format?: string;
  /** A printing, as `set/number`. */
  readonly cover?: string;
  readonly entries: readonly Entry[];
  readonly plans?: readonly Plan[];
  /** Categories that the file declares, whether or not a card is in them. */
  readonly declared: readonly Category[];
  /** Lines read as a title or heading on their position alone. Only card data can show that one is a card. */
  readonly captions: readonly { readonly line: number; readonly text: string }[];
  /** What reading the list assumed. */
  readonly notes: readonly Note[];
}

/** Whether `place` is `ancestor` or lies under it. */
export function isWithin(place: Place, ancestor: Place): boolean {
  const parent = PARENTS[place];
  return place === ancestor || (parent !== undefined && isWithin(parent, ancestor));
}

/** The most specific place among an entry's categories, which all lie on one branch. */
export function placeOf(entry: Entry): Place {
  const places = entry.categories.flatMap(({ place }) => place ?? []);
  return places.find((place) => places.every((other) => isWithin(place, other))) ?? "in-deck";
}

export function isOutside(entry: Entry): boolean {
  return isWithin(placeOf(entry), "not-in-deck");
}

export function isBasic({ name = "" }: Entry): boolean {
  return /^(snow-covered )?(plains|island|swamp|mountain|forest|wastes)$/i.test(name);
}

/** The category that stands for a place when a list marks it some other way, such as by a header. */
export function categoryFor(place: Place): Category {
  const flags = place === "commander" ? ["top"] : isWithin(place, "not-in-deck") ? ["nodeck"] : [];
  return { name: PLACE_NAMES[place], flags, place };
}

/** The same entry, put in `place` and out of any other. */
export function moveTo(entry: Entry, place: Place): Entry {
  const placing = place === "in-deck" ? [] : [categoryFor(place)];
  const labels = entry.categories.filter((label) => !label.place && label.name !== placing[0]?.name);
  return { ...entry, categories: [...placing, ...labels] };
}

export function copies(lines: readonly { readonly qty: number }[]): number {
  return lines.reduce((sum, { qty }) => sum + qty, 0);
}

export function printPrinting({ set, number }: Printing): string {
  return `${set.toLowerCase()}/${number}`;
}

/** How a message refers to an entry. */
export function labelOf(entry: CardReference): string {
  return entry.name === undefined ? printPrinting(entry.printing) : entry.name;
}
