import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Exploration } from "../src/core/search/exploration.ts";
import { explore, PASS_STATES } from "../src/core/search/passes.ts";
import type { SearchReport } from "../src/core/search/report.ts";
import { Scenario } from "../src/core/search/scenario.ts";
import { DEFAULT_SEARCH, type Order, type SearchSpec } from "../src/core/search/spec.ts";
import type { Spot, Tree } from "../src/core/search/tree.ts";
import { Modeller } from "../src/service/abilities/modeller.ts";
import { overridePaths } from "../src/service/abilities/override-files.ts";
import { openHome } from "../src/service/home.ts";
import { searchSpec } from "../src/service/search/spec.ts";
import { readTextFile } from "../src/service/text-file.ts";
import { type Figure, type Measurement, poolHome, ROOT, runNode, SHARED, scratchFolder } from "./measurement.ts";
import { poolIndex } from "./pool.ts";

interface Case {
  readonly name: string;
  readonly deck: string;
  readonly properties: string;
}

const SCRATCH = scratchFolder();

const sample = (name: string, file: string): Case => ({
  name,
  deck: join(ROOT, "decks", name, "deck.deck.toml"),
  properties: join(ROOT, "decks", name, `${file}.properties.toml`),
});

function tournament(name: string, turn: number, clauses: string): Case {
  const properties = join(SCRATCH, `${name}.properties.toml`);
  writeFileSync(properties, `[[property]]\nname = "plan"\nby = { turn = ${turn} }\nrequire = [${clauses}]\n`);
  return { name, deck: join(SHARED, "data/decks/constructed", `${name}.txt`), properties };
}

/** The quickest first. */
const CASES: readonly Case[] = [
  sample("red-burn", "race"),
  tournament("pauper-02", 3, '{ stat = "opponent_life", max = 6 }'),
  sample("simic-landfall", "commander"),
  sample("ritual-storm", "go-off"),
  tournament("modern-07", 3, '{ stat = "spells_this_turn", min = 7 }'),
  tournament("legacy-03", 2, '{ zone = "battlefield", query = "mv>=7", min = 1 }'),
  tournament(
    "modern-06",
    3,
    `{ cast = '!"Living End"', min = 1 }, { zone = "battlefield", query = "t:creature mv>=4", min = 2 }`,
  ),
  tournament("modern-02", 3, '{ stat = "mana_available", min = 7 }'),
];

/** The median is the worse of the two middle decks, so it is no worse than the slowest of any this many. */
const MAJORITY = (CASES.length >> 1) + 1;

/** A search that takes longer is stopped. */
const PATIENCE_S = { hindsight: 40, fair: 130 };
const middleOf = <T>(sorted: readonly T[]): T => sorted[sorted.length >> 1];

function specOf({ deck, properties }: Case): SearchSpec {
  const [catalogue, home] = [poolIndex(), openHome(poolHome())];
  const modeller = new Modeller(overridePaths(home), catalogue);
  return searchSpec({
    list: readTextFile(deck),
    questions: readTextFile(properties),
    catalogue,
    modeller,
    settings: DEFAULT_SEARCH,
  });
}

/** Searches games for about this many states, and gives the rate. */
function rateOver(scenario: Scenario, states: number): number {
  const began = performance.now();
  let made = 0;
  for (let game = 0; made < states; game++) made += explore(scenario, { game, states: 30_000, ms: 0 })[0].states;
  return (1000 * made) / (performance.now() - began);
}

function speed(): Figure[] {
  const rates = CASES.map((one) => {
    const scenario = new Scenario(specOf(one));
    rateOver(scenario, 40_000);
    return { name: `states on one core, ${one.name}`, value: rateOver(scenario, 100_000), unit: "/s" };
  });
  const { value } = middleOf(rates.toSorted((a, b) => b.value - a.value));
  const baseline = { name: "a one-deck JavaScript solver", value: 29_000 };
  return [
    ...rates,
    { name: "states on one core, median deck", value, unit: "/s", target: { atLeast: 50_000 }, baseline },
  ];
}

/** The plain search would otherwise tap every land in every order, which no goldfish search does. */
function withoutFloating(tree: Tree): (spot: Spot) => Spot {
  const child = tree.child.bind(tree);
  const settled = (first: Spot): Spot => {
    let spot = first;
    for (;;) {
      spot.choices = spot.choices.filter(({ kind }) => kind !== "float");
      if (spot.choices.length !== 1) return spot;
      spot = child(spot, 0);
    }
  };
  tree.child = (parent, index) => settled(child(parent, index));
  return settled;
}

/** On the first three games that no line wins and that are small, since only those make both searches see everything. */
function thrift(): Figure[] {
  const enough = 20;
  const ratios = CASES.map((one): Figure => {
    const [usual, plain] = [new Scenario(specOf(one)), new Scenario(specOf(one), "plain")];
    const settled = withoutFloating(plain.tree);
    const total = { usual: 0, plain: 0, games: 0, unfinished: 0 };
    for (let game = 0; game < 100 && total.games < 3; game++) {
      const search = new Exploration(usual.tree, usual.tree.root(usual.setup(game)), { order: "best", wants: "joint" });
      if (search.run({ states: 2500 }) || search.joint || search.states < 200) continue;
      const other = new Exploration(plain.tree, settled(plain.tree.root(plain.setup(game))), {
        order: "depth",
        wants: "joint",
      });
      total.unfinished += other.run({ states: enough * search.states }) ? 1 : 0;
      if (other.joint) throw new Error(`Only the plain search wins game ${game} of ${one.name}.`);
      [total.usual, total.plain, total.games] = [
        total.usual + search.states,
        total.plain + other.states,
        total.games + 1,
      ];
    }
    const note = `${total.unfinished} of ${total.games} plain searches were stopped at ${enough} times`;
    return { name: `fewer states than plain, ${one.name}`, value: total.plain / total.usual, unit: "×", note };
  });
  const { value } = middleOf(ratios.toSorted((a, b) => b.value - a.value));
  return [...ratios, { name: "fewer states than plain, median deck", value, unit: "×", target: { atLeast: 10 } }];
}

/** With the card pool, and no stored run that a search could take its games from. */
function emptyHome(): string {
  const home = mkdtempSync(join(SCRATCH, "home-"));
  cpSync(join(poolHome(), "cards.sqlite"), join(home, "cards.sqlite"));
  return home;
}

const commandFor = ({ deck, properties }: Case): string[] => [
  join(ROOT, "bin/foretell.js"),
  "search",
  deck,
  properties,
];

function timeSearch(one: Case, flags: readonly string[], patience: number): { seconds: number; report?: SearchReport } {
  const options = {
    env: { ...process.env, FORETELL_HOME: emptyHome() },
    encoding: "utf8",
    timeout: patience * 1000,
    killSignal: "SIGKILL",
  } as const;
  const began = performance.now();
  const { stdout, stderr, signal } = spawnSync(process.execPath, [...commandFor(one), ...flags], options);
  if (!signal && !stdout) throw new Error(`${basename(one.properties)} was refused:\n${stderr}`);
  return { seconds: (performance.now() - began) / 1000, report: signal ? undefined : JSON.parse(stdout) };
}

const noteOn = (report: SearchReport | undefined): string =>
  report ? `rate ${report.rate}, ${report.timed_out} cut short, ${report.states} states` : "stopped";

function timeHundreds(cases: readonly Case[]): (Figure & { one: Case; report?: SearchReport })[] {
  return cases.map((one) => {
    const { seconds, report } = timeSearch(one, [], PATIENCE_S.hindsight);
    return { one, report, name: `100 games, ${one.name}`, value: seconds, unit: "s", note: noteOn(report) };
  });
}

function hundredGames(): Figure[] {
  const timed = timeHundreds(CASES.slice(0, MAJORITY));
  const [{ one, value: seconds, report }] = timed.toSorted((a, b) => b.value - a.value);
  const fair = timeSearch(one, ["--fair"], PATIENCE_S.fair);
  const isFit = report && report.timed_out <= 2 && report.rate >= 0.2 && report.rate_max <= 0.8;
  return [
    ...timed,
    {
      name: `100 games, median deck (${one.name})`,
      value: seconds,
      unit: "s",
      target: { atMost: 30 },
      fault: isFit ? undefined : noteOn(report),
    },
    {
      name: "the same with the fair rate",
      value: fair.seconds,
      unit: "s",
      target: { atMost: 120 },
      note: fair.report ? `fair ${fair.report.fair_rate}, hindsight ${fair.report.rate}` : "stopped",
    },
  ];
}

/** One game that nothing settles keeps one worker busy, and the peak is the whole process's. */
function memory(order: Order): Figure {
  const never = { ...tournament("never", 9, '{ stat = "life", min = 999 }'), deck: CASES[2].deck };
  const flags = ["--games", "1", "--max-states", `${PASS_STATES}`, "--order", order];
  const { megabytes, stdout } = runNode([...commandFor(never), ...flags], emptyHome());
  const name = `peak memory of a full pass, ${order} first`;
  return { name, value: megabytes, unit: "MB", target: { atMost: 1000 }, note: noteOn(JSON.parse(stdout)) };
}

export const measurements: Measurement[] = [
  { name: "memory", measure: () => [memory("best"), memory("depth"), memory("breadth")] },
  { name: "speed", measure: speed },
  { name: "thrift", measure: thrift },
  { name: "hundred", measure: hundredGames },
  { name: "slowest", measure: () => timeHundreds(CASES.slice(MAJORITY)) },
];
