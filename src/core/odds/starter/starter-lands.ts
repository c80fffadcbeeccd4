import { type Card, landFace, rulesText } from "../../cards/card.ts";
import type { DeckCard, ResolvedDeck } from "../../decks/resolved-deck.ts";
import { cardQuery, cardsMatching } from "../criteria/deck-matches.ts";
import type { Criteria, Effect } from "../criteria/schema.ts";

/** The plainest query for just the cards that can be a land drop: `t:land` also takes in a land on a card's back. */
export function landQuery(library: readonly DeckCard[]): string {
  const strays = cardsMatching("t:land", library).filter(({ card }) => !landFace(card));
  if (strays.length === 0) return "t:land";
  const byLayout = cardsMatching("t:land is:transform", library);
  if (byLayout.length === strays.length && byLayout.every((entry) => strays.includes(entry))) {
    return "t:land -is:transform";
  }
  return ["t:land", ...new Set(strays.map(({ card }) => `-${cardQuery(card.name)}`))].join(" ");
}

function landText(card: Card): string {
  const face = landFace(card);
  return face ? rulesText(face) : "";
}

function distinctCards(library: readonly DeckCard[]): Card[] {
  return [...new Map(library.map(({ card }) => [card.name, card])).values()];
}

const PAYS_LIFE = /you may pay \d+ life/i;
const WANTS_A_POD = /unless you have two or more opponents/i;
const EARLY = /unless (you control two or fewer other lands|it's your first, second, or third turn)/i;

/** Conditional taplands whose condition holds: life can be paid, a pod has opponents, and a fastland comes early. */
export function untappedLands(library: readonly DeckCard[], players: number): string[] {
  const holds = (text: string): boolean =>
    PAYS_LIFE.test(text) || EARLY.test(text) || (players > 2 && WANTS_A_POD.test(text));
  return distinctCards(library)
    .filter((card) => card.tags.includes("conditional-tapland") && !card.tags.includes("tapland"))
    .filter((card) => holds(landText(card)))
    .map(({ name }) => cardQuery(name));
}

const MAKES_TWO = /^\{T\}: Add \{C\}\{C\}\.( .+ deals \d+ damage to you\.)?$/;
// City of Traitors. Played last, or tapped in answer to its trigger, it still makes its two on the turn asked about.
const LEAVES_LATER = /^When you play another land, sacrifice .+\.$/;

/** Lands that make two with no string attached. Any other line of text might be one, so it rules a land out. */
export function solLandEffects(library: readonly DeckCard[]): Effect[] {
  return distinctCards(library)
    .filter((card) => {
      const lines = landText(card).split("\n");
      return (
        lines.some((line) => MAKES_TWO.test(line)) &&
        lines.every((line) => MAKES_TWO.test(line) || LEAVES_LATER.test(line))
      );
    })
    .map(({ name }) => ({ match: cardQuery(name), on: "landdrop", adds: 2 }));
}

/** A starter suite's questions, with what it assumes of lands worked out again for another list. */
export function withStarterLands(suite: Criteria, { library }: ResolvedDeck): Criteria {
  const untapped = untappedLands(library, suite.table?.players ?? 2);
  return { ...suite, assume: { untapped }, effect: solLandEffects(library) };
}
