import { mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { IndexWriter } from "../index-writer.ts";

const POLL_MS = 200;
/** Longer than an idle service keeps the index open. */
const RENAME_TRIES = 100;

const codeOf = (error: unknown): string | undefined => (error as { code?: string }).code;

/**
 * Waits until no other sync of `file` is running, and returns the way to let the next one in. The lock is the
 * operating system's, on an empty database, so a sync that is killed holds it no longer.
 */
export async function takeTurn(file: string, onWait: () => void, signal?: AbortSignal): Promise<() => void> {
  mkdirSync(dirname(file), { recursive: true });
  for (;;) {
    const lock = new Sqlite(`${file}.lock`, { timeout: 0 });
    try {
      lock.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
      return () => lock.close();
    } catch (error) {
      lock.close();
      if (codeOf(error) !== "SQLITE_BUSY") throw error;
    }
    onWait();
    await sleep(POLL_MS, undefined, { signal });
  }
}

/** Builds beside `file`, and renames over it only if `build` returns. The caller holds the turn. */
export async function replaceIndex<Result>(
  file: string,
  build: (writer: IndexWriter) => Promise<Result>,
): Promise<Result> {
  const partial = `${file}.partial`;
  rmSync(partial, { force: true });
  const writer = new IndexWriter(partial);
  try {
    const result = await build(writer);
    writer.database.close();
    await renameWhenFree(partial, file);
    return result;
  } finally {
    writer.database.close();
    rmSync(partial, { force: true });
  }
}

/** Windows refuses while any process has the old file open. */
async function renameWhenFree(from: string, to: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (tries === RENAME_TRIES || !["EPERM", "EBUSY"].includes(codeOf(error) ?? "")) throw error;
      await sleep(POLL_MS);
    }
  }
}
