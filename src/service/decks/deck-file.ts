import { MAX_DECK_BYTES } from "../../core/decks/limits.ts";
import { loadReader } from "../../core/decks/parse.ts";
import { readTextFile, type TextFile } from "../text-file.ts";

/** Reads a deck file that the user named, and gets `parseDeck` ready for its format. */
export async function readDeckFile(file: string): Promise<TextFile> {
  const list = readTextFile(file, MAX_DECK_BYTES);
  await loadReader(list.text);
  return list;
}
