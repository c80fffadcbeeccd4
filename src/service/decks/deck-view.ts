import type { Colour } from "../../core/cards/card.ts";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import { copies, type Deck, type Plan } from "../../core/decks/deck.ts";
import { editableText } from "../../core/decks/editing.ts";
import { checkLegality, type Legality } from "../../core/decks/legality.ts";
import { planFaults } from "../../core/decks/plans.ts";
import { type DeckReview, listedCards, playedCards, reviewDeck, withIndexNames } from "../../core/decks/review.ts";
import { deckColours } from "../../core/decks/stats.ts";
import { type Problem, Refusal, unlessRefused } from "../../core/refusal.ts";
import type { DeckStore } from "./deck-store.ts";
import { ListMemo } from "./list-memo.ts";
import { storedDeck } from "./stored-deck.ts";

/** A stored deck for its page. A file that cannot be read has problems in place of a review. */
export interface DeckView {
  readonly id: string;
  readonly name: string;
  readonly review?: DeckReview;
  /** The names of its sideboard plans. */
  readonly plans: readonly string[];
  /** Each plan with its swaps, and why it no longer fits the list if it does not. */
  readonly planDetails: readonly (Plan & { readonly faults: readonly string[] })[];
  /** Absent for a format with no known rules. */
  readonly legality?: Legality;
  readonly problems: readonly Problem[];
}

/** A stored deck for the list of decks. */
export interface DeckSummary {
  readonly id: string;
  readonly name: string;
  readonly format?: string;
  readonly colours: readonly Colour[];
  readonly commanders: readonly string[];
  /** The library and the commanders. */
  readonly size: number;
  readonly unknownCards: number;
  readonly problems: readonly Problem[];
}

export function viewDeck(store: DeckStore, id: string, catalogue: Catalogue): DeckView {
  const { deck, problems } = read(store, id);
  if (!deck) return { id, name: id, plans: [], planDetails: [], problems };
  const review = reviewDeck(deck, catalogue);
  const named = withIndexNames(deck, catalogue);
  const planDetails = (deck.plans ?? []).map((plan) => ({ ...plan, faults: planFaults(named, plan) }));
  const legality = checkLegality(review.cards, deck.format, catalogue.vocabulary.unrecorded);
  return {
    id,
    name: deck.name ?? id,
    review,
    plans: planDetails.map(({ name }) => name),
    planDetails,
    legality,
    problems,
  };
}

const SUMMARIES = new ListMemo<DeckSummary>();

export function listDecks(store: DeckStore, catalogue: Catalogue): DeckSummary[] {
  const summaryOf = (id: string): DeckSummary => {
    const { deck, problems } = read(store, id);
    const played = deck ? playedCards(listedCards(deck, catalogue)) : [];
    return {
      id,
      name: deck?.name ?? id,
      format: deck?.format,
      colours: deckColours(played),
      commanders: played.filter(({ place }) => place === "commander").map(({ name }) => name),
      size: copies(played),
      unknownCards: played.filter(({ card }) => !card).length,
      problems,
    };
  };
  const summaries = store.ids().map((id) => {
    const list = unlessRefused(() => store.readList(id));
    return list ? SUMMARIES.get(id, list.text, catalogue, () => summaryOf(id)) : summaryOf(id);
  });
  return summaries.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

function read(store: DeckStore, id: string): { deck?: Deck; problems: readonly Problem[] } {
  try {
    return { deck: storedDeck(store, id), problems: [] };
  } catch (error) {
    if (error instanceof Refusal && store.has(id)) return { problems: error.problems };
    throw error;
  }
}

/** What to put in the editor. A broken file is given as it is, to be mended. */
export function textToEdit(store: DeckStore, id: string, catalogue: Catalogue): string {
  const { text } = store.readList(id);
  const { deck } = read(store, id);
  return deck ? editableText(withIndexNames(deck, catalogue), text) : text;
}
