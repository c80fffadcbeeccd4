import { hasType } from "../cards/card.ts";
import type { ListedCard } from "../decks/review.ts";
import type { Note } from "../note.ts";
import { type ProxyCard, proxiesOf } from "./side.ts";

export interface DeckChoice {
  readonly sideboard: boolean;
  readonly basics: boolean;
}

/** Commanders first. Attractions and sticker sheets are played with the deck, so they are printed with it. */
export function deckProxies(
  cards: readonly ListedCard[],
  { sideboard, basics }: DeckChoice,
): { proxies: ProxyCard[]; notes: Note[] } {
  const chosen = cards
    .filter(({ place }) => (place === "sideboard" ? sideboard : place !== "maybeboard" && place !== "not-in-deck"))
    .filter(({ card }) => basics || !card || !hasType(card.faces[0], "Basic"))
    .sort((a, b) => Number(b.place === "commander") - Number(a.place === "commander"));
  const items = chosen.flatMap(({ card, name }) => (card ? [] : name));
  const unknown: Note = {
    code: "unknown-cards",
    level: "warning",
    text: "These are unknown, and are not printed:",
    items,
  };
  return {
    proxies: proxiesOf(chosen.flatMap(({ card, qty }) => (card ? { card, qty } : []))),
    notes: items.length > 0 ? [unknown] : [],
  };
}
