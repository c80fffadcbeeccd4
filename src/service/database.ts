import { existsSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { type Problem, Refusal } from "../core/refusal.ts";
import { MIGRATIONS } from "./migrations.ts";
import { putInPlace } from "./put-in-place.ts";
import { isDamaged, isSuspect, setAsideIfDamaged, suspect } from "./safety/set-aside.ts";
import { backupPath, snapshot } from "./safety/snapshot.ts";
import { explained, isDamage, storageTrouble } from "./safety/storage-trouble.ts";

export type Database = Sqlite.Database;

/** How long to wait for another process's write. */
const LOCK_MS = 10_000;

const versionOf = (database: Database): number => database.pragma("user_version", { simple: true }) as number;

function refuseIfNewer(database: Database, known: number): void {
  if (versionOf(database) <= known) return;
  throw new Refusal({
    file: database.name,
    cause: "A newer version of Foretell wrote this data, so this one has left it untouched.",
    remedy: "Update Foretell, or set FORETELL_HOME to another folder.",
  });
}

/** SQLite does not wait for the lock that this needs, so two first launches at once would have one fail. */
function enterWal(database: Database): void {
  for (let tries = 1; ; tries++) {
    try {
      database.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if ((error as { code?: string }).code !== "SQLITE_BUSY" || tries === 200) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** The caller holds the write lock, so the copy has every commit. */
function backUpBeforeMigrating(database: Database): void {
  if (!database.prepare("SELECT 1 FROM sqlite_schema").get()) return;
  if (isDamaged(database.name)) throw new Sqlite.SqliteError("it failed its check", "SQLITE_CORRUPT");
  const name = `foretell-${new Date().toISOString().slice(0, 10)}-version-${versionOf(database)}.sqlite`;
  putInPlace(backupPath(database.name, name), (draft) => snapshot(database.name, draft));
}

function migrate(database: Database, migrations: readonly string[]): void {
  // Another process may have migrated while this one waited for the lock.
  refuseIfNewer(database, migrations.length);
  const pending = migrations.slice(versionOf(database));
  if (pending.length > 0) backUpBeforeMigrating(database);
  for (const migration of pending) database.exec(migration);
  database.pragma(`user_version = ${migrations.length}`);
}

/** A connection that can write folds a killed process's log into the file as it closes, even after a refusal. */
function lookBeforeOpening(file: string, known: number): void {
  if (!existsSync(`${file}-wal`) || !existsSync(file)) return;
  const reader = new Sqlite(file, { readonly: true, timeout: LOCK_MS });
  try {
    refuseIfNewer(reader, known);
  } finally {
    reader.close();
  }
}

function open(file: string, migrations: readonly string[]): Database {
  lookBeforeOpening(file, migrations.length);
  const database = new Sqlite(file, { timeout: LOCK_MS });
  try {
    refuseIfNewer(database, migrations.length);
    enterWal(database);
    // With WAL this survives a killed process. A power cut can lose the last commits, but never corrupts.
    database.pragma("synchronous = NORMAL");
    database.pragma("foreign_keys = ON");
    if (versionOf(database) < migrations.length) database.transaction(migrate).immediate(database, migrations);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function openOrReplace(file: string, migrations: readonly string[], onSetAside: (notice: Problem) => void): Database {
  let database: Database | undefined;
  try {
    database = open(file, migrations);
    if (!isSuspect(file)) return database;
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  database?.close();
  const notice = setAsideIfDamaged(file);
  if (notice) onSetAside(notice);
  return open(file, migrations);
}

/**
 * Opens the user database, which the app and any number of commands share, and brings it up to date. A damaged one is
 * refused, or set aside for a new one if there is an `onSetAside` to tell the user.
 */
export function openDatabase(
  file: string,
  migrations: readonly string[] = MIGRATIONS,
  onSetAside?: (notice: Problem) => void,
): Database {
  try {
    return onSetAside ? openOrReplace(file, migrations, onSetAside) : open(file, migrations);
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError) || storageTrouble(error)) throw explained(error, file);
    throw new Refusal({
      file,
      cause: `Foretell cannot open its database: ${error.message}.`,
      remedy: "Restore it from a backup, or set FORETELL_HOME to another folder.",
    });
  }
}

/** An error met while the database was in use: a refusal if the disk or the file is at fault, and otherwise itself. */
export function blameStorage(error: unknown, file: string): unknown {
  if (!(error instanceof Sqlite.SqliteError)) return explained(error);
  return isDamage(error) ? new Refusal(suspect(file)) : explained(error, file);
}
