import { create } from "zustand";
import { type CurveSettings, DEFAULT_CURVE } from "../../core/curve/spec.ts";
import type { Variant } from "../../service/api/curve-routes.ts";

export interface CurveChoices {
  readonly settings: CurveSettings;
  readonly plan?: string;
  readonly variants: readonly Variant[];
}

const FIRST: CurveChoices = { settings: DEFAULT_CURVE, variants: [] };

/** How each deck's Curve tab was left. */
const useStore = create<{ readonly byDeck: ReadonlyMap<string, CurveChoices> }>(() => ({ byDeck: new Map() }));

export function useChoices(deckId: string): CurveChoices {
  return useStore(({ byDeck }) => byDeck.get(deckId) ?? FIRST);
}

export function choose(deckId: string, changes: Partial<CurveChoices>): void {
  useStore.setState(({ byDeck }) => ({
    byDeck: new Map(byDeck).set(deckId, { ...(byDeck.get(deckId) ?? FIRST), ...changes }),
  }));
}
