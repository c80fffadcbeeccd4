import type { TitleList } from "../../core/scan/titles.ts";
import type { CardIndex } from "../cards/card-index.ts";

export function titleListOf(index: CardIndex): TitleList {
  // No card has both its names on one line, and Alchemy's "A-" cards are never printed.
  const isPrinted = (key: string): boolean => !key.includes(" // ") && !key.startsWith("a-");
  return {
    cards: index.spellings().flatMap(([key, id]) => {
      const name: string | undefined = index.nameAt(id);
      return name && isPrinted(key) ? [[key, name] as const] : [];
    }),
    tokens: index.tokenKeys().filter(isPrinted),
    keywords: index.vocabulary.keywords,
  };
}
