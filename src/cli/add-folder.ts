import { join } from "node:path";
import { CARD_SUFFIX } from "../core/custom-cards/schema.ts";
import { summarise } from "../core/decks/diff.ts";
import { planImport } from "../core/decks/import/folder.ts";
import { printProblem } from "../core/refusal.ts";
import { openIndex } from "../service/cards/card-index.ts";
import { CurrentIndex } from "../service/cards/current-index.ts";
import { importCard } from "../service/custom-cards/import-card.ts";
import { restoreList } from "../service/decks/deck-changes.ts";
import { DeckStore } from "../service/decks/deck-store.ts";
import { filesUnder } from "../service/decks/files-under.ts";
import { importFolder } from "../service/decks/import-folder.ts";
import { History } from "../service/history/history.ts";
import { openHome } from "../service/home.ts";
import { SAMPLE_DECKS_FOLDER } from "../service/installation.ts";
import { EXIT, printJson, showProgress, tell } from "./output.ts";
import { tellNotes } from "./tell-notes.ts";

/** `foretell import FOLDER`. Every file is reported, and the exit code says whether any list was refused. */
export async function addFolder(folder: string, update: boolean): Promise<void> {
  const home = openHome();
  const cards = new CurrentIndex(home);
  const history = new History(home.decksFolder);
  const store = new DeckStore(home.decksFolder, SAMPLE_DECKS_FOLDER, () => cards.get(), history);
  const files: { file: string; status: string; [more: string]: unknown }[] = [];
  const paths = filesUnder(folder);
  const isCard = (path: string): boolean => path.toLowerCase().endsWith(CARD_SUFFIX);
  // Refuses too large a folder before anything is added. The cards come first, since the decks may list them.
  planImport(paths);
  for (const file of paths.filter(isCard).map((path) => join(folder, path))) {
    const result = importCard({ home, cards, decks: store }, file);
    if (result.status === "failed") for (const problem of result.problems) tell(printProblem(problem));
    files.push({ file, ...result });
  }
  const lists = paths.filter((path) => !isCard(path));
  const index = openIndex(home);
  for await (const result of importFolder(store, folder, index, lists)) {
    const { file } = result;
    showProgress("");
    if (result.status === "differs") {
      const { id, name, after, diff } = result;
      if (update) restoreList(store, id, after, index);
      tell(
        `${file}: ${summarise(diff)}. ${update ? `Saved as the next version of ${name}.` : `Add --update to save this over ${name}.`}`,
      );
      files.push({ file, status: update ? "updated" : "differs", id, name, cards: diff.cards });
    } else files.push(result);
    if (result.status === "failed") for (const problem of result.problems) tell(printProblem({ ...problem, file }));
    if ("notes" in result) tellNotes(result.notes.map((note) => ({ ...note, text: `${file}: ${note.text}` })));
    showProgress(`Read ${files.length} files`);
  }
  await history.flush();
  showProgress("");
  printJson({ files });
  const statuses = files.map(({ status }) => status);
  const counts = [...new Set(statuses)]
    .sort()
    .map((status) => `${statuses.filter((one) => one === status).length} ${status}`);
  tell(counts.join(", ") || "The folder has no files.");
  if (statuses.includes("failed") || statuses.every((status) => status === "skipped")) process.exitCode = EXIT.refused;
}
