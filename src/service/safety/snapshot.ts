import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";

export const BACKUPS = "backups";

/** Where a backup of this name goes. The folder is made if need be. */
export function backupPath(databaseFile: string, name: string): string {
  const folder = join(dirname(databaseFile), BACKUPS);
  mkdirSync(folder, { recursive: true });
  return join(folder, name);
}

/** Copies the database as it is at one moment, whoever is writing to it. */
export function snapshot(file: string, copy: string): void {
  const reader = new Sqlite(file, { readonly: true });
  try {
    reader.pragma("synchronous = FULL");
    reader.prepare("VACUUM INTO ?").run(copy);
  } finally {
    reader.close();
  }
}
