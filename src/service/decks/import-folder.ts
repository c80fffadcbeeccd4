import { basename, join, resolve } from "node:path";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import { isDeckFileName, planImport } from "../../core/decks/import/folder.ts";
import { MAX_DECK_BYTES } from "../../core/decks/limits.ts";
import { Refusal } from "../../core/refusal.ts";
import { readTextFile } from "../text-file.ts";
import type { DeckStore } from "./deck-store.ts";
import { filesUnder } from "./files-under.ts";
import { type Imported, importFile } from "./import-file.ts";

/** Imports every file in a folder and under it, or those of `paths`. One that fails stops no other. */
export async function* importFolder(
  store: DeckStore,
  folder: string,
  catalogue: Catalogue,
  paths: readonly string[] = filesUnder(folder),
): AsyncGenerator<{ file: string } & Imported> {
  const read = (path: string): string => readTextFile(join(folder, path), MAX_DECK_BYTES).text;
  for (const { path, questions } of planImport(paths)) {
    const file = join(folder, path);
    try {
      const named = Object.fromEntries(questions.map((question) => [basename(question), read(question)]));
      yield {
        file,
        ...(await importFile(
          store,
          { path: `${basename(resolve(folder))}/${path}`, text: read(path), questions: named },
          catalogue,
        )),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      yield { file, status: isDeckFileName(path) ? "failed" : "skipped", problems: error.problems };
    }
  }
}
