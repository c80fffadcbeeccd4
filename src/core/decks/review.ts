import type { Card } from "../cards/card.ts";
import type { Catalogue } from "../cards/catalogue.ts";
import type { Note } from "../note.ts";
import { printProblem } from "../refusal.ts";
import { canBeCommander, unmarkedCommanderPool } from "./commander.ts";
import { type Deck, type Entry, isOutside, labelOf, type Place, placeOf } from "./deck.ts";
import { labelsOf } from "./diff.ts";
import { excludingType, faultsMet, resolveDeck } from "./resolve.ts";
import { droppedCategories } from "./toml/print.ts";
import { lookUp, type UnknownCard, unknownCards } from "./unknown-cards.ts";

export interface ListedCard {
  /** As the index spells it, or as written if the card is unknown. */
  readonly name: string;
  readonly qty: number;
  readonly place: Place;
  /** Labels only: the place has its own field. */
  readonly categories: readonly string[];
  readonly card?: Card;
  /** The type that keeps it out of the library, though the list counts it. */
  readonly excludedAs?: string;
}

/** A list as the app shows it. Unlike a `ResolvedDeck`, there is one even while some cards are unknown. */
export interface DeckReview {
  readonly name?: string;
  readonly format?: string;
  readonly cards: readonly ListedCard[];
  readonly unknown: readonly UnknownCard[];
  /** The list has the size of a Commander deck, and marks no commander. */
  readonly needsCommander: boolean;
  readonly notes: readonly Note[];
}

export function reviewDeck(deck: Deck, catalogue: Catalogue): DeckReview {
  const cards = listedCards(deck, catalogue);
  const library = deck.entries.filter((_, index) => isInLibrary(cards[index]));
  const unknown = unknownCards(deck, catalogue);
  const items = faultsMet(deck, unknown.length > 0, catalogue).map(printProblem);
  const faults: Note[] =
    items.length > 0
      ? [{ code: "custom-card-fault", level: "warning", text: "A custom card cannot be used:", items }]
      : [];
  const notes = unknown.length + faults.length > 0 ? [...faults, ...deck.notes] : resolveDeck(deck, catalogue).notes;
  return {
    name: deck.name,
    format: deck.format,
    cards: withCompanionsOnce(cards),
    unknown,
    needsCommander: unmarkedCommanderPool(deck, library).length > 0,
    // The app asks for the commander instead.
    notes: [...notes.filter(({ code }) => code !== "no-commander"), ...droppedCategories(deck)],
  };
}

export function listedCards(deck: Deck, catalogue: Catalogue): ListedCard[] {
  return deck.entries.map((entry) => listedCard(entry, lookUp(entry, catalogue)));
}

export function listedCard(entry: Entry, card: Card | undefined): ListedCard {
  return {
    name: card?.name ?? labelOf(entry),
    qty: entry.qty,
    place: placeOf(entry),
    categories: labelsOf(entry),
    card,
    excludedAs: card && !isOutside(entry) ? excludingType(card) : undefined,
  };
}

/** A companion is one of the sideboard's cards, so Arena lists it under both headers. */
export function withCompanionsOnce<Listed extends Pick<ListedCard, "name" | "qty" | "place">>(
  cards: readonly Listed[],
): Listed[] {
  const companions = new Set(cards.filter(({ place }) => place === "companion").map(({ name }) => name));
  return cards.flatMap((listed) => {
    if (listed.place !== "sideboard" || !companions.delete(listed.name)) return listed;
    return listed.qty > 1 ? { ...listed, qty: listed.qty - 1 } : [];
  });
}

export function isInLibrary({ place, excludedAs }: ListedCard): boolean {
  return place === "in-deck" && excludedAs === undefined;
}

/** The library and the commanders: every card that a game can see. */
export function playedCards(cards: readonly ListedCard[]): ListedCard[] {
  return cards.filter((listed) => isInLibrary(listed) || listed.place === "commander");
}

/** The cards that could be named commander. The likely ones cover the most of the deck's colours. */
export function commanderChoices(cards: readonly ListedCard[]): { likely: Card[]; others: Card[] } {
  const cardsIn = (listed: readonly ListedCard[]): Card[] => listed.flatMap(({ card }) => card ?? []);
  // MTGO keeps the commander in the sideboard, and other sites list it first.
  const pool = [...cardsIn(cards.filter(({ place }) => place === "sideboard")), ...cardsIn(playedCards(cards))];
  const distinct = [...new Map(pool.map((card) => [card.name, card])).values()];
  return {
    likely: distinct.filter(canBeCommander).sort((a, b) => b.identity.length - a.identity.length),
    others: distinct.filter((card) => !canBeCommander(card)).sort((a, b) => a.name.localeCompare(b.name, "en")),
  };
}

/** Spells every known card as the index does, and keeps only the printings that the index agrees with. */
export function withIndexNames(deck: Deck, catalogue: Catalogue): Deck {
  const entries = deck.entries.map((entry): Entry => {
    const name = lookUp(entry, catalogue)?.name ?? entry.name;
    if (name === undefined) return entry;
    const printed = entry.printing && catalogue.byPrinting(entry.printing.set, entry.printing.number);
    return { ...entry, name, printing: printed?.name === name ? entry.printing : undefined };
  });
  return { ...deck, entries };
}
