import type { OddsSettings, OddsSpec } from "../../core/odds/spec.ts";
import { oddsSpec } from "../odds/spec.ts";
import type { Service } from "../service.ts";

/** A question file as the editor holds it, which can be a keystroke ahead of the disk. */
export interface Draft {
  readonly deckId: string;
  readonly file: string;
  readonly text: string;
  /** The sideboard plan to answer it with. */
  readonly plan?: string;
}

export function draftSpec(
  { decks, cards }: Service,
  { deckId, file, text, plan }: Draft,
  settings: OddsSettings,
): OddsSpec {
  // Provenance hashes bytes, so a text that is already saved goes by the file's own.
  const saved = decks.readQuestions(deckId, file);
  const questions = saved.text === text ? saved : { file, text, bytes: Buffer.from(text) };
  return oddsSpec({
    list: decks.readList(deckId, plan),
    fallbackName: deckId,
    questions,
    catalogue: cards.get(),
    settings,
  });
}
