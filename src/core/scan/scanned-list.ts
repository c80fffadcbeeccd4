import type { Holding } from "../collection/holdings.ts";
import type { Entry } from "../decks/deck.ts";
import { printDeckText } from "../decks/text/print.ts";

/** A deck has no way to say that a printing is a guess, so it is not given one. */
export function entryOf({ name, set, number, finish, guessed, qty }: Holding): Entry {
  return { name, printing: guessed || !set ? undefined : { set, number }, finish, qty, categories: [], line: 1 };
}

export function printScannedList(cards: readonly Holding[]): string {
  return printDeckText({ file: "", entries: cards.map(entryOf), declared: [], captions: [], notes: [] });
}
