import type { OddsReport, Provenance } from "../../core/odds/report.ts";
import type { OddsSettings, OddsSpec } from "../../core/odds/spec.ts";
import { VERSION } from "../installation.ts";
import type { Run } from "../runs/run.ts";
import type { Scheduler } from "../runs/scheduler.ts";
import type { RunStore } from "../runs/store.ts";

export interface ListedCard {
  readonly name: string;
  readonly qty: number;
}

/** What an Odds run was asked, without the card data that makes its spec large. */
export interface OddsSummary {
  readonly settings: OddsSettings;
  readonly source: OddsSpec["source"];
  readonly library: readonly ListedCard[];
  readonly commanders: readonly ListedCard[];
  readonly provenance: Provenance;
}

export interface StoredOddsRun {
  readonly run: Run;
  readonly spec: OddsSummary;
  /** Null until the run is done. */
  readonly report: OddsReport | null;
}

const specOf = (store: RunStore, { id }: Run): OddsSpec => JSON.parse(store.document(id, "spec") as string);

/** Returns the new run's id. `deckId` is null for a list that is not one of the stored decks. */
export function startOdds(runs: Scheduler, spec: OddsSpec, deckId: string | null): string {
  const seat = spec.settings.onTheDraw ? "draw" : "play";
  return runs.start("odds", spec, { deckId, deckName: spec.deck.name, file: spec.source.file, seat });
}

export function readOddsRun(store: RunStore, id: string): StoredOddsRun {
  const run = store.get(id);
  const { settings, source, deck, provenance } = specOf(store, run);
  const [library, commanders] = [deck.library, deck.commanders].map((cards) =>
    cards.map(({ card, qty }) => ({ name: card.name, qty })),
  );
  const report = run.status === "done" ? JSON.parse(store.document(run.id, "report") as string) : null;
  return { run, spec: { settings, source, library, commanders, provenance }, report };
}

/** Starts a new run on the same snapshot of the deck and its questions, with today's engine. Returns its id. */
export function rerunOdds(runs: Scheduler, id: string): string {
  const run = runs.store.get(id);
  const spec = specOf(runs.store, run);
  return startOdds(runs, { ...spec, provenance: { ...spec.provenance, tool_version: VERSION } }, run.deckId);
}
