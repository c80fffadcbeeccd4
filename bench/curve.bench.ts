import { readdirSync } from "node:fs";
import { join } from "node:path";
import { curveRun } from "../src/core/curve/curve-run.ts";
import { type CurveSpec, DEFAULT_CURVE } from "../src/core/curve/spec.ts";
import { Modeller } from "../src/service/abilities/modeller.ts";
import { overridePaths } from "../src/service/abilities/override-files.ts";
import { curveSpec } from "../src/service/curve/start.ts";
import { openHome } from "../src/service/home.ts";
import { readTextFile } from "../src/service/text-file.ts";
import { type Figure, type Measurement, poolHome, SHARED, timeCommand } from "./measurement.ts";
import { poolIndex } from "./pool.ts";

const FOLDER = join(SHARED, "data/decks/commander");
const GAMES = 1500;
const REFERENCE = { name: "the reference, with no colours, rules or real cards", value: 2600 };

const precons = (): string[] =>
  readdirSync(FOLDER)
    .sort()
    .map((file) => join(FOLDER, file));

/** As a worker plays them. The first unit compiles the deck, and is not timed. */
function gamesASecond(spec: CurveSpec): number {
  const { plan, units } = curveRun.plan(spec, []) ?? { plan: { blocks: 0 }, units: 0 };
  curveRun.runUnit(spec, plan, 0);
  const began = performance.now();
  let games = 0;
  for (let unit = 1; unit < units; unit++) games += curveRun.runUnit(spec, plan, unit).tally.games;
  return games / ((performance.now() - began) / 1000);
}

function playing(): Figure[] {
  const catalogue = poolIndex();
  const modeller = new Modeller(overridePaths(openHome(poolHome())), catalogue);
  const rates = precons()
    .filter((_, at) => at % 3 === 0)
    .map((file) => curveSpec([{ list: readTextFile(file), catalogue, modeller }], { ...DEFAULT_CURVE, games: GAMES }))
    .map(gamesASecond)
    .sort((a, b) => a - b);
  const [slowest, fastest] = [rates[0], rates[rates.length - 1]].map(Math.round);
  return [
    {
      name: "ten-turn Commander games, one core",
      value: rates[rates.length >> 1],
      unit: "/s",
      target: { atLeast: 1500 },
      baseline: REFERENCE,
      note: `the median of ${rates.length} precons, which range from ${slowest} to ${fastest}`,
    },
  ];
}

function command(): Figure[] {
  const { seconds } = timeCommand(["curve", precons()[0]], poolHome());
  return [{ name: `foretell curve on a precon, ${DEFAULT_CURVE.games} games`, value: seconds, unit: "s" }];
}

export const measurements: Measurement[] = [
  { name: "games", measure: playing },
  { name: "command", measure: command },
];
