import type { Command } from "commander";
import { type Deck, type Entry, isOutside, labelOf, placeOf } from "../../core/decks/deck.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { lookUp, problemOf, unknownCards } from "../../core/decks/unknown-cards.ts";
import { Refusal } from "../../core/refusal.ts";
import { readDeckFile } from "../../service/decks/deck-file.ts";
import { openHome } from "../../service/home.ts";
import { printJson } from "../output.ts";
import { tellNotes } from "../tell-notes.ts";

export function define(command: Command): void {
  command
    .description("print how a deck list is read, with a JSON object for each line of cards")
    .argument("<deck>", "a list, a .deck.toml, or a deck file from another program")
    .option("--index <file>", "the card index that names a .deck.toml's printings")
    .action(async (file: string, options: { index?: string }) => {
      const deck = parseDeck((await readDeckFile(file)).text, file);
      const named = deck.entries.every(({ name }) => name !== undefined);
      const entries = named ? deck.entries : await namePrintings(deck, options.index);
      tellNotes(deck.notes);
      printJson(entries.map(jsonOf));
    });
}

async function namePrintings(deck: Deck, indexFile: string | undefined): Promise<Entry[]> {
  const { openIndex } = await import("../../service/cards/card-index.ts");
  const index = openIndex(openHome(), indexFile);
  const unknown = unknownCards({ ...deck, entries: deck.entries.filter(({ name }) => name === undefined) }, index);
  if (unknown.length > 0) throw new Refusal(...unknown.map((card) => problemOf(card, deck.file, index)));
  return deck.entries.map((entry) => ({ ...entry, name: entry.name ?? lookUp(entry, index)?.name ?? labelOf(entry) }));
}

function jsonOf(entry: Entry): Record<string, unknown> {
  return {
    qty: entry.qty,
    name: entry.name,
    set: entry.printing?.set ?? null,
    num: entry.printing?.number ?? null,
    finish: entry.finish,
    category: entry.brackets ?? "",
    categories: entry.categories.map(({ name, flags }) => ({ name, flags })),
    commander: placeOf(entry) === "commander",
    outside: isOutside(entry),
    place: placeOf(entry),
    line: entry.line,
  };
}
