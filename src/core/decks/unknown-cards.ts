import { distance } from "fastest-levenshtein";
import type { Card } from "../cards/card.ts";
import type { Catalogue } from "../cards/catalogue.ts";
import type { Problem } from "../refusal.ts";
import { SAVE_AS_UTF8, UNDECODED } from "../text.ts";
import { type Deck, type Entry, isOutside, labelOf } from "./deck.ts";

/** A counted line that names no card in the catalogue. */
export interface UnknownCard {
  readonly line: number;
  readonly qty: number;
  /** The name as written, or the printing of a line that has no name. */
  readonly name: string;
  readonly kind: "name" | "printing" | "token";
  readonly nearest?: string;
  /** The card may well be real, and only missing from this catalogue. */
  readonly syncHelps: boolean;
}

/** Each suggestion scans every name, and a list with more faults than this is not fixed one by one. */
const MAX_SUGGESTIONS = 100;
/** A name this near a real one is a slip of the keyboard. A card from a newer set is further off. */
const SLIP_EDITS = 2;

/** The name decides, since sites disagree on collector numbers. The printing covers a name in another language. */
export function lookUp({ name, printing }: Entry, catalogue: Catalogue): Card | undefined {
  const named = name === undefined ? undefined : catalogue.byName(name);
  return named ?? (printing && catalogue.byPrinting(printing.set, printing.number));
}

export function unknownCards(deck: Deck, catalogue: Catalogue): UnknownCard[] {
  const unknown = deck.entries.filter((entry) => !isOutside(entry) && !lookUp(entry, catalogue));
  return unknown.map((entry, index): UnknownCard => {
    const written = { line: entry.line, qty: entry.qty, name: labelOf(entry) };
    if (entry.name === undefined) return { ...written, kind: "printing", syncHelps: true };
    if (catalogue.isToken(entry.name.replace(/ token$/i, ""))) return { ...written, kind: "token", syncHelps: false };
    // A set code with no number stays in the name, and should not count against the match.
    const name = entry.name.replace(/ \(\w{2,6}\)$/, "");
    const nearest = catalogue.byName(name)?.name ?? (index < MAX_SUGGESTIONS ? catalogue.nearestName(name) : undefined);
    const slip = nearest !== undefined && isSlipFor(name, nearest);
    return { ...written, kind: "name", nearest, syncHelps: catalogue.isStarter || !slip };
  });
}

function isSlipFor(written: string, real: string): boolean {
  return [real, ...real.split(" // ")].some(
    (name) => distance(written.toLowerCase(), name.toLowerCase()) <= SLIP_EDITS,
  );
}

export function problemOf(unknown: UnknownCard, file: string, catalogue: Catalogue): Problem {
  const { line, name, kind, nearest, syncHelps } = unknown;
  if (kind === "token") {
    const remedy = "Remove the line, or give it a category outside the deck, such as [Tokens{noDeck}].";
    return { file, line, cause: `"${name}" is a token, not a card.`, remedy };
  }
  if (name.includes(UNDECODED)) {
    return { file, line, cause: `"${name}" has a letter that is not UTF-8.`, remedy: SAVE_AS_UTF8 };
  }
  const sync = catalogue.isStarter
    ? "Only the starter cards are installed: `foretell sync` downloads the rest."
    : "If it is newer than the card index, `foretell sync` will add it.";
  return {
    file,
    line,
    cause: kind === "printing" ? `The card index has no printing ${name}.` : `No known card is called "${name}".`,
    remedy: [nearest && `Did you mean "${nearest}"?`, syncHelps && sync].filter(Boolean).join(" "),
  };
}
