import { limitedRun } from "../../core/limited/limited-run.ts";
import type { LimitedSet } from "../../core/limited/set.ts";
import type { LimitedSettings, LimitedSpec } from "../../core/limited/spec.ts";
import type { CardIndex } from "../cards/card-index.ts";
import { VERSION } from "../installation.ts";
import type { Scheduler } from "../runs/scheduler.ts";

export function limitedSpec(set: LimitedSet, settings: LimitedSettings, { updatedAt }: CardIndex): LimitedSpec {
  return { set, settings, provenance: { tool_version: VERSION, index_updated_at: updatedAt } };
}

/** Returns the new run's id. Its `file` is the set's code and its format, by which the set's screen finds it. */
export function startLimited(runs: Scheduler, spec: LimitedSpec): string {
  const { set, settings } = spec;
  return runs.start(limitedRun, spec, {
    deckId: null,
    deckName: set.name,
    file: `${set.code} ${settings.format}`,
    seat: "play",
  });
}
