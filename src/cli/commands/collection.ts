import type { Command } from "commander";
import { copiesByName, MAX_COLLECTION_BYTES, printCards } from "../../core/collection/holdings.ts";
import { printProblem } from "../../core/refusal.ts";
import { openIndex } from "../../service/cards/card-index.ts";
import { Collection } from "../../service/collection/collection.ts";
import { printCollectionCsv } from "../../service/collection/csv.ts";
import { readImport } from "../../service/collection/read-import.ts";
import { DeckStore } from "../../service/decks/deck-store.ts";
import { History } from "../../service/history/history.ts";
import { type Home, openHome } from "../../service/home.ts";
import { SAMPLE_DECKS_FOLDER } from "../../service/installation.ts";
import { readTextFile } from "../../service/text-file.ts";
import { printJson, tell } from "../output.ts";
import { tellNotes } from "../tell-notes.ts";

const ROWS_TOLD = 20;

interface ImportOptions {
  readonly replace?: boolean;
  readonly dryRun?: boolean;
}

export function define(command: Command): void {
  command.description("import or export the cards that you own");
  command
    .command("import")
    .description("add a file's cards to the collection")
    .argument("<file>", "another app's CSV export, or a deck list")
    .option("--replace", "replace the collection instead of adding to it")
    .option("--dry-run", "report on the file and store nothing")
    .action(importFile);
  command
    .command("export")
    .description("print the collection as CSV")
    .argument("[query]", "only the cards that match, such as 't:land set:m21'")
    .action((query = "") => {
      const home = openHome();
      process.stdout.write(printCollectionCsv(collectionIn(home).search(query, openIndex(home))));
    });
}

function collectionIn(home: Home, history?: History): Collection {
  return new Collection(new DeckStore(home.decksFolder, SAMPLE_DECKS_FOLDER, undefined, history));
}

async function importFile(file: string, { replace, dryRun }: ImportOptions): Promise<void> {
  const home = openHome();
  const { text } = readTextFile(file, MAX_COLLECTION_BYTES);
  const { holdings, unresolved, notes } = await readImport({ home, text, file });
  const isStored = !dryRun && holdings.length > 0;
  if (isStored) {
    const history = new History(home.decksFolder);
    collectionIn(home, history)[replace ? "replace" : "change"](holdings);
    await history.flush();
  }
  printJson({
    cards: [...copiesByName(holdings)].map(([name, qty]) => ({ name, qty })),
    unresolved: unresolved.map(({ name, qty, line, cause }) => ({ name, qty, line, cause })),
    notes,
  });
  for (const { line, name, cause } of unresolved.slice(0, ROWS_TOLD)) {
    tell(printProblem({ file, line, cause: `"${name}" is left out. ${cause}` }));
  }
  if (unresolved.length > ROWS_TOLD) tell(`The JSON lists all ${unresolved.length} rows that are left out.`);
  tellNotes(notes);
  const outcome = !isStored ? "Nothing was stored." : replace ? "They are now the collection." : "They were added.";
  tell(`Read ${printCards(holdings)}, and left out ${printCards(unresolved)}. ${outcome}`);
}
