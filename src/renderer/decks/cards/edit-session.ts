import { create } from "zustand";
import type { Card } from "../../../core/cards/card.ts";
import type { Copies, Deck, Place } from "../../../core/decks/deck.ts";
import { addCards } from "../../../core/decks/edits.ts";
import type { EditableDeck } from "../../../service/decks/card-edits.ts";
import { client } from "../../api/client.ts";

/** A deck in the card editor, with the changes that are not yet saved. */
export interface EditSession {
  readonly id: string;
  readonly stored: EditableDeck;
  readonly deck: Deck;
  /** Every card that the deck has had, by name. */
  readonly cards: ReadonlyMap<string, Card>;
  readonly past: readonly Deck[];
  readonly future: readonly Deck[];
}

const MAX_STEPS = 200;

/** Sessions outlive their screen, so that a visit to another one loses nothing. */
const useSessions = create<{ readonly byDeck: ReadonlyMap<string, EditSession | undefined> }>(() => ({
  byDeck: new Map(),
}));

export function useEditSession(id: string): EditSession | undefined {
  return useSessions(({ byDeck }) => byDeck.get(id));
}

export function setSession(id: string, session: EditSession | undefined): void {
  useSessions.setState(({ byDeck }) => ({ byDeck: new Map(byDeck).set(id, session) }));
}

export async function openSession(id: string): Promise<void> {
  const stored = await client.decks.editable({ id });
  const cards = new Map(stored.cards.map((card) => [card.name, card]));
  setSession(id, { id, stored, deck: stored.deck, cards, past: [], future: [] });
}

function step(id: string, next: (session: EditSession) => Partial<EditSession>): void {
  const session = useSessions.getState().byDeck.get(id);
  if (session) setSession(id, { ...session, ...next(session) });
}

/** One step that can be undone. */
export function edit(id: string, change: (deck: Deck) => Deck): void {
  step(id, ({ deck, past }) => ({ deck: change(deck), past: [...past, deck].slice(-MAX_STEPS), future: [] }));
}

export function addCard(id: string, card: Card, qty: Copies["qty"], place: Place): void {
  step(id, ({ cards }) => ({ cards: new Map(cards).set(card.name, card) }));
  edit(id, (deck) => addCards(deck, { name: card.name, qty }, place));
}

export function undo(id: string): void {
  step(id, ({ deck, past, future }) =>
    past.length > 0 ? { deck: past.at(-1), past: past.slice(0, -1), future: [deck, ...future] } : {},
  );
}

export function redo(id: string): void {
  step(id, ({ deck, past, future }) =>
    future.length > 0 ? { deck: future[0], past: [...past, deck], future: future.slice(1) } : {},
  );
}

addEventListener("beforeunload", (event) => {
  const sessions = [...useSessions.getState().byDeck.values()];
  // Electron would refuse to close, and show nothing.
  if (location.protocol === "http:" && sessions.some((session) => session?.past.length)) event.preventDefault();
});
