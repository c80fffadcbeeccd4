import type { Card } from "../../core/cards/card.ts";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { resolveDeck, resolveSideboard } from "../../core/decks/resolve.ts";
import type { PlayedDeck } from "../../core/goldfish/played-deck.ts";
import type { Note } from "../../core/note.ts";
import type { Modeller } from "../abilities/modeller.ts";
import type { TextFile } from "../text-file.ts";

export interface DeckInputs {
  readonly list: TextFile;
  /** For a list that gives itself no name. By default it goes by its file's. */
  readonly fallbackName?: string;
  readonly catalogue: Catalogue;
  readonly modeller: Modeller;
}

const warning = (code: string, text: string, items: readonly string[]): Note[] =>
  items.length > 0 ? [{ code, level: "warning", text, items }] : [];

/** Takes a snapshot of a list for the rules engine. `others` are cards from outside it that the game will hold. */
export function playedDeck(inputs: DeckInputs, others: readonly Card[] = []): PlayedDeck {
  const { list, fallbackName, catalogue, modeller } = inputs;
  const parsed = parseDeck(list.text, list.file);
  const deck = resolveDeck({ ...parsed, name: parsed.name?.trim() || fallbackName }, catalogue);
  const sideboard = resolveSideboard(parsed, catalogue);
  const cards = [...[...deck.library, ...deck.commanders, ...sideboard.cards].map(({ card }) => card), ...others];
  const found = cards.map((card) => ({ name: card.name, ...modeller.overrideOf(card) }));
  const overrides = found.flatMap(({ name, override }) =>
    override ? [[name, { texts: override.texts, leavesOut: override.leavesOut, author: override.author }]] : [],
  );
  const notes = [
    ...deck.notes,
    ...warning("unknown-sideboard", "These sideboard cards are unknown, so no wish finds them:", sideboard.unknown),
    ...warning("unused-override", "Some overrides do not fit their cards:", [
      ...new Set(found.flatMap(({ warnings }) => warnings)),
    ]),
  ];
  return { ...deck, sideboard: sideboard.cards, overrides: Object.fromEntries(overrides), notes };
}
