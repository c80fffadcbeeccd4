import { type Card, hasType } from "../cards/card.ts";
import type { Catalogue } from "../cards/catalogue.ts";
import { nameKey } from "../cards/names.ts";
import type { Note } from "../note.ts";
import { type Problem, Refusal } from "../refusal.ts";
import { canBeCommander, unmarkedCommanderPool } from "./commander.ts";
import { type Deck, type Entry, isOutside, placeOf } from "./deck.ts";
import type { DeckCard, ResolvedDeck } from "./resolved-deck.ts";
import { lookUp, problemOf, unknownCards } from "./unknown-cards.ts";

interface Found {
  readonly entry: Entry;
  readonly card: Card;
}

const NEVER_IN_LIBRARY = ["Stickers", "Plane", "Phenomenon", "Scheme", "Vanguard", "Conspiracy", "Dungeon", "Emblem"];
/** Artifacts with a deck of their own. */
const NEVER_IN_LIBRARY_SUBTYPES = ["Attraction", "Contraption"];

/** Looks up every counted line, or refuses all the unknown ones at once. Lines outside the deck are not read. */
export function resolveDeck(deck: Deck, catalogue: Catalogue): ResolvedDeck {
  const counted = deck.entries.filter((entry) => !isOutside(entry));
  const found = counted.flatMap((entry): Found[] => {
    const card = lookUp(entry, catalogue);
    return card ? [{ entry, card }] : [];
  });
  const unknown =
    found.length === counted.length
      ? []
      : unknownCards(deck, catalogue).map((card) => problemOf(card, deck.file, catalogue));
  const problems = [...faultsMet(deck, unknown.length > 0, catalogue), ...unknown];
  if (problems.length > 0) throw new Refusal(...problems);
  const playable = found.filter(({ card }) => !excludingType(card));
  const library = playable.filter(({ entry }) => placeOf(entry) !== "commander");
  const commanders = playable.filter(({ entry }) => placeOf(entry) === "commander");
  return {
    name: deckName(deck),
    library: merge(library),
    commanders: merge(commanders),
    excluded: found.flatMap(({ entry, card }) => {
      const cardType = excludingType(card);
      return cardType ? [{ name: card.name, qty: entry.qty, cardType }] : [];
    }),
    notes: [...deck.notes, ...doubts(deck, library, commanders, catalogue), ...customNotes(playable)],
  };
}

/** What is wrong with the custom cards that the list names or, if it has unknown cards, that it may have meant. */
export function faultsMet({ entries }: Deck, hasUnknown: boolean, { faults = [] }: Catalogue): Problem[] {
  if (faults.length === 0) return [];
  const keys = new Set(entries.flatMap(({ name }) => (name === undefined ? [] : nameKey(name).split(" // "))));
  return faults
    .filter(({ names }) => (names.length === 0 ? hasUnknown : names.some((name) => keys.has(nameKey(name)))))
    .flatMap(({ problems }) => problems);
}

/** What a wish can reach. A name that the index lacks is given back, since it need not stop a run. */
export function resolveSideboard(deck: Deck, catalogue: Catalogue): { cards: DeckCard[]; unknown: string[] } {
  const lines = deck.entries
    .filter((entry) => placeOf(entry) === "sideboard" || placeOf(entry) === "companion")
    .map((entry) => ({ entry, card: lookUp(entry, catalogue) }));
  return {
    cards: merge(lines.filter((line): line is Found => line.card !== undefined)),
    unknown: lines.flatMap(({ entry, card }) => (card ? [] : (entry.name ?? `line ${entry.line}`))),
  };
}

/** The list's own name, or else its file's. */
export function deckName({ name, file }: Pick<Deck, "name" | "file">): string {
  return name?.trim() || file.replace(/^.*[\\/]/, "").replace(/(\.deck)?\.\w+$/, "");
}

/** The type that keeps a card out of every library, if it has one. */
export function excludingType({ faces: [front] }: Card): string | undefined {
  const [types] = front.typeLine.split("—");
  return (
    NEVER_IN_LIBRARY.find((type) => types.split(" ").includes(type)) ??
    NEVER_IN_LIBRARY_SUBTYPES.find((subtype) => hasType(front, subtype))
  );
}

/** Several printings of a card are one card, unless their categories differ. */
function merge(lines: readonly Found[]): DeckCard[] {
  const merged = new Map<string, DeckCard>();
  for (const { entry, card } of lines) {
    const categories = entry.categories.map(({ name }) => name);
    const key = JSON.stringify([card.name, categories.toSorted()]);
    merged.set(key, { card, categories, qty: entry.qty + (merged.get(key)?.qty ?? 0) });
  }
  return [...merged.values()];
}

function customNotes(lines: readonly Found[]): Note[] {
  const items = [...new Set(lines.flatMap(({ card }) => (card.custom ? card.name : [])))];
  const text = "These are custom cards. The mana they make, and whether they enter tapped, is read from their text:";
  return items.length > 0 ? [{ code: "custom-cards", level: "assumption", text, items }] : [];
}

function doubts(deck: Deck, library: readonly Found[], commanders: readonly Found[], catalogue: Catalogue): Note[] {
  const listing = (code: string, text: string, items: readonly string[]): Note[] =>
    items.length > 0 ? [{ code, level: "warning", text, items }] : [];
  const pool = unmarkedCommanderPool(
    deck,
    library.map(({ entry }) => entry),
  );
  const unmarked: Note = {
    code: "no-commander",
    level: "warning",
    text: 'The list has 100 cards and marks no commander, so none starts in the command zone. To mark one, put it under a "Commander" line.',
  };
  return [
    ...(pool.length > 0 ? [unmarked] : []),
    ...listing(
      "unusual-commander",
      "These start in the command zone, though their types do not allow it in Commander:",
      commanders.filter(({ card }) => !canBeCommander(card)).map(({ card }) => card.name),
    ),
    ...listing(
      "caption-is-card",
      "These lines are not counted, but each is a card's name. Give it a quantity if it is in the deck:",
      deck.captions.filter(({ text }) => catalogue.byName(text)).map(({ line, text }) => `line ${line}: ${text}`),
    ),
    ...listing(
      "read-by-printing",
      "These names are unknown, so the cards are read from their set and number:",
      [...commanders, ...library]
        .filter(({ entry }) => entry.name !== undefined && !catalogue.byName(entry.name))
        .map(({ entry, card }) => `line ${entry.line}: ${entry.name} as ${card.name}`),
    ),
    ...listing(
      "card-or-token",
      "These are counted as cards, though the list files them under tokens and a token has the same name:",
      library
        .filter(
          ({ entry, card }) => entry.categories.some(({ name }) => /token/i.test(name)) && catalogue.isToken(card.name),
        )
        .map(({ card }) => card.name),
    ),
  ];
}
