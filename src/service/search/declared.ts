import { DEFAULT_SETTINGS, type OddsSpec, READ_TAGS } from "../../core/odds/spec.ts";
import { Refusal } from "../../core/refusal.ts";
import type { SearchSpec } from "../../core/search/spec.ts";
import { VERSION } from "../installation.ts";
import { standardEffects } from "../odds/standard-effects.ts";
import { readOddsRun, startOdds } from "../odds/stored-run.ts";
import { specOf } from "../runs/stored-run.ts";
import type { Service } from "../service.ts";
import { sha256 } from "./spec.ts";

const RECENT_RUNS = 30;

/** The Odds run that answers a searched criteria file by its declared line: a recent one, or else a new one. */
export function declaredRun({ runs, cards }: Service, id: string): string {
  const { deckId, file, seat, ...run } = runs.store.get(id);
  const { deck, questions, source, settings, provenance } = specOf<SearchSpec>(runs.store, run);
  if (questions?.kind !== "criteria") throw new Refusal({ cause: "This run is not a search of a criteria file." });
  const { deck_sha256, properties_sha256: criteria_sha256, index_updated_at } = provenance;
  const same = runs.store.list({ kind: "odds", file, seat, limit: RECENT_RUNS }).find((other) => {
    const theirs = readOddsRun(runs.store, other.id).spec.provenance;
    return !other.outdated && theirs.deck_sha256 === deck_sha256 && theirs.criteria_sha256 === criteria_sha256;
  });
  if (same) return same.id;
  const { name, library, commanders, excluded, notes } = deck;
  const { effects, bytes } = standardEffects();
  const spec: OddsSpec = {
    deck: { name, library, commanders, excluded, notes },
    criteria: questions.file,
    source,
    standardEffects: effects,
    missingTags: READ_TAGS.filter((tag) => !cards.get().vocabulary.tags.includes(tag)),
    settings: { ...DEFAULT_SETTINGS, onTheDraw: settings.onTheDraw },
    provenance: {
      tool_version: VERSION,
      index_updated_at,
      deck_sha256,
      criteria_sha256,
      effect_library_sha256: sha256(bytes),
    },
  };
  return startOdds(runs, spec, deckId);
}
