import { createContext, use } from "react";
import type { Vocabulary } from "../../core/cards/card.ts";
import type { DeckCard, ResolvedDeck } from "../../core/decks/resolved-deck.ts";
import type { LibraryEntry } from "../../service/questions/library.ts";

/** What questions about one deck are made of. */
export interface Choices {
  readonly deck: ResolvedDeck;
  readonly vocabulary: Vocabulary;
  readonly library: readonly LibraryEntry[];
}

export const ChoicesContext = createContext<Choices | undefined>(undefined);

export function useChoices(): Choices {
  const choices = use(ChoicesContext);
  if (!choices) throw new Error("This component belongs inside the Odds tab.");
  return choices;
}

/** A commander is never drawn, so only a query about casting or the battlefield can mean one. */
export function useCards(withCommanders: boolean): readonly DeckCard[] {
  const { library, commanders } = useChoices().deck;
  return withCommanders ? [...commanders, ...library] : library;
}

export function categoriesOf(cards: readonly DeckCard[]): string[] {
  return [...new Set(cards.flatMap(({ categories }) => categories))].sort();
}
