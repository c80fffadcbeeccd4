import { create } from "zustand";
import { addChanges, type Change } from "../../core/what-if/changes.ts";

const NONE: readonly Change[] = [];

/** Unsaved changes outlive their tab, so that a visit to another one loses nothing. */
const useWorkbench = create<{ readonly byDeck: ReadonlyMap<string, readonly Change[]> }>(() => ({ byDeck: new Map() }));

export function useChanges(deckId: string): readonly Change[] {
  return useWorkbench(({ byDeck }) => byDeck.get(deckId) ?? NONE);
}

export function setChanges(deckId: string, changes: readonly Change[]): void {
  useWorkbench.setState(({ byDeck }) => ({ byDeck: new Map(byDeck).set(deckId, changes) }));
}

export function change(deckId: string, ...more: readonly Change[]): void {
  setChanges(deckId, addChanges(useWorkbench.getState().byDeck.get(deckId) ?? NONE, more));
}
