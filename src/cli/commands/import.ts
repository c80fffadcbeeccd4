import type { Command } from "commander";
import type { Deck, Entry } from "../../core/decks/deck.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { droppedCategories, printDeckToml } from "../../core/decks/toml/print.ts";
import { readDeckFile } from "../../service/decks/deck-file.ts";
import { tellNotes } from "../tell-notes.ts";

export function define(command: Command): void {
  command
    .description("print a deck list as a .deck.toml")
    .argument("<deck>", "a list, or a deck file from another program")
    .option("--names", "write every card by name, even where the list gives its printing")
    .action(async (file: string, options: { names?: boolean }) => {
      const deck = parseDeck((await readDeckFile(file)).text, file);
      tellNotes([...deck.notes, ...droppedCategories(deck)]);
      process.stdout.write(printDeckToml(options.names ? withoutPrintings(deck) : deck));
    });
}

function withoutPrintings(deck: Deck): Deck {
  const byName = (entry: Entry): Entry => (entry.name === undefined ? entry : { ...entry, printing: undefined });
  return { ...deck, entries: deck.entries.map(byName) };
}
