import { readdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { zipSync } from "fflate";
import { Refusal } from "../../core/refusal.ts";
import type { Home } from "../home.ts";
import { DRAFT, draftBeside, putInPlace } from "../put-in-place.ts";
import { BACKUPS, backupPath, snapshot } from "./snapshot.ts";
import { explained } from "./storage-trouble.ts";

export interface Backup {
  readonly file: string;
  readonly bytes: number;
}

/** The zip is built in memory. */
const MAX_BYTES = 2_000_000_000;
/** What can be downloaded again, what is secret, and other copies. The database goes in as a snapshot. */
const LEFT_OUT = new RegExp(
  `^((cards|foretell)\\.sqlite.*|decks\\.lock|pictures|window|remote-token|queue-password|damaged|${BACKUPS})$`,
);

/** Git's objects come after its branches, so that a commit made meanwhile leaves no branch without its objects. */
const objectsLast = (a: string, b: string): number => Number(a === "objects") - Number(b === "objects");

function filesOf({ folder, databaseFile }: Home, databaseCopy: string): Record<string, Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  let total = 0;
  const visit = (path: string, name: string, above: readonly string[]): void => {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found?.isFile()) {
      total += found.size;
      if (total > MAX_BYTES) {
        const remedy = "Delete some runs, or quit Foretell and copy the folder.";
        throw new Refusal({ file: folder, cause: `A backup can hold at most ${MAX_BYTES / 1e9} GB.`, remedy });
      }
      files[name] = readFileSync(path);
    }
    // A link may lead back to a folder above it.
    if (!found?.isDirectory() || above.includes(realpathSync(path))) return;
    for (const entry of readdirSync(path).sort(objectsLast)) {
      if (entry.startsWith(DRAFT) || (path === folder && LEFT_OUT.test(entry))) continue;
      visit(join(path, entry), `${name}/${entry}`, [...above, realpathSync(path)]);
    }
  };
  visit(folder, "foretell", []);
  visit(databaseCopy, `foretell/${basename(databaseFile)}`, []);
  return files;
}

/** A job: zips all of a home that is the user's own into its `backups` folder. Unzipped, it is a home. */
export async function archiveHome(home: Home): Promise<Backup> {
  const copy = draftBeside(home.databaseFile);
  try {
    const time = new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-");
    const file = backupPath(home.databaseFile, `foretell-${time}.zip`);
    snapshot(home.databaseFile, copy);
    const zip = zipSync(filesOf(home, copy), { level: 3 });
    putInPlace(file, (draft) => writeFileSync(draft, zip, { flush: true }));
    return { file, bytes: zip.length };
  } catch (error) {
    throw explained(error, home.folder);
  } finally {
    rmSync(copy, { force: true });
  }
}
