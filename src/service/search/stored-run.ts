import type { SearchReport } from "../../core/search/report.ts";
import type { SearchSpec } from "../../core/search/spec.ts";
import { RUN_KINDS } from "../runs/kinds.ts";
import { loadKind } from "../runs/run.ts";
import type { Scheduler } from "../runs/scheduler.ts";
import type { StoredRun } from "../runs/stored-run.ts";

export type StoredSearch = StoredRun<SearchSpec, SearchReport>;

/** Returns the new run's id. `deckId` is null for a list that is not one of the stored decks. */
export async function startSearch(runs: Scheduler, spec: SearchSpec, deckId: string | null): Promise<string> {
  const seat = spec.settings.onTheDraw ? "draw" : "play";
  const subject = { deckId, deckName: spec.deck.name, file: spec.source.file, seat } as const;
  return runs.start(await loadKind(RUN_KINDS, "search"), spec, subject);
}
