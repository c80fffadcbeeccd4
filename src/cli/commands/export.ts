import { type Command, Option } from "commander";
import { exportDeck } from "../../core/decks/export/export.ts";
import { EXPORT_FORMAT_IDS, type ExportFormat } from "../../core/decks/export/formats.ts";
import { parseDeck } from "../../core/decks/parse.ts";
import { applyPlan } from "../../core/decks/plans.ts";
import { withIndexNames } from "../../core/decks/review.ts";
import { openIndex } from "../../service/cards/card-index.ts";
import { readDeckFile } from "../../service/decks/deck-file.ts";
import { openHome } from "../../service/home.ts";
import { tellNotes } from "../tell-notes.ts";

interface Options {
  readonly to: ExportFormat;
  readonly plan?: string;
  readonly index?: string;
}

export function define(command: Command): void {
  command
    .description("print a deck list as another program reads it")
    .argument("<deck>", "a list, a .deck.toml, or a deck file from another program")
    .addOption(
      new Option("--to <format>", "the program that will read it").choices(EXPORT_FORMAT_IDS).makeOptionMandatory(),
    )
    .option("--plan <name>", "the list after this sideboard plan")
    .option("--index <file>", "the card index to read (default: the one in FORETELL_HOME)")
    .action(async (file: string, options: Options) => {
      const written = parseDeck((await readDeckFile(file)).text, file);
      const index = openIndex(openHome(), options.index).beside(file);
      const deck = options.plan === undefined ? written : applyPlan(withIndexNames(written, index), options.plan);
      const { text, notes } = await exportDeck(
        deck,
        options.to,
        index,
        (name) => index.entryNamed(name)?.pictures ?? [],
      );
      tellNotes([...deck.notes, ...notes]);
      process.stdout.write(text);
    });
}
