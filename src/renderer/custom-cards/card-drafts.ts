import { create } from "zustand";

/** What the address calls a card that is not yet saved. No file's name is made from it. */
export const NEW_CARD = "new";
export const GALLERY_PATH = "/workshop/cards";

export function customCardPath(id: string): string {
  return `${GALLERY_PATH}/${encodeURIComponent(id)}`;
}

/** Texts that are being typed. They outlive their screen, so that looking up another card's wording loses nothing. */
export const useCardDrafts = create<{ readonly byId: ReadonlyMap<string, string | undefined> }>(() => ({
  byId: new Map(),
}));

export function setCardDraft(id: string, text: string | undefined): void {
  useCardDrafts.setState(({ byId }) => ({ byId: new Map(byId).set(id, text) }));
}
