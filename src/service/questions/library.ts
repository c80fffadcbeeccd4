import type { ResolvedDeck } from "../../core/decks/resolved-deck.ts";
import { cardsMatching } from "../../core/odds/criteria/deck-matches.ts";
import type { Effect } from "../../core/odds/criteria/schema.ts";
import { standardEffects } from "../odds/standard-effects.ts";

export interface LibraryEntry {
  readonly effect: Effect;
  /** The deck's cards that it applies to. A card that two entries match is under the later one only. */
  readonly cards: readonly string[];
}

export function libraryFor({ library, commanders }: ResolvedDeck): LibraryEntry[] {
  const { effects } = standardEffects();
  const matched = effects.map(
    ({ match }) => new Set(cardsMatching(match, [...commanders, ...library]).map(({ card }) => card.name)),
  );
  return effects.map((effect, index) => ({
    effect,
    cards: [...matched[index]].filter((name) => matched.findLastIndex((names) => names.has(name)) === index),
  }));
}
