import type { OddsReport } from "../../core/odds/report.ts";
import type { OddsSpec } from "../../core/odds/spec.ts";
import type { Scheduler } from "../runs/scheduler.ts";
import type { RunStore } from "../runs/store.ts";
import { readRun, renewedSpec, type StoredRun } from "../runs/stored-run.ts";

export type { ListedCard } from "../../core/runs/finished-run.ts";

export type StoredOddsRun = StoredRun<OddsSpec, OddsReport>;

/** Returns the new run's id. `deckId` is null for a list that is not one of the stored decks. */
export function startOdds(runs: Scheduler, spec: OddsSpec, deckId: string | null): string {
  const seat = spec.settings.onTheDraw ? "draw" : "play";
  return runs.start("odds", spec, { deckId, deckName: spec.deck.name, file: spec.source.file, seat });
}

export function readOddsRun(store: RunStore, id: string): StoredOddsRun {
  return readRun(store, id);
}

/** `rerun` for a run that is known to be of this kind, which need not wait for its engine to load. */
export function rerunOdds(runs: Scheduler, id: string): string {
  const run = runs.store.get(id);
  return startOdds(runs, renewedSpec(runs.store, run), run.deckId);
}
