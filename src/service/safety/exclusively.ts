import Sqlite from "better-sqlite3";

const WAIT_MS = 30_000;

/**
 * Runs `work` in one process at a time. The lock is the operating system's, on an empty database beside `path`, so a
 * process that is killed holds it no longer.
 */
export function exclusively<Result>(path: string, work: () => Result): Result {
  const lock = new Sqlite(`${path}.lock`, { timeout: WAIT_MS });
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    return work();
  } finally {
    lock.close();
  }
}
