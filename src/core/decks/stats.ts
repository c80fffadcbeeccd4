import { type Card, COLOURS, type Colour, hasType, landFace } from "../cards/card.ts";
import { copies } from "./deck.ts";
import { isInLibrary, type ListedCard, playedCards } from "./review.ts";

/** The curve's last bar holds this mana value and all above it. */
export const TOP_OF_CURVE = 7;

export const NO_CATEGORY = "No category";

/** A card with several types goes under the first of these that it has. */
const TYPE_GROUPS = [
  ["Land", "Lands"],
  ["Creature", "Creatures"],
  ["Planeswalker", "Planeswalkers"],
  ["Battle", "Battles"],
  ["Instant", "Instants"],
  ["Sorcery", "Sorceries"],
  ["Artifact", "Artifacts"],
  ["Enchantment", "Enchantments"],
] as const;

export interface CardGroup {
  readonly name: string;
  readonly cards: readonly ListedCard[];
}

export interface ColourCount {
  readonly colour: Colour;
  /** Spells of this colour, commanders included. */
  readonly spells: number;
  /** Lands that can make it themselves, which a fetchland cannot. */
  readonly lands: number;
}

export interface DeckStats {
  readonly library: number;
  readonly lands: number;
  /** Spells with a land on the back, which `lands` leaves out. */
  readonly landBacks: number;
  /** Spells by mana value, commanders included. */
  readonly curve: readonly number[];
  readonly averageManaValue?: number;
  readonly colours: readonly ColourCount[];
}

const isLand = (card: Card): boolean => hasType(card.faces[0], "Land");

export function deckStats(cards: readonly ListedCard[]): DeckStats {
  const played = playedCards(cards).flatMap(({ card, qty }) => (card ? [{ card, qty }] : []));
  const count = (test: (card: Card) => boolean): number => copies(played.filter(({ card }) => test(card)));
  const spells = played.filter(({ card }) => !isLand(card));
  const manaValues = spells.reduce((sum, { card, qty }) => sum + card.manaValue * qty, 0);
  return {
    library: copies(cards.filter(isInLibrary)),
    lands: count(isLand),
    landBacks: count((card) => !isLand(card) && landFace(card) !== undefined),
    curve: Array.from({ length: TOP_OF_CURVE + 1 }, (_, value) =>
      count((card) => !isLand(card) && Math.min(Math.floor(card.manaValue), TOP_OF_CURVE) === value),
    ),
    averageManaValue: spells.length > 0 ? manaValues / copies(spells) : undefined,
    colours: deckColours(cards).map((colour) => ({
      colour,
      spells: count((card) => !isLand(card) && card.colours.includes(colour)),
      lands: count((card) => landFace(card) !== undefined && card.produces.includes(colour)),
    })),
  };
}

/** The colours of its spells, and its commanders' identity. */
export function deckColours(cards: readonly ListedCard[]): Colour[] {
  const found = playedCards(cards).flatMap(
    ({ card, place }) => (place === "commander" ? card?.identity : card?.colours) ?? [],
  );
  return COLOURS.filter((colour) => found.includes(colour));
}

/** Lands come last, as players list them. */
export function groupByType(cards: readonly ListedCard[]): CardGroup[] {
  const groupOf = ({ card }: ListedCard): string[] => [
    card ? (TYPE_GROUPS.find(([type]) => hasType(card.faces[0], type))?.[1] ?? "Other") : "Unknown",
  ];
  const [lands, ...spells] = TYPE_GROUPS.map(([, name]) => name);
  return groupsOf(cards, ["Unknown", ...spells, "Other", lands], groupOf);
}

/** By mana value, as the curve has them, with lands apart. */
export function groupByCost(cards: readonly ListedCard[]): CardGroup[] {
  const costs = Array.from(
    { length: TOP_OF_CURVE + 1 },
    (_, value) => `${value}${value === TOP_OF_CURVE ? "+" : ""} mana`,
  );
  return groupsOf(cards, ["Unknown", ...costs, "Lands"], ({ card }) => [
    !card ? "Unknown" : isLand(card) ? "Lands" : costs[Math.min(Math.floor(card.manaValue), TOP_OF_CURVE)],
  ]);
}

/** A card is in the group of each of its categories. */
export function groupByCategory(cards: readonly ListedCard[]): CardGroup[] {
  const names = [...new Set(cards.flatMap(({ categories }) => categories))].sort((a, b) => a.localeCompare(b, "en"));
  return groupsOf(cards, [...new Set([...names, NO_CATEGORY])], ({ categories }) =>
    categories.length > 0 ? categories : [NO_CATEGORY],
  );
}

/** One row a card, cheapest first, however many lines and printings the list gives it. */
export function distinctCards(cards: readonly ListedCard[]): ListedCard[] {
  const merged = new Map<string, ListedCard>();
  for (const listed of cards)
    merged.set(listed.name, { ...listed, qty: listed.qty + (merged.get(listed.name)?.qty ?? 0) });
  return [...merged.values()].sort(
    (a, b) => (a.card?.manaValue ?? 0) - (b.card?.manaValue ?? 0) || a.name.localeCompare(b.name, "en"),
  );
}

function groupsOf(
  cards: readonly ListedCard[],
  names: readonly string[],
  namesOf: (listed: ListedCard) => readonly string[],
): CardGroup[] {
  return names
    .map((name) => ({ name, cards: distinctCards(cards.filter((listed) => namesOf(listed).includes(name))) }))
    .filter((group) => group.cards.length > 0);
}
