import { type Colour, hasType } from "../cards/card.ts";
import type { ListedCard } from "../decks/review.ts";
import { deckColours } from "../decks/stats.ts";

const BASICS: Readonly<Record<Colour, string>> = { W: "Plains", U: "Island", B: "Swamp", R: "Mountain", G: "Forest" };

/** The basic lands that a deck plays, snow-covered or not, and the plain one for each of its colours that has none. */
export function basicsFor(played: readonly ListedCard[]): string[] {
  const held = played.filter(({ card }) => card && hasType(card.faces[0], "Basic")).map(({ name }) => name);
  const lacking = deckColours(played)
    .map((colour) => BASICS[colour])
    .filter((basic) => !held.some((name) => name.endsWith(basic)));
  return [...new Set([...held, ...lacking])];
}
