import { buildsRun } from "../../core/limited/builds-run.ts";
import { limitedRun } from "../../core/limited/limited-run.ts";
import type { LimitedReport } from "../../core/limited/report.ts";
import type { LimitedSet } from "../../core/limited/set.ts";
import {
  type BuildsSpec,
  FORMATS,
  type Format,
  type LimitedProvenance,
  type LimitedSettings,
  type LimitedSpec,
  subjectOf,
} from "../../core/limited/spec.ts";
import type { CardIndex } from "../cards/card-index.ts";
import { VERSION } from "../installation.ts";
import type { Scheduler } from "../runs/scheduler.ts";
import type { RunStore } from "../runs/store.ts";

export const provenanceOf = ({ updatedAt }: CardIndex): LimitedProvenance => ({
  tool_version: VERSION,
  index_updated_at: updatedAt,
});

export function limitedSpec(set: LimitedSet, settings: LimitedSettings, index: CardIndex): LimitedSpec {
  return { set, settings, provenance: provenanceOf(index) };
}

/** Returns the new run's id. */
export function startLimited(runs: Scheduler, spec: LimitedSpec): string {
  const file = subjectOf(spec.set.code, spec.settings.format);
  return runs.start(limitedRun, spec, { deckId: null, deckName: spec.set.name, file, seat: "play" });
}

export function startBuilds(runs: Scheduler, spec: BuildsSpec): string {
  const deckName = spec.lists.map(({ name }) => name).join(" or ");
  return runs.start(buildsRun, spec, {
    deckId: null,
    deckName,
    file: subjectOf(spec.set.code, spec.settings.format),
    seat: "play",
  });
}

/** What a finished run made of the cards that it played. */
export interface Learned {
  readonly run: string;
  /** By name. */
  readonly ratings: ReadonlyMap<string, number>;
  /** By colour. */
  readonly leans?: readonly number[];
}

/** From the set's latest finished run in this format, or else in the other. */
export function learnedOf(store: RunStore, code: string, format: Format): Learned | undefined {
  const run = [format, ...FORMATS]
    .flatMap((one) => store.list({ kind: limitedRun.name, file: subjectOf(code, one) }))
    .find(({ status }) => status === "done");
  if (!run) return undefined;
  const { cards, leans }: LimitedReport = JSON.parse(store.document(run.id, "report") as string);
  const played = cards.filter(({ gih_games }) => gih_games > 0);
  return { run: run.id, ratings: new Map(played.map(({ name, rating }) => [name, rating])), leans };
}
