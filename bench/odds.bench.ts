import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { answerClass, STATE_BUDGET } from "../src/core/odds/classes.ts";
import { compile } from "../src/core/odds/model/compile.ts";
import { firstSeven } from "../src/core/odds/mulligan/openers.ts";
import type { OddsReport } from "../src/core/odds/report.ts";
import { DEFAULT_SETTINGS } from "../src/core/odds/spec.ts";
import { openIndex } from "../src/service/cards/card-index.ts";
import { openHome } from "../src/service/home.ts";
import { oddsSpec } from "../src/service/odds/spec.ts";
import { readTextFile } from "../src/service/text-file.ts";
import { type Figure, type Measurement, median, poolHome, ROOT, SHARED, timeCommand } from "./measurement.ts";
import { walkPaths } from "./path-walker.ts";

interface Case {
  readonly id: string;
  readonly deck: string;
  readonly criteria: string;
  readonly draw: boolean;
  readonly peer: { readonly method: string; readonly seconds?: number };
}

interface Target {
  /** The start of the ids that it holds for. */
  readonly cases: string;
  readonly seconds: number;
  readonly exact: boolean;
  readonly flags?: readonly string[];
}

const TARGETS: readonly Target[] = [
  { cases: "too-wide", seconds: 1, exact: true },
  ...[
    "lantern-route-b",
    "lantern-route-seeker",
    "lantern-route-tutors",
    "loam-access",
    "loam-thinning",
    "loam-analyst",
  ].map((cases) => ({ cases, seconds: 1.5, exact: true })),
  { cases: "loam-commander", seconds: 1.5, exact: false },
  { cases: "loam-commander", seconds: 30, exact: true, flags: ["--exact"] },
  { cases: "lantern-route-map", seconds: 3, exact: false },
  { cases: "lantern-north-star", seconds: 9, exact: false },
  { cases: "loam-north-star", seconds: 9, exact: false },
];

/** The reference deals this many games, so as many give the same standard error. */
const REFERENCE_TRIALS = 200_000;
const LEAST_PATHS = 30_000_000;
const FOLDER = join(SHARED, "conformance");

function casesFrom(start: string): Case[] {
  const cases: Case[] = JSON.parse(readFileSync(join(FOLDER, "cases.json"), "utf8"));
  return cases
    .filter(({ id }) => id === start || id.startsWith(`${start}-`))
    .filter(({ peer }) => peer.method !== "refused");
}

function timeCase({ deck, criteria, draw }: Case, flags: readonly string[]): { seconds: number; report: OddsReport } {
  const args = ["test", join(FOLDER, deck), join(FOLDER, criteria), ...(draw ? ["--draw"] : []), ...flags];
  const runs = Array.from({ length: 3 }, () => timeCommand(args, poolHome())).sort((a, b) => a.seconds - b.seconds);
  return { seconds: runs[1].seconds, report: JSON.parse(runs[1].stdout) };
}

function againstTarget({ cases, seconds: atMost, exact, flags = [] }: Target): Figure[] {
  return casesFrom(cases).map((one) => {
    const { seconds, report } = timeCase(one, flags);
    const tooRough = report.method !== "exact" && (exact || (report.trials ?? 0) < REFERENCE_TRIALS);
    return {
      name: [one.id, ...flags].join(" "),
      value: seconds,
      unit: "s",
      target: { atMost },
      baseline: one.peer.seconds ? { name: "the reference, as published", value: one.peer.seconds } : undefined,
      fault: tooRough ? "not as precise as it must be" : undefined,
      note: report.method,
    };
  });
}

function timed<T>(work: () => T): { seconds: number; result: T } {
  const began = performance.now();
  const result = work();
  return { seconds: (performance.now() - began) / 1000, result };
}

function modelOf({ deck, criteria, draw }: Case): ReturnType<typeof compile>["model"] {
  const [list, questions] = [deck, criteria].map((file) => readTextFile(join(FOLDER, file), 1 << 20));
  const catalogue = openIndex(openHome(poolHome()));
  return compile(oddsSpec({ list, questions, catalogue, settings: { ...DEFAULT_SETTINGS, onTheDraw: draw } })).model;
}

function againstWalker(): Figure[] {
  const model = modelOf(casesFrom("lantern-route-tutors-draw")[0]);
  const questions = model.questions.slice(0, 1);
  const merge = () => answerClass(model, questions, firstSeven(model), STATE_BUDGET.auto, false);
  // Merging goes first, so it is the one that pays for compiling the rules they share.
  const merged = timed(merge);
  const walked = timed(() => walkPaths(model, questions, firstSeven(model)));
  const { paths = 0, totals = [] } = walked.result ?? {};
  const agrees = Math.abs(totals[0][1] - (merged.result.answers[0]?.chances[1] ?? Number.NaN)) < 1e-9;
  return [
    { name: "walk every path", value: walked.seconds, unit: "s", note: `${paths.toLocaleString("en")} paths` },
    { name: "merge states", value: merged.seconds, unit: "s", note: `${merged.result.states} states at once` },
    {
      name: "merging against walking",
      value: walked.seconds / merged.seconds,
      unit: "×",
      target: { atLeast: 50 },
      fault: !agrees ? "the answers differ" : paths < LEAST_PATHS ? "too few paths" : undefined,
    },
  ];
}

/** Every question of these is too wide, so all that `--simulate` saves is finding that out. */
function givingUp(): Figure[] {
  return ["lantern-rocks-draw", "loam-north-star-draw"].flatMap(casesFrom).map((one) => ({
    name: `${one.id}, found too wide`,
    value: timeCase(one, []).seconds,
    unit: "s",
    baseline: { name: "--simulate", value: timeCase(one, ["--simulate"]).seconds },
  }));
}

function samplePlans(): Figure[] {
  return readdirSync(join(ROOT, "decks")).map((name) => {
    const files = ["deck.deck.toml", "plan.criteria.toml"].map((file) => join(ROOT, "decks", name, file));
    const seconds = (...flags: string[]): number =>
      median(3, () => timeCommand(["test", ...files, ...flags], poolHome()).seconds);
    const baseline = { name: "--simulate", value: seconds("--simulate") };
    return { name: `the plan of ${name}`, value: seconds(), unit: "s", baseline };
  });
}

/** This one fills the largest budget before it is given up. */
function memory(): Figure[] {
  const model = modelOf(casesFrom("lantern-rocks-play")[0]);
  const { answers, states } = answerClass(model, model.questions, firstSeven(model), STATE_BUDGET.exact, false);
  return [
    {
      name: "peak memory at the --exact budget",
      value: process.resourceUsage().maxRSS / 1024,
      unit: "MB",
      target: { atMost: 1000 },
      fault: answers.includes(null) && states > STATE_BUDGET.auto ? undefined : "the budget was not filled",
    },
  ];
}

export const measurements: Measurement[] = [
  ...TARGETS.map((target) => ({ name: target.cases, measure: () => againstTarget(target) })),
  { name: "walker", measure: againstWalker },
  { name: "giving up", measure: givingUp },
  { name: "sample plans", measure: samplePlans },
  { name: "memory", measure: memory },
];
