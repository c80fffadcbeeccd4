import type { Command } from "commander";
import type { Deck, Entry } from "../../core/decks/deck.ts";
import { MAX_DECK_BYTES } from "../../core/decks/limits.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { droppedCategories, printDeckToml } from "../../core/decks/toml/print.ts";
import { readTextFile } from "../../service/text-file.ts";
import { tellNotes } from "../tell-notes.ts";

export function define(command: Command): void {
  command
    .description("print a deck list as a .deck.toml")
    .argument("<deck>", "a plain, Arena or Archidekt list")
    .option("--names", "write every card by name, even where the list gives its printing")
    .action((file: string, options: { names?: boolean }) => {
      const deck = parseDeck(readTextFile(file, MAX_DECK_BYTES).text, file);
      tellNotes([...deck.notes, ...droppedCategories(deck)]);
      process.stdout.write(printDeckToml(options.names ? withoutPrintings(deck) : deck));
    });
}

function withoutPrintings(deck: Deck): Deck {
  const byName = (entry: Entry): Entry => (entry.name === undefined ? entry : { ...entry, printing: undefined });
  return { ...deck, entries: deck.entries.map(byName) };
}
