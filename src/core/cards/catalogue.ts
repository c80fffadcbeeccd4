import type { Problem } from "../refusal.ts";
import type { Card } from "./card.ts";
import type { IndexVocabulary } from "./query/vocabulary.ts";

/** A custom card's file that cannot be used, with the names that it gives, as far as they can be read. */
export interface CardFault {
  readonly names: readonly string[];
  readonly problems: readonly Problem[];
}

/** The cards that a deck's lines are looked up in. */
export interface Catalogue {
  /** Forgives case, accents, curly apostrophes and `/` for `//`, and takes the name of one face. */
  byName(name: string): Card | undefined;
  /** By set code and collector number, in any case. */
  byPrinting(set: string, number: string): Card | undefined;
  /** The real name that a misspelt one most likely meant, if any is close. */
  nearestName(name: string): string | undefined;
  /** Whether a token, emblem or art card has this name. A card may have it too, so ask `byName` first. */
  isToken(name: string): boolean;
  readonly vocabulary: IndexVocabulary;
  /** When Scryfall published the data, in ISO 8601. Null when that is unknown, as for a file. */
  readonly updatedAt: string | null;
  /** Nothing has been synced, so only the cards of the sample decks are known. */
  readonly isStarter: boolean;
  readonly faults?: readonly CardFault[];
}
