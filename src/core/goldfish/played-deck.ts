import type { Author, Wording } from "../abilities/overrides.ts";
import type { DeckCard, ResolvedDeck } from "../decks/resolved-deck.ts";

export type Overrides = Readonly<Record<string, Wording & { readonly author: Author }>>;

/** A deck with all that the rules engine needs to play it. Plain data: a run's spec keeps a snapshot of it. */
export interface PlayedDeck extends ResolvedDeck {
  /** What a wish can reach. */
  readonly sideboard: readonly DeckCard[];
  /** By card name: the wording that is played in place of the card's own. */
  readonly overrides: Overrides;
}
