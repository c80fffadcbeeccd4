import { type Deck, type Entry, moveTo, type Place, placeOf } from "../decks/deck.ts";
import { isDeckToml } from "../decks/parse.ts";
import { printDeckToml } from "../decks/toml/print.ts";
import { Refusal } from "../refusal.ts";
import { type Edit, editDocument } from "../toml/edit.ts";

export const MAX_CHANGES = 200;
export const MAX_COPIES_CHANGED = 250;

/** Copies of one card that come into the main deck, or go out if `by` is negative. */
export interface Change {
  readonly name: string;
  readonly by: number;
  /** For a card that the main deck lacks: one of the list's categories to file it under. */
  readonly category?: string;
}

/** One change for each card, in the order they were first made, without those that have cancelled out. */
export function addChanges(changes: readonly Change[], more: readonly Change[]): Change[] {
  const byCard = new Map<string, Change>();
  for (const change of [...changes, ...more]) {
    const earlier = byCard.get(change.name);
    byCard.set(change.name, { ...earlier, ...change, by: (earlier?.by ?? 0) + change.by });
  }
  return [...byCard.values()].filter(({ by }) => by !== 0);
}

export function printChanges(changes: readonly Change[]): string {
  return changes.map(({ name, by }) => `${by > 0 ? "+" : "−"}${Math.abs(by)} ${name}`).join(", ");
}

/** Cards go by name, so the list needs `withIndexNames` first. A card that comes in leaves the maybeboard. */
export function applyChanges(deck: Deck, changes: readonly Change[]): Deck {
  return { ...deck, entries: recount(deck, changes).filter(({ qty }) => qty > 0) };
}

/** The file of a list after the changes. A `.deck.toml` keeps its comments and layout. */
export function changedText(text: string, deck: Deck, changes: readonly Change[]): string {
  if (!isDeckToml(text)) return printDeckToml(applyChanges(deck, changes));
  const entries = recount(deck, changes);
  const edits = entries.flatMap(({ name, qty, categories }, index): Edit[] => {
    const [written, labels] = [qty > 1 ? { qty } : {}, categories.map((category) => category.name)];
    if (index >= deck.entries.length) {
      return [{ set: ["cards", index], value: { name, ...written, ...(labels.length > 0 && { in: labels }) } }];
    }
    return qty === deck.entries[index].qty ? [] : [{ set: ["cards", index, "qty"], value: written.qty }];
  });
  const removals = entries.flatMap(({ qty }, index): Edit[] =>
    qty > 0 ? [] : [{ set: ["cards", index], value: undefined }],
  );
  return editDocument(text, [...edits, ...removals.toReversed()]);
}

/** Every line stays where it was, even with no copies left, and new cards follow. */
function recount(deck: Deck, changes: readonly Change[]): Entry[] {
  const entries = [...deck.entries];
  const isIn = (place: Place, name: string) => (entry: Entry) => entry.name === name && placeOf(entry) === place;
  /** Returns how many of the copies were not there to take. */
  const take = (place: Place, name: string, copies: number): number =>
    entries.reduceRight((left, entry, index) => {
      const taken = isIn(place, name)(entry) ? Math.min(left, entry.qty) : 0;
      if (taken > 0) entries[index] = { ...entry, qty: entry.qty - taken };
      return left - taken;
    }, copies);

  for (const change of addChanges([], changes)) {
    const { name, by } = change;
    if (by < 0) {
      const short = take("in-deck", name, -by);
      if (short === 0) continue;
      const cause = `The change takes out ${-by} ${name}, but the deck has ${-by - short || "none"}.`;
      throw new Refusal({ cause, remedy: "The list may have been edited since. Discard that change." });
    }
    const held = entries.findIndex(isIn("in-deck", name));
    if (held >= 0) entries[held] = { ...entries[held], qty: entries[held].qty + by };
    else entries.push(newEntry(deck, change));
    take("maybeboard", name, by);
  }
  return entries;
}

/** A card from elsewhere in the list brings its categories, since questions can count by them. */
function newEntry({ entries, declared }: Deck, { name, by, category }: Change): Entry {
  const elsewhere = entries.find((entry) => entry.name === name);
  const chosen = [...declared, ...entries.flatMap((entry) => entry.categories)].find(
    (known) => known.name === category && (known.place ?? "in-deck") === "in-deck",
  );
  const categories = chosen ? [chosen] : elsewhere ? moveTo(elsewhere, "in-deck").categories : [];
  return { name, qty: by, finish: "nonfoil", categories, line: elsewhere?.line ?? 0 };
}
