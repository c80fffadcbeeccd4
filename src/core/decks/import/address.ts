export interface DeckAddress {
  readonly site: "Archidekt" | "Moxfield";
  readonly id: string;
}

const PAGES = [
  ["Archidekt", /^(?:https?:\/\/)?(?:www\.)?archidekt\.com\/(?:api\/)?decks\/(\d{1,12})(?:[/?#]\S*)?$/i],
  ["Moxfield", /^(?:https?:\/\/)?(?:www\.)?moxfield\.com\/decks\/([\w-]{1,64})(?:[/?#]\S*)?$/i],
] as const;

/** The deck that a text points to, if all of it is the address of one. */
export function parseDeckAddress(text: string): DeckAddress | undefined {
  return PAGES.flatMap(([site, page]) => {
    const id = page.exec(text.trim())?.[1];
    return id ? { site, id } : [];
  }).at(0);
}
