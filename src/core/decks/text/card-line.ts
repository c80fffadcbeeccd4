import { Refusal } from "../../refusal.ts";
import type { Category, Finish, Place, Printing } from "../deck.ts";
import { MAX_CATEGORIES_PER_CARD } from "../limits.ts";

/** What one line says of its card, before headings and other lines have their say. */
export interface CardLine {
  readonly qty: number;
  readonly name: string;
  readonly printing?: Printing;
  readonly finish: Finish;
  readonly brackets?: string;
  /** From the brackets. The first may place the card. */
  readonly categories: readonly Category[];
  /** Moxfield's, which never place it. */
  readonly tags: readonly string[];
  /** From `SB:` or `*CMDR*`. */
  readonly marked?: Place;
}

export interface Position {
  readonly file: string;
  readonly line: number;
}

const SIDEBOARD_MARK = /^SB:\s*/i;
const LEADING_QUANTITY = /^(?:[-*•]\s+)?(?<qty>\d+)(?:\s*[xX×]\s+|[x×][,;]?|[\s,;]+)(?<rest>.+)$/;
const TRAILING_QUANTITY = /^(?<rest>.+?)(?:\s[x×] ?|\t)(?<qty>\d+)$/;
const COLOUR_LABEL = /\s\^[^^]*\^/g;
/** A set and not a category: `[M10]` in Magic Workstation, `[M10:146]` in XMage and `[M10#146]` in deckstats. */
const LEADING_SET = /^\[(?:(?<set>\w+)[:#](?<number>[^\s[\]]+)|[^[\]]*)\] ?(?=[^\s#^*])/;
/** Magic Workstation numbers a set's pictures of one card, as in `[ZEN] Island (2)`. */
const PICTURE_NUMBER = / \(\d{1,2}\)$/;
/** Deckstats' `<cost=5;>`, and MTGGoldfish's `<254>`. */
const ANNOTATION = /\s<[^<>]*>/g;
/** MTGGoldfish's, as in `Opt [ELD] (F)`. */
const GOLDFISH_FOIL = /\] \(F\)$/;
const COLUMN_BREAK = /,(?! )|;/g;
const BRACKETS = /\s*\[([^[\]]*)\]/;
const MARKER = /\s\*([^*\s]+)\*/g;
const PRINTING = /\s\((?<set>\w{2,8})\)\s+(?<number>[^\s()]+)$/;

/** Reads a line that has a quantity. Any other line gives nothing. */
export function parseCardLine(text: string, at: Position): CardLine | undefined {
  const unmarked = text.replace(SIDEBOARD_MARK, "");
  const parts = (LEADING_QUANTITY.exec(unmarked) ?? TRAILING_QUANTITY.exec(unmarked))?.groups;
  if (!parts) return undefined;
  const qty = Number(parts.qty);
  if (qty === 0) throw new Refusal({ ...at, cause: "The quantity is 0.", remedy: "Raise it, or remove the line." });
  const card = parseCard(parts.rest, qty, at);
  return unmarked === text ? card : { ...card, marked: card.marked ?? "sideboard" };
}

/** Reads what follows the quantity: `Name (set) number *F* [Categories] ^Label^ #Tag`. */
export function parseCard(text: string, qty: number, at: Position): CardLine {
  const spaced = text.replace(/\s+/g, " ").replace(GOLDFISH_FOIL, "] *F*");
  const leading = LEADING_SET.exec(spaced);
  const unlabelled = spaced.slice(leading?.[0].length).replace(COLOUR_LABEL, "").replace(ANNOTATION, "");
  const brackets = BRACKETS.exec(unlabelled)?.[1];
  const [untagged, ...tags] = unlabelled.replace(BRACKETS, "").replace(/ # .*/, "").split(/ #!?/);
  const markers = Array.from(untagged.matchAll(MARKER), ([, marker]) => marker.toUpperCase());
  const named = untagged.replace(MARKER, "").trim();
  const printing = leading?.groups?.set ? leading.groups : PRINTING.exec(named)?.groups;
  const name = named
    .replace(leading ? PICTURE_NUMBER : "", "")
    .replace(PRINTING, "")
    .trim();

  const unknown = markers.find((marker) => !["F", "E", "CMDR"].includes(marker));
  if (unknown) {
    const remedy = "A card can be marked *F* (foil), *E* (etched) or *CMDR*.";
    throw new Refusal({ ...at, cause: `*${unknown}* is not a known marker.`, remedy });
  }
  if (/[[\]]/.test(name)) {
    const remedy = "Put all of a card's categories in one pair, as in [Ramp,Draw].";
    throw new Refusal({ ...at, cause: `"${text}" has a stray square bracket.`, remedy });
  }
  if ((name.match(COLUMN_BREAK) ?? []).length > 1) {
    const remedy = "Keep only the quantity and name columns, or export the deck as text.";
    throw new Refusal({ ...at, cause: "This line is a row of a table.", remedy });
  }
  if (!/[\p{L}_]/u.test(name) || /^(x|\(\w+\) \S+)$/.test(name)) {
    throw new Refusal({ ...at, cause: "There is a quantity but no card name." });
  }
  const categories = parseCategories(brackets ?? "", at);
  // One more may come from a heading, and one from a section.
  if (categories.length + tags.length > MAX_CATEGORIES_PER_CARD - 2) {
    throw new Refusal({ ...at, cause: `A line can give at most ${MAX_CATEGORIES_PER_CARD - 2} categories.` });
  }
  return {
    qty,
    name: joinFaces(name),
    printing: printing && { set: printing.set, number: printing.number },
    finish: markers.includes("E") ? "etched" : markers.includes("F") ? "foil" : "nonfoil",
    brackets,
    categories,
    tags: tags.map((tag) => tag.trim()).filter(Boolean),
    marked: markers.includes("CMDR") ? "commander" : undefined,
  };
}

/** Arena writes `A /// B` and MTGO `A/B`. "Summon: Choco/Mog" and "SP//dr" have slashes of their own. */
export function joinFaces(name: string): string {
  const spaced = name.replace(/ \/{1,3} /g, " // ");
  return name.includes(":") ? spaced : spaced.replace(/(?<=[^\s/])\/(?=[^\s/])/g, " // ");
}

function parseCategories(brackets: string, at: Position): Category[] {
  // A comma inside braces separates flags, not categories.
  const written = brackets.split(/,(?![^{}]*\})/).filter((part) => part.trim() !== "");
  return written.map((part) => {
    const parts = /^(?<name>[^{}]+)(?<flags>(?:\{[^{}]*\}\s*)*)$/.exec(part.trim())?.groups;
    if (!parts) {
      const remedy = "Write a name and then any flags, as in [Commander{top}].";
      throw new Refusal({ ...at, cause: `"${part.trim()}" is not a category.`, remedy });
    }
    return { name: parts.name.trim(), flags: parts.flags.toLowerCase().match(/[^{},\s]+/g) ?? [] };
  });
}
