import type { Service } from "../service.ts";
import type { Backup } from "./archive-home.ts";

/** Writes a zip of the home's decks, history, runs and settings. Runs go on meanwhile. */
export async function backUp({ home, history, workers }: Service, signal?: AbortSignal): Promise<Backup> {
  await history.flush();
  return workers.job("archiveHome", home, { signal });
}
