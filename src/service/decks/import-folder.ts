import { type Dirent, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Catalogue } from "../../core/cards/catalogue.ts";
import { isDeckFileName, MAX_FOLDER_FILES, planImport } from "../../core/decks/import/folder.ts";
import { MAX_DECK_BYTES } from "../../core/decks/limits.ts";
import { Refusal } from "../../core/refusal.ts";
import { readTextFile } from "../text-file.ts";
import type { DeckStore } from "./deck-store.ts";
import { type Imported, importFile } from "./import-file.ts";

/** Imports every file in a folder and under it. One that fails stops no other. */
export async function* importFolder(
  store: DeckStore,
  folder: string,
  catalogue: Catalogue,
): AsyncGenerator<{ file: string } & Imported> {
  const read = (path: string): string => readTextFile(join(folder, path), MAX_DECK_BYTES).text;
  for (const { path, questions } of planImport(filesUnder(folder))) {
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

/** Stops just past the limit, which is enough to be refused. A link to a folder is not followed. */
function filesUnder(root: string): string[] {
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    if (files.length > MAX_FOLDER_FILES) break;
    for (const entry of list(join(root, folder)).filter(({ name }) => !name.startsWith("."))) {
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else if (statSync(join(root, folder, entry.name), { throwIfNoEntry: false })?.isFile())
        files.push(folder + entry.name);
    }
  }
  return files;
}

function list(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw new Refusal({
      file: folder,
      cause: `This folder cannot be read (${(error as NodeJS.ErrnoException).code}).`,
    });
  }
}
