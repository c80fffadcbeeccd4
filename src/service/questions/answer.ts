import type { OddsSettings } from "../../core/odds/spec.ts";
import { startOdds } from "../odds/stored-run.ts";
import type { Service } from "../service.ts";
import { type Draft, draftSpec } from "./draft.ts";

/** Far enough back to find the run again after an undo, or after trying another seed. */
const RECENT_RUNS = 10;

export interface Answer {
  readonly runId: string;
  readonly reused: boolean;
}

/** The run that answers a text: a recent one of the very same spec, or else a new one. */
export function answerDraft(service: Service, draft: Draft, settings: OddsSettings): Answer {
  const { runs } = service;
  const { deckId, file } = draft;
  const spec = draftSpec(service, draft, settings);
  const json = JSON.stringify(spec);
  const same = runs.store
    .list({ deckId, file, seat: settings.onTheDraw ? "draw" : "play", limit: RECENT_RUNS })
    .find(({ id, outdated }) => !outdated && runs.store.document(id, "spec") === json);
  return same ? { runId: same.id, reused: true } : { runId: startOdds(runs, spec, deckId), reused: false };
}
