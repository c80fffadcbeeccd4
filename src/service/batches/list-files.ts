import { type Dirent, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeckFileName } from "../../core/decks/import/folder.ts";
import { Refusal } from "../../core/refusal.ts";
import { printCount } from "../../core/runs/figures.ts";

/** A folder with more is not a folder of decks, and could take minutes to walk. */
const MAX_ENTRIES = 20_000;

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it as a file says what is wrong.
    return false;
  }
}

/** A file is itself, whatever its name. A folder is the lists at any depth under it, by their endings, in order. */
export function listFiles(path: string, from: string): string[] {
  if (!isFolder(resolve(from, path))) return [path];
  const [folders, files] = [[path], [] as string[]];
  let seen = 0;
  for (const folder of folders) {
    const entries = entriesOf(folder, from);
    seen += entries.length;
    if (seen > MAX_ENTRIES) {
      const cause = `This folder holds more than ${printCount(MAX_ENTRIES, "file")}.`;
      throw new Refusal({ file: path, cause, remedy: "Name the folder that the lists are in." });
    }
    for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
      // Opening a pipe that nobody writes to would wait for ever.
      else if (isDeckFileName(entry.name) && !entry.isFIFO()) files.push(join(folder, entry.name));
    }
  }
  if (files.length > 0) return files.sort();
  const remedy =
    "A list in a folder ends in .txt, .deck.toml, .dec, .dek, .dck, .cod, .mwdeck or .csv. Name any other itself.";
  throw new Refusal({ file: path, cause: "This folder has no deck lists.", remedy });
}

function entriesOf(folder: string, from: string): Dirent[] {
  try {
    return readdirSync(resolve(from, folder), { withFileTypes: true });
  } catch (error) {
    throw new Refusal({
      file: folder,
      cause: `This folder cannot be read (${(error as NodeJS.ErrnoException).code}).`,
    });
  }
}
