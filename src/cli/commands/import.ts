import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import type { Deck, Entry } from "../../core/decks/deck.ts";
import { parseDeckAddress } from "../../core/decks/import/address.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { droppedCategories, printDeckToml } from "../../core/decks/toml/print.ts";
import { readDeckFile } from "../../service/decks/deck-file.ts";
import { fetchDeck } from "../../service/decks/deck-sites.ts";
import { tellNotes } from "../tell-notes.ts";

interface Options {
  readonly names?: boolean;
  readonly update?: boolean;
}

export function define(command: Command): void {
  command
    .description("print a deck list as a .deck.toml, or add a folder of lists to your decks")
    .argument("<deck>", "a list, another program's deck file, an Archidekt or Moxfield address, or a folder")
    .option("--names", "write every card by name, even where the list gives its printing")
    .option("--update", "for a folder: save a changed list as the next version of the deck of its name")
    .action(async (source: string, options: Options) => {
      if (existsSync(source) && statSync(source).isDirectory()) {
        return (await import("../add-folder.ts")).addFolder(source, options.update ?? false);
      }
      const address = existsSync(source) ? undefined : parseDeckAddress(source);
      const deck = address ? await fetchDeck(address) : parseDeck((await readDeckFile(source)).text, source);
      tellNotes([...deck.notes, ...droppedCategories(deck)]);
      process.stdout.write(printDeckToml(options.names ? withoutPrintings(deck) : deck));
    });
}

function withoutPrintings(deck: Deck): Deck {
  const byName = (entry: Entry): Entry => (entry.name === undefined ? entry : { ...entry, printing: undefined });
  return { ...deck, entries: deck.entries.map(byName) };
}
