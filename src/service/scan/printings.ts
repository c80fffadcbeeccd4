import type { Printing } from "../../core/decks/deck.ts";
import { type PickedPrinting, pickPrinting } from "../../core/scan/printing.ts";
import type { CardIndex } from "../cards/card-index.ts";

export interface Printings {
  readonly all: readonly Printing[];
  /** Absent when the index knows no printing of the card. */
  readonly picked?: PickedPrinting;
}

export function printingsOf(index: CardIndex, name: string, footer?: string): Printings {
  const all = index
    .printings(name)
    .map(([set, number]) => ({ set, number }))
    .sort((a, b) => a.set.localeCompare(b.set) || a.number.localeCompare(b.number, "en", { numeric: true }));
  return { all, picked: pickPrinting(all, index.byName(name)?.set ?? "", footer) };
}
