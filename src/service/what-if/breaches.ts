import { type Breach, checkLegality } from "../../core/decks/legality.ts";
import { listedCards } from "../../core/decks/review.ts";
import { applyChanges, type Change } from "../../core/what-if/changes.ts";
import type { Study } from "./study.ts";

/** A list that names no format is held to four copies, and to no pool of cards. */
const ANY_POOL = "legacy";

/** The rules of the deck's format that these cards break, in the list after `changes`. */
export function breachesBy(names: readonly string[], { deck, catalogue }: Study, changes: readonly Change[]): Breach[] {
  const cards = listedCards(applyChanges(deck, changes), catalogue);
  const legality =
    checkLegality(cards, deck.format, catalogue.vocabulary.unrecorded) ?? checkLegality(cards, ANY_POOL, [ANY_POOL]);
  return (legality?.breaches ?? [])
    .map(({ text, cards }) => ({ text, cards: cards.filter((name) => names.includes(name)) }))
    .filter(({ cards }) => cards.length > 0);
}
