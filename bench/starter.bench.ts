import { readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseDeck } from "../src/core/decks/parse.ts";
import { resolveDeck } from "../src/core/decks/resolve.ts";
import type { OddsReport } from "../src/core/odds/report.ts";
import { DEFAULT_SETTINGS } from "../src/core/odds/spec.ts";
import { starterSuite } from "../src/core/odds/starter/starter-suite.ts";
import { openIndex } from "../src/service/cards/card-index.ts";
import { openHome } from "../src/service/home.ts";
import { oddsSpec } from "../src/service/odds/spec.ts";
import { startOdds } from "../src/service/odds/stored-run.ts";
import { Service } from "../src/service/service.ts";
import { readTextFile } from "../src/service/text-file.ts";
import { workerThreads } from "../src/service/workers/threads.ts";
import {
  type Figure,
  type Measurement,
  median,
  poolHome,
  ROOT,
  SHARED,
  scratchFolder,
  timeCommand,
} from "./measurement.ts";

const TARGET = { atMost: 1 } as const;
/** The slowest of many single runs is mostly noise, so this many of the slowest decks are timed again. */
const RETIMED = 6;

interface Trial {
  readonly deck: string;
  readonly suite: string;
  readonly seconds: number;
  readonly report: OddsReport;
}

/** Writes each deck's starter suite and answers it, slowest first. A suite that is refused throws. */
function tryDecks(folder: string): Trial[] {
  const catalogue = openIndex(openHome(poolHome()));
  const suites = scratchFolder();
  const trials = readdirSync(folder).map((name) => {
    const [deck, suite] = [join(folder, name), join(suites, `${name}.toml`)];
    const resolved = resolveDeck(parseDeck(readTextFile(deck).text, deck), catalogue);
    writeFileSync(suite, starterSuite(resolved, catalogue.vocabulary));
    const { seconds, stdout } = timeCommand(["test", deck, suite], poolHome());
    return { deck, suite, seconds, report: JSON.parse(stdout) };
  });
  return trials.sort((a, b) => b.seconds - a.seconds);
}

function retimed(trial: Trial): Trial {
  return { ...trial, seconds: median(5, () => timeCommand(["test", trial.deck, trial.suite], poolHome()).seconds) };
}

/** As the app's first run: its spare worker has started, and has answered nothing yet. */
async function inService({ deck, suite }: Trial): Promise<number> {
  const service = new Service(openHome(poolHome()), workerThreads(join(ROOT, "out/main/worker.js")));
  try {
    await sleep(1000);
    const began = performance.now();
    const [list, questions] = [readTextFile(deck), readTextFile(suite)];
    const spec = oddsSpec({ list, questions, catalogue: service.cards.get(), settings: DEFAULT_SETTINGS });
    const { status } = await service.runs.ended(startOdds(service.runs, spec, null));
    if (status !== "done") throw new Error(`The starter suite of ${deck} ended as ${status}.`);
    return (performance.now() - began) / 1000;
  } finally {
    await service.close();
  }
}

async function figuresOf(kind: string, folder: string): Promise<Figure[]> {
  const trials = tryDecks(folder);
  const [slowest] = trials
    .slice(0, RETIMED)
    .map(retimed)
    .sort((a, b) => b.seconds - a.seconds);
  const served = [await inService(slowest), await inService(slowest), await inService(slowest)].sort((a, b) => a - b);
  const empty = trials.filter(({ report }) => report.queries.some(({ cards }) => cards === 0));
  const exact = trials.filter(({ report }) => report.method === "exact");
  return [
    {
      name: `starter suite, median of ${trials.length} ${kind} decks`,
      value: trials[trials.length >> 1].seconds,
      unit: "s",
      note: `${exact.length} wholly exact`,
    },
    {
      name: `starter suite, slowest ${kind} deck`,
      value: slowest.seconds,
      unit: "s",
      target: TARGET,
      fault: empty.length > 0 ? `an empty query in ${empty.map(({ deck }) => basename(deck)).join(", ")}` : undefined,
      note: basename(slowest.deck),
    },
    { name: "the same, in the app's service", value: served[1], unit: "s", target: TARGET },
  ];
}

export const measurements: Measurement[] = Object.entries({
  commander: join(SHARED, "data/decks/commander"),
  constructed: join(SHARED, "data/decks/constructed"),
  "many-coloured": join(import.meta.dirname, "decks"),
}).map(([kind, folder]) => ({ name: kind, measure: () => figuresOf(kind, folder) }));
