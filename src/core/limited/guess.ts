import { type Card, hasType } from "../cards/card.ts";
import { fitLine, meanOf, type Point } from "./correlation.ts";
import type { Rarity, SetCard } from "./set.ts";

/** How much bigger a creature is than its cost usually buys. Nothing for any other card. */
function surplusOf({ faces: [front], manaValue }: Card): number | undefined {
  const size = Number(front.power) + Number(front.toughness);
  return hasType(front, "Creature") && Number.isFinite(size)
    ? Math.max(-4, Math.min(4, size - 2 * manaValue))
    : undefined;
}

/** Learns what rarity and size are worth from the cards that have a figure, to guess at one that has none. */
export function guesser(rated: readonly (SetCard & { readonly figure: number })[]): (card: SetCard) => number | null {
  if (rated.length === 0) return () => null;
  const usual = (rarity: Rarity): number => {
    const alike = rated.filter((card) => card.rarity === rarity);
    return meanOf((alike.length > 0 ? alike : rated).map(({ figure }) => figure));
  };
  const sized = rated.flatMap(({ card, rarity, figure }): Point[] => {
    const surplus = surplusOf(card);
    return surplus === undefined ? [] : [[surplus, figure - usual(rarity)]];
  });
  const forSize = sized.length > 0 ? fitLine(sized) : () => 0;
  return ({ card, rarity }) => {
    const surplus = surplusOf(card);
    return usual(rarity) + (surplus === undefined ? 0 : forSize(surplus));
  };
}
