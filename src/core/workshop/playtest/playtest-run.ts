import type { RunKind } from "../../runs/run-kind.ts";
import { parseGame } from "../definition/game-file.ts";
import { compileGame } from "../engine/compile.ts";
import type { Rules } from "../engine/rules.ts";
import { Replay, type ReplayDetail, type ReplayRequest } from "./replay.ts";
import { type PlaytestReport, reportOf } from "./report.ts";
import type { PlaytestSpec } from "./spec.ts";
import { addTallies, playGames, type Tally } from "./tally.ts";

const BLOCK = 100;
/** A worker takes about this many blocks to start and to warm up. */
const SMALL = 10;

const compiled = new WeakMap<PlaytestSpec, Rules>();
const replays = new WeakMap<PlaytestSpec, Replay>();

function rulesOf(spec: PlaytestSpec): Rules {
  const rules = compiled.get(spec) ?? compileGame(parseGame(spec.source.text, spec.source.file));
  compiled.set(spec, rules);
  return rules;
}

function replayOf(spec: PlaytestSpec, game: number): Replay {
  const last = replays.get(spec);
  const replay = last?.summary.game === game ? last : new Replay(rulesOf(spec), spec.settings, game);
  replays.set(spec, replay);
  return replay;
}

export const playtestRun: RunKind<PlaytestSpec, null, Tally, Tally, PlaytestReport, ReplayRequest, ReplayDetail> = {
  name: "playtest",
  engineVersion: 1,

  plan({ settings }, folds) {
    const units = Math.ceil(settings.games / BLOCK);
    return folds.length > 0 ? undefined : { label: "Playing games", plan: null, units, small: units <= SMALL };
  },

  runUnit: (spec, _, index) =>
    playGames(rulesOf(spec), spec.settings, index * BLOCK + 1, Math.min(spec.settings.games, (index + 1) * BLOCK)),

  fold: (_spec, _plan, results) => addTallies(results),

  report: (spec, [tally]) => reportOf(parseGame(spec.source.text, spec.source.file), spec, tally),

  verdict: () => ({ asserted: 0, failed: 0, method: "sampled" }),

  inspect(spec, _, request) {
    const replay = replayOf(spec, request.game);
    if (request.what === "summary") return replay.summary;
    return request.what === "children" ? replay.children(request.paths) : replay[request.what](request.path);
  },
};
