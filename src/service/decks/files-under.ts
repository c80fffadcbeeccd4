import { type Dirent, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import { printCount } from "../../core/runs/figures.ts";

/** A folder with more is not a folder of decks, and could take minutes to walk. */
const MAX_ENTRIES = 20_000;

/**
 * The files at any depth under a folder that the user named, relative to it and with `/` between their parts. Hidden
 * ones are passed over, and a link to a folder is not followed. `root` is relative to `from`.
 */
export function filesUnder(root: string, from = "."): string[] {
  const [folders, files] = [[""], [] as string[]];
  let seen = 0;
  for (const folder of folders) {
    const entries = entriesOf(join(root, folder, "."), from);
    seen += entries.length;
    if (seen > MAX_ENTRIES) {
      const cause = `This folder holds more than ${printCount(MAX_ENTRIES, "file")}.`;
      throw new Refusal({ file: root, cause, remedy: "Name the folder that the lists are in." });
    }
    for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else if (entry.isFile() || mayBeFile(resolve(from, root, folder, entry.name))) files.push(folder + entry.name);
    }
  }
  return files;
}

/** Opening a pipe that nobody writes to would wait for ever. A broken link counts, so that reading it says what is wrong. */
function mayBeFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return true;
  }
}

function entriesOf(folder: string, from: string): Dirent[] {
  try {
    return readdirSync(resolve(from, folder), { withFileTypes: true });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal({ file: folder, cause: `This folder cannot be read (${code}).` });
  }
}
