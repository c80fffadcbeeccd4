import type { Card } from "../../cards/card.ts";
import type { Catalogue } from "../../cards/catalogue.ts";
import { type Deck, type Entry, labelOf, type Place, placeOf } from "../deck.ts";
import { withCompanionsOnce } from "../review.ts";
import { lookUp } from "../unknown-cards.ts";

/** A line of a list that is being exported. */
export type Listed = Entry & { readonly name: string; readonly place: Place; readonly card?: Card };

/** A deck with its cards looked up, and a companion once, as the companion. */
export interface Listing {
  readonly deck: Deck;
  readonly lines: readonly Listed[];
}

export function listingOf(deck: Deck, catalogue: Catalogue): Listing {
  const lines = deck.entries.map((entry): Listed => {
    const card = lookUp(entry, catalogue);
    return { ...entry, name: card?.name ?? labelOf(entry), place: placeOf(entry), card };
  });
  return { deck, lines: withCompanionsOnce(lines) };
}

export function linesAt({ lines }: Listing, ...places: readonly Place[]): Listed[] {
  return places.flatMap((place) => lines.filter((line) => line.place === place));
}

/** Joins the lines that `print` cannot tell apart, and puts a quantity before each. */
export function counted(lines: readonly Listed[], print: (line: Listed) => string): string[] {
  const totals = new Map<string, number>();
  for (const line of lines) totals.set(print(line), (totals.get(print(line)) ?? 0) + line.qty);
  return [...totals].map(([text, qty]) => `${qty} ${text}`);
}

/** Game clients know a split card by both halves, and any other card by its front. */
export function clientName({ name, card }: Listed, between = " // "): string {
  if (!card) return name;
  return card.layout === "split" ? name.replaceAll(" // ", between) : card.faces[0].name;
}

/** Blocks with a blank line between them. One with no cards is left out, header and all. */
export function printBlocks(
  blocks: readonly (readonly [header: string | undefined, lines: readonly string[]])[],
): string {
  const printed = blocks
    .filter(([, lines]) => lines.length > 0)
    .map(([header, lines]) => [header ?? [], lines].flat().join("\n"));
  return `${printed.join("\n\n")}\n`;
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
