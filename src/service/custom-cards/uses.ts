import type { Card } from "../../core/cards/card.ts";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import { fold, nameKey, nameKeys } from "../../core/cards/names.ts";
import { copies, type Deck } from "../../core/decks/deck.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { withIndexNames } from "../../core/decks/review.ts";
import { printWithComments } from "../../core/decks/toml/comments.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { starterFor } from "../decks/deck-changes.ts";
import type { DeckStore } from "../decks/deck-store.ts";
import { LIST_FILE, QUESTION_SUFFIXES, STARTER_FILE } from "../decks/file-names.ts";
import { storedDeck } from "../decks/stored-deck.ts";

/** A deck that lists a card. */
export interface CardUse {
  readonly id: string;
  readonly name: string;
  readonly qty: number;
  /** Question files that the user wrote and that mention the card. A change of name does not rewrite them. */
  readonly questions: readonly string[];
}

const isNamed = (card: Card, name: string | undefined): boolean =>
  name !== undefined && nameKeys(card).includes(nameKey(name));

/** Whether the deck's starter questions are still the ones that Foretell wrote for its list. */
function hasOwnStarter(store: DeckStore, id: string, catalogue: Catalogue): boolean {
  const isSame = (): boolean =>
    store.readQuestions(id, STARTER_FILE).text === starterFor(store.readList(id).text, catalogue);
  return unlessRefused(isSame) ?? false;
}

export function usesOf(card: Card, store: DeckStore, catalogue: Catalogue): CardUse[] {
  return store.ids().flatMap((id) => {
    const deck = unlessRefused(() => storedDeck(store, id));
    const qty = copies(deck?.entries.filter(({ name }) => isNamed(card, name)) ?? []);
    if (qty === 0) return [];
    const questions = store.questionFiles(id, QUESTION_SUFFIXES).filter((file) => {
      const text = fold(unlessRefused(() => store.readQuestions(id, file).text) ?? "");
      const mentions = card.faces.some(({ name }) => text.includes(fold(name)));
      return mentions && !(file === STARTER_FILE && hasOwnStarter(store, id, catalogue));
    });
    return { id, name: deck?.name ?? id, qty, questions };
  });
}

/**
 * Runs `save`, which changes a card, and keeps the decks that list it in step: their lines and plans take its new name,
 * and starter questions that nobody has edited are written anew.
 */
export function withDecksInStep(
  [before, after]: readonly [Card, Card],
  store: DeckStore,
  catalogue: () => Catalogue,
  save: () => void,
): void {
  const uses = usesOf(before, store, catalogue()).map(({ id }) => ({
    id,
    follows: hasOwnStarter(store, id, catalogue()),
  }));
  save();
  const isRenamed = before.name !== after.name;
  const message = isRenamed ? `Rename ${before.name} to ${after.name}` : `Follow a change to ${after.name}`;
  for (const { id, follows } of uses) {
    store.save(id, message, () => {
      const { text } = store.readList(id);
      if (isRenamed) {
        const deck = withIndexNames(renamed(parseDeck(text, LIST_FILE), before, after.name), catalogue());
        store.writeList(id, printWithComments(deck, { text, deck }));
      }
      const starter = follows && unlessRefused(() => starterFor(store.readList(id).text, catalogue()));
      if (starter) store.writeQuestions(id, STARTER_FILE, starter);
    });
  }
}

function renamed(deck: Deck, card: Card, name: string): Deck {
  const rename = <Line extends { readonly name?: string }>(line: Line): Line =>
    isNamed(card, line.name) ? { ...line, name } : line;
  return {
    ...deck,
    entries: deck.entries.map(rename),
    plans: deck.plans?.map((plan) => ({ ...plan, in: plan.in.map(rename), out: plan.out.map(rename) })),
  };
}
