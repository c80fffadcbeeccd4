import { create } from "zustand";

/** An override that is being typed. */
export interface OverrideDraft {
  readonly texts: readonly string[];
  /** One omission a line. */
  readonly leavesOut: string;
}

/** Drafts outlive their screen, so that looking up another card's wording loses nothing. */
const useDrafts = create<{ readonly byCard: ReadonlyMap<string, OverrideDraft | undefined> }>(() => ({
  byCard: new Map(),
}));

export function useOverrideDraft(name: string): OverrideDraft | undefined {
  return useDrafts(({ byCard }) => byCard.get(name));
}

export function setOverrideDraft(name: string, draft: OverrideDraft | undefined): void {
  useDrafts.setState(({ byCard }) => ({ byCard: new Map(byCard).set(name, draft) }));
}
