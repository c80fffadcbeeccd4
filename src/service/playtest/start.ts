import { createHash } from "node:crypto";
import { printProblem } from "../../core/refusal.ts";
import { loadGame } from "../../core/workshop/check.ts";
import { playtestRun } from "../../core/workshop/playtest/playtest-run.ts";
import { botsBySeat, type PlaytestSettings, type PlaytestSpec } from "../../core/workshop/playtest/spec.ts";
import { VERSION } from "../installation.ts";
import type { Scheduler } from "../runs/scheduler.ts";

export interface Playtest {
  readonly name: string;
  readonly spec: PlaytestSpec;
}

/** Refuses a game that cannot be played. */
export function playtestOf({ file, text }: PlaytestSpec["source"], settings: PlaytestSettings): Playtest {
  const { game, warnings } = loadGame(text, file);
  const spec = {
    source: { file, text },
    settings: { ...settings, bots: botsBySeat(settings, game.players) },
    warnings: warnings.map(({ line, cause }) => printProblem({ line, cause })),
    provenance: { tool_version: VERSION, definition_sha256: createHash("sha256").update(text).digest("hex") },
  };
  return { name: game.name, spec };
}

/** Returns the new run's id. */
export function startPlaytest(runs: Scheduler, { name, spec }: Playtest): string {
  return runs.start(playtestRun, spec, { deckId: null, deckName: name, file: spec.source.file, seat: "play" });
}
