import type { Card } from "../cards/card.ts";
import type { Note } from "../note.ts";

export interface DeckCard {
  readonly card: Card;
  readonly qty: number;
  readonly categories: readonly string[];
}

/** A listed card whose type keeps it out of every library, such as an Attraction. */
export interface ExcludedCard {
  readonly name: string;
  readonly qty: number;
  readonly cardType: string;
}

/** A deck with every counted line looked up. Plain data: a run's spec keeps a snapshot of it. */
export interface ResolvedDeck {
  readonly name: string;
  /** In the order of the list, which settles ties in a declared priority. */
  readonly library: readonly DeckCard[];
  readonly commanders: readonly DeckCard[];
  readonly excluded: readonly ExcludedCard[];
  /** What reading the list assumed. A report repeats these. */
  readonly notes: readonly Note[];
}
