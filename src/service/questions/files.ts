import { Refusal } from "../../core/refusal.ts";
import type { DeckStore } from "../decks/deck-store.ts";
import { QUESTION_SUFFIXES } from "../decks/file-names.ts";

/** Never replaces a file. Case is ignored, since on macOS and Windows two such names are one file. */
export function createQuestions(decks: DeckStore, deckId: string, file: string, text: string): void {
  if (decks.questionFiles(deckId, QUESTION_SUFFIXES).some((other) => other.toLowerCase() === file.toLowerCase())) {
    throw new Refusal({ cause: `This deck already has ${file}.`, remedy: "Choose another name." });
  }
  decks.save(deckId, `Add ${file}`, () => decks.writeQuestions(deckId, file, text));
}

export function renameQuestions(decks: DeckStore, deckId: string, file: string, to: string): void {
  const { text } = decks.readQuestions(deckId, file);
  decks.save(deckId, `Rename ${file} to ${to}`, () => {
    createQuestions(decks, deckId, to, text);
    decks.deleteQuestions(deckId, file);
  });
}
