import { DEFAULT_SETTINGS, type OddsSpec } from "../../core/odds/spec.ts";
import { LIST_FILE } from "../decks/file-names.ts";
import { oddsSpec } from "../odds/spec.ts";
import { startOdds } from "../odds/stored-run.ts";
import type { Service } from "../service.ts";

export interface TwoLists {
  readonly deckId: string;
  /** The deck's question file, as it is now, which both lists are asked. */
  readonly file: string;
  readonly before: string;
  readonly after: string;
}

/** Starts a run for each list, and returns their ids. Neither is the deck's own, so its latest verdicts stand. */
export function compareLists({ decks, cards, runs }: Service, { deckId, file, before, after }: TwoLists): string[] {
  const shared = { fallbackName: deckId, questions: decks.readQuestions(deckId, file), catalogue: cards.get() };
  const specs = [before, after].map((text): OddsSpec => {
    const list = { file: LIST_FILE, text, bytes: Buffer.from(text) };
    return oddsSpec({ ...shared, list, settings: DEFAULT_SETTINGS });
  });
  return specs.map((spec) => startOdds(runs, spec, null));
}
