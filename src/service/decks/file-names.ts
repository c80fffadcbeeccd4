import { fold } from "../../core/cards/names.ts";
import { Refusal } from "../../core/refusal.ts";

export const LIST_FILE = "deck.deck.toml";
/** Beside the decks. */
export const COLLECTION_FILE = "collection.csv";
export const QUESTION_SUFFIX = ".criteria.toml";
export const PROPERTY_SUFFIX = ".properties.toml";
export const QUESTION_SUFFIXES: readonly string[] = [QUESTION_SUFFIX, PROPERTY_SUFFIX];
export const STARTER_FILE = `starter${QUESTION_SUFFIX}`;

const MAX_SLUG_LENGTH = 48;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** One visible name inside a folder, on every platform. Looser than a slug, since users may name files by hand. */
export function isSafeName(name: string): boolean {
  return /^[^.\s][^\p{Cc}]{0,99}$/u.test(name) && !/[\\/:*?"<>|]|[. ]$/.test(name) && !WINDOWS_DEVICE.test(name);
}

export function slugOf(name: string, noun = "deck"): string {
  const words = fold(name)
    .replaceAll("'", "")
    .match(/[a-z0-9]+/g) ?? [noun];
  const slug = words.join("-").slice(0, MAX_SLUG_LENGTH).replace(/-$/, "");
  // The app adds a deck at /decks/new.
  return slug === "new" || WINDOWS_DEVICE.test(slug) ? `${slug}-${noun}` : slug;
}

export function checkQuestionFile(file: string): string {
  if (QUESTION_SUFFIXES.some((suffix) => file.endsWith(suffix)) && isSafeName(file)) return file;
  throw new Refusal({
    cause: `"${file}" cannot be the name of a question file.`,
    remedy: `Use a short name that ends in ${QUESTION_SUFFIXES.join(" or ")}, without any of \\ / : * ? " < > |.`,
  });
}
