import Sqlite from "better-sqlite3";
import { Refusal } from "../core/refusal.ts";
import { MIGRATIONS } from "./migrations.ts";

export type Database = Sqlite.Database;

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

function migrate(database: Database, migrations: readonly string[]): void {
  // Another process may have migrated while this one waited for the lock.
  refuseIfNewer(database, migrations.length);
  for (const migration of migrations.slice(versionOf(database))) database.exec(migration);
  database.pragma(`user_version = ${migrations.length}`);
}

/** Opens the user database, which the app and any number of commands share, and brings it up to date. */
export function openDatabase(file: string, migrations: readonly string[] = MIGRATIONS): Database {
  let database: Database | undefined;
  try {
    database = new Sqlite(file, { timeout: 10_000 });
    refuseIfNewer(database, migrations.length);
    enterWal(database);
    // With WAL this survives a killed process. A power cut can lose the last commits, but never corrupts.
    database.pragma("synchronous = NORMAL");
    database.pragma("foreign_keys = ON");
    if (versionOf(database) < migrations.length) database.transaction(migrate).immediate(database, migrations);
    return database;
  } catch (error) {
    database?.close();
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    throw new Refusal({
      file,
      cause: `Foretell cannot open its database: ${error.message}.`,
      remedy: "Restore it from a backup, or set FORETELL_HOME to another folder.",
    });
  }
}
