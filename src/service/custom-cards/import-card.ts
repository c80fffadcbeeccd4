import { isDeepStrictEqual } from "node:util";
import { parseCardFile } from "../../core/custom-cards/parse.ts";
import { MAX_CARD_BYTES } from "../../core/custom-cards/schema.ts";
import { orRefusal, type Problem, Refusal } from "../../core/refusal.ts";
import { readTextFile } from "../text-file.ts";
import type { Stores } from "./card-store.ts";
import { saveCard } from "./save-card.ts";

export type ImportedCard =
  | { readonly status: "added" | "unchanged"; readonly card: string }
  | { readonly status: "failed"; readonly problems: readonly Problem[] };

/** Adds a card's file to the home. A different card of the same name is never replaced. */
export function importCard(stores: Stores, file: string): ImportedCard {
  const outcome = orRefusal((): ImportedCard => {
    const { text } = readTextFile(file, MAX_CARD_BYTES);
    const card = parseCardFile(text, file);
    if (isDeepStrictEqual(stores.cards.get().byName(card.name), card)) return { status: "unchanged", card: card.name };
    saveCard(stores, { text, file });
    return { status: "added", card: card.name };
  });
  return outcome instanceof Refusal ? { status: "failed", problems: outcome.problems } : outcome;
}
