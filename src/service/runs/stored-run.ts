import type { ResolvedDeck } from "../../core/decks/resolved-deck.ts";
import type { ListedCard } from "../../core/runs/finished-run.ts";
import { VERSION } from "../installation.ts";
import { RUN_KINDS } from "./kinds.ts";
import { loadKind, type Run } from "./run.ts";
import type { Scheduler } from "./scheduler.ts";
import type { RunStore } from "./store.ts";

/** The parts of a spec that mean the same in every kind of run that has them. */
export interface SpecParts {
  readonly deck?: Pick<ResolvedDeck, "library" | "commanders">;
  readonly settings?: unknown;
  readonly source?: unknown;
  readonly provenance?: object;
}

/** What a run was asked, without the card data that makes its spec large. */
export interface Summary<Spec extends SpecParts = SpecParts> {
  readonly settings: Spec["settings"];
  readonly source: Spec["source"];
  readonly provenance: Spec["provenance"];
  readonly library: readonly ListedCard[];
  readonly commanders: readonly ListedCard[];
}

export interface StoredRun<Spec extends SpecParts = SpecParts, Report = unknown> {
  readonly run: Run;
  readonly spec: Summary<Spec>;
  /** Null until the run is done. */
  readonly report: Report | null;
}

export function specOf<Spec extends SpecParts>(store: RunStore, { id }: Pick<Run, "id">): Spec {
  return JSON.parse(store.document(id, "spec") as string);
}

export function readRun<Spec extends SpecParts, Report>(store: RunStore, id: string): StoredRun<Spec, Report> {
  const run = store.get(id);
  const { settings, source, deck, provenance } = specOf<Spec>(store, run);
  const [library, commanders] = [deck?.library ?? [], deck?.commanders ?? []].map((cards) =>
    cards.map(({ card, qty }) => ({ name: card.name, qty })),
  );
  const report = run.status === "done" ? JSON.parse(store.document(run.id, "report") as string) : null;
  return { run, spec: { settings, source, library, commanders, provenance }, report };
}

/** A run's spec, as this version of Foretell would have made it. */
export function renewedSpec<Spec extends SpecParts>(store: RunStore, run: Run): Spec {
  const spec = specOf<Spec>(store, run);
  return { ...spec, provenance: spec.provenance && { ...spec.provenance, tool_version: VERSION } };
}

/** Starts a new run on the same snapshot of the deck and its questions, with today's engine. Returns its id. */
export async function rerun(runs: Scheduler, id: string): Promise<string> {
  const run = runs.store.get(id);
  const spec = renewedSpec(runs.store, run);
  return runs.start(await loadKind(RUN_KINDS, run.kind), spec, run);
}
