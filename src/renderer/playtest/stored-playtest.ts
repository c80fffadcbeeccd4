import type { PlaytestReport } from "../../core/workshop/playtest/report.ts";
import type { PlaytestSpec } from "../../core/workshop/playtest/spec.ts";
import type { StoredRun } from "../../service/runs/stored-run.ts";

export type StoredPlaytest = StoredRun<PlaytestSpec, PlaytestReport>;

export function replayPath(run: string, game: number): string {
  return `/workshop/runs/${run}/games/${game}`;
}
