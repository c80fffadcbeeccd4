import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import type { Problem } from "../../core/refusal.ts";
import { exclusively } from "./exclusively.ts";
import { isDamage } from "./storage-trouble.ts";

/** Reading all of the database at every start would be slow, so whoever meets damage leaves this mark for the next. */
const markOf = (file: string): string => `${file}.suspect`;

export const isSuspect = (file: string): boolean => existsSync(markOf(file));

/** For damage that shows while the database is in use. */
export function suspect(file: string): Problem {
  const cause = "The database of runs is damaged.";
  try {
    writeFileSync(markOf(file), "");
  } catch {
    return { file, cause, remedy: "Its folder cannot be written to either, so check the disk." };
  }
  const remedy =
    "Start Foretell again, and it will set the file aside and begin a new one. Your decks are not affected.";
  return { file, cause, remedy };
}

/** Reads the whole file, and writes none of it. */
export function isDamaged(file: string): boolean {
  if (!existsSync(file)) return false;
  const reader = new Sqlite(file, { readonly: true });
  try {
    return reader.pragma("quick_check(1)", { simple: true }) !== "ok";
  } catch (error) {
    if (isDamage(error)) return true;
    throw error;
  } finally {
    reader.close();
  }
}

function moveAway(file: string): Problem {
  const shelf = join(dirname(file), "damaged");
  mkdirSync(shelf, { recursive: true });
  const folder = mkdtempSync(join(shelf, `${new Date().toISOString().slice(0, 10)}-`));
  // The database last, since a new one in its place would discard a log that a kill had left behind.
  for (const part of [`${file}-wal`, `${file}-shm`, file].filter(existsSync)) {
    renameSync(part, join(folder, basename(part)));
  }
  return {
    cause: `The database of runs was damaged, so Foretell has moved it to ${folder} and begun a new one.`,
    remedy: `Your decks and collection are not affected. To get the runs back, put a backup in place of ${file}.`,
  };
}

/** What to tell the user, if it had to be moved. */
export function setAsideIfDamaged(file: string): Problem | undefined {
  // Of two processes that meet the damage at once, the second must not move the first's new database.
  return exclusively(file, () => {
    const notice = isDamaged(file) ? moveAway(file) : undefined;
    rmSync(markOf(file), { force: true });
    return notice;
  });
}
