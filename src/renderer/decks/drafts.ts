import { create } from "zustand";

/** A list that is being typed, and is not yet saved. */
export interface Draft {
  readonly text: string;
  /** It is no longer the stored list that it began as. */
  readonly edited?: boolean;
  /** The file it was opened from. */
  readonly file?: string;
  /** Set once the user types one. */
  readonly name?: string;
  /** The answer to the commander question. Empty for "none". */
  readonly commanders?: readonly string[];
}

/** The key of the deck being added, which no deck's id can be. */
export const NEW_DECK = "";

/** Drafts outlive their screen, so that a visit to another one loses nothing. */
const useDrafts = create<{ readonly byDeck: ReadonlyMap<string, Draft | undefined> }>(() => ({ byDeck: new Map() }));

export function useDraft(deckId: string): Draft | undefined {
  return useDrafts(({ byDeck }) => byDeck.get(deckId));
}

export function setDraft(deckId: string, draft: Draft | undefined): void {
  useDrafts.setState(({ byDeck }) => ({ byDeck: new Map(byDeck).set(deckId, draft) }));
}

export function draftOf(deckId: string): Draft | undefined {
  return useDrafts.getState().byDeck.get(deckId);
}
