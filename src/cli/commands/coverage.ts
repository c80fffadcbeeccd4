import type { Command } from "commander";
import { type CoveredCard, coverageOf, frequentUnread, type Slot } from "../../core/abilities/coverage.ts";
import { printCoverage } from "../../core/abilities/print-coverage.ts";
import { matchesQuery } from "../../core/cards/query/match.ts";
import { parseQuery } from "../../core/cards/query/parse.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { resolveDeck } from "../../core/decks/resolve.ts";
import { oracleHash, overridePaths } from "../../service/abilities/override-files.ts";
import { type CardIndex, openIndex } from "../../service/cards/card-index.ts";
import { readDeckFile } from "../../service/decks/deck-file.ts";
import { openHome } from "../../service/home.ts";
import type { TextFile } from "../../service/text-file.ts";
import { printJson, showProgress, tell } from "../output.ts";
import { tellNotes } from "../tell-notes.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options {
  readonly query?: string;
  readonly top: number;
  readonly index?: string;
}

export function define(command: Command): void {
  command
    .description("say which cards the rules engine plays exactly, approximately or not at all")
    .argument("[deck...]", "deck lists, of which main decks and commanders count (default: every card, once)")
    .option("--query <query>", "count only the cards that match")
    .option("--top <number>", "how many unread paragraphs to list", wholeNumber(0, 1_000_000), 20)
    .option("--index <file>", "the card index to read (default: the one in FORETELL_HOME)")
    .action(async (files: string[], options: Options) => {
      const home = openHome();
      const index = openIndex(home, options.index);
      const lists = await Promise.all(files.map(readDeckFile));
      const slots = slotsOf(lists, options.query, index);
      // Not at the top, since `--help` loads every command's file.
      const { Modeller } = await import("../../service/abilities/modeller.ts");
      const modeller = new Modeller(overridePaths(home), index);
      const hashes = new Map<string, string>();
      const coverage = coverageOf(slots, (card) => {
        hashes.set(card.name, oracleHash(card));
        if (hashes.size % 500 === 0) showProgress(`Compiled ${hashes.size.toLocaleString("en")} cards`);
        return modeller.standing(card);
      });
      showProgress("");
      const unread = frequentUnread(coverage).slice(0, options.top);
      const warnings = [
        ...coverage.cards.flatMap((card) => card.warnings),
        ...modeller.user.unknown.map((name) => `Your override for ${name} is not used, because no card has that name.`),
      ];
      const cards = coverage.cards.map((card) => ({ ...jsonOf(card), oracle: hashes.get(card.name) }));
      printJson({ totals: coverage.totals, cards, unread, warnings });
      for (const line of [...printCoverage(coverage, unread), ...warnings]) tell(line);
      if (index.isStarter) tell("Only the starter cards are known. `foretell sync` fetches the rest.");
    });
}

function slotsOf(files: readonly TextFile[], query: string | undefined, index: CardIndex): Slot[] {
  const parsed = query === undefined ? undefined : parseQuery(query);
  const ids = parsed ? index.search(parsed) : index.ids();
  if (files.length === 0) return ids.map((id) => ({ card: index.entryAt(id).card, qty: 1, commander: false }));
  const slots = files.flatMap((list) => deckSlots(list, index.beside(list.file)));
  return slots.filter(({ card }) => !parsed || matchesQuery(parsed, card, []));
}

function deckSlots({ text, file }: TextFile, index: CardIndex): Slot[] {
  const { commanders, library, notes } = resolveDeck(parseDeck(text, file), index);
  tellNotes(notes.map((note) => ({ ...note, text: `${file}: ${note.text}` })));
  return [...commanders, ...library].map((listed) => ({ ...listed, commander: commanders.includes(listed) }));
}

function jsonOf({ name, qty, land, status, override, missing }: CoveredCard): object {
  return { name, qty, land, status, source: override ? "override" : "grammar", author: override ?? null, missing };
}
