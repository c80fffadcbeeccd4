import { mkdirSync, rmSync, statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

/** The lock is held for a few milliseconds, so an older one was left by a process that was killed. */
const STALE_MS = 5_000;
const RETRY_MS = 10;

/** Runs `work` in one process at a time. The lock is an empty folder at `path`, which git does not see. */
export async function whileLocked<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const release = (): void => rmSync(path, { recursive: true, force: true });
  while (!take(path)) {
    const held = statSync(path, { throwIfNoEntry: false });
    if (held && Math.abs(Date.now() - held.mtimeMs) > STALE_MS) release();
    else await setTimeout(RETRY_MS);
  }
  return work().finally(release);
}

function take(path: string): boolean {
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
