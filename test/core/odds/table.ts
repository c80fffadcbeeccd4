import { stringify } from "smol-toml";
import { expect } from "vitest";
import { parseCriteria } from "../../../src/core/odds/criteria/parse.ts";
import { oddsRun } from "../../../src/core/odds/odds-run.ts";
import { DEFAULT_SETTINGS, type OddsSpec } from "../../../src/core/odds/spec.ts";
import { Refusal } from "../../../src/core/refusal.ts";
import { standardEffects } from "../../../src/service/odds/standard-effects.ts";
import { CARDS } from "./cards.ts";

const GAMES = 500;
const SIGMAS = 4.5;

expect.extend({
  /** A number, or each number of a list, to the digits that a report keeps. */
  toBeExactly(received, expected) {
    const [got, wanted] = [[received].flat(), [expected].flat()];
    const pass = got.length === wanted.length && got.every((value, at) => Math.abs(value - wanted[at]) < 1e-9);
    return { pass, message: () => `expected ${received} ${pass ? "not " : ""}to be ${expected}` };
  },
});

// Clauses. A range is a least count, or `{ min, max }`.
const range = (count) => (typeof count === "number" ? { min: count } : count);
const inZone =
  (zone) =>
  (query, turn, count = 1) => ({ turn, query, zone, ...range(count) });
export const [hand, library, graveyard, battlefield] = ["hand", "library", "graveyard", "battlefield"].map(inZone);
export const cast = (query, turn, count = 1) => ({ turn, cast: query, ...range(count) });
export const payable = (cost, turn) => ({ turn, can_cast: cost });
export const exactly = (count) => ({ min: count, max: count });
export const NONE = { max: 0 };
export const ANY_CARD = "t:land or -t:land";

/** From a list such as `10 Island, Lantern, *Rashmi`. Part of a name will do, and a star marks a commander. */
function deckOf(list) {
  const lines = list.split(", ").map((line) => {
    const [, star, qty = 1, name] = line.match(/^(\*)?(?:(\d+) )?(.+)$/);
    const found = CARDS.filter((card) => card.name.includes(name));
    const card = found.find((one) => one.name === name) ?? (found.length === 1 ? found[0] : undefined);
    if (!card) throw new Error(`${name} names ${found.length} test cards.`);
    return { star, card, qty: Number(qty), categories: [] };
  });
  const [commanders, library] = [lines.filter(({ star }) => star), lines.filter(({ star }) => !star)];
  return { name: "Test", library, commanders, excluded: [], notes: [] };
}

/** A criteria file is its text, or its tables. There a priority such as `casting` can be just its list. */
function textOf(file) {
  if (typeof file === "string") return file;
  const lists = ["casting", "land_drop", "discard", "dredge"].filter((key) => file[key]);
  return stringify({ ...file, ...Object.fromEntries(lists.map((key) => [key, { prefer: file[key] }])) });
}

export function specOf(list, file, settings = {}): OddsSpec {
  const text = textOf(file);
  return {
    deck: deckOf(list),
    criteria: parseCriteria(text, "test.toml"),
    source: { file: "test.toml", text },
    standardEffects: standardEffects().effects,
    missingTags: [],
    settings: { ...DEFAULT_SETTINGS, trials: GAMES, ...settings },
    provenance: {
      tool_version: "0",
      index_updated_at: null,
      deck_sha256: "deck",
      criteria_sha256: "criteria",
      effect_library_sha256: "effects",
    },
  };
}

/** Runs every stage in this process, through JSON as a stored run would go. */
export function run(spec: OddsSpec) {
  const stored = (value) => JSON.parse(JSON.stringify(value));
  const folds = [];
  for (let stage = oddsRun.plan(spec, folds); stage; stage = oddsRun.plan(spec, folds)) {
    const plan = stored(stage.plan);
    const results = Array.from({ length: stage.units }, (_, unit) => stored(oddsRun.runUnit(spec, plan, unit)));
    folds.push(stored(oddsRun.fold(spec, plan, results)));
  }
  return { report: stored(oddsRun.report(spec, folds)), inspect: (request) => oddsRun.inspect(spec, folds, request) };
}

export function expectWithinError(sampled, exact, games = GAMES) {
  const certain = exact === 0 || exact === 1;
  const reach = certain ? 0 : SIGMAS * Math.sqrt((exact * (1 - exact)) / games) + 2 / games;
  expect(Math.abs(sampled - exact), `sampled ${sampled}, exact ${exact}`).toBeLessThanOrEqual(reach);
}

/** The exact report, once the sampler has been held to each of its figures. */
export function answer(list, file, settings = {}) {
  const { report } = run(specOf(list, file, { ...settings, method: "exact" }));
  const dealt = run(specOf(list, file, { ...settings, method: "simulate" })).report;
  report.criteria.forEach(({ probability, keep_seven }, at) => {
    expectWithinError(dealt.criteria[at].probability, probability);
    if (keep_seven !== undefined) expectWithinError(dealt.criteria[at].keep_seven, keep_seven);
  });
  report.expectations.forEach(({ distribution }, at) => {
    const seen = dealt.expectations[at].distribution;
    for (let count = 0; count < Math.max(seen.length, distribution.length); count++) {
      expectWithinError(seen[count] ?? 0, distribution[count] ?? 0);
    }
  });
  return report;
}

/** A deck and a file's declarations, to put questions to. */
export function table(list, declared = {}, settings = {}) {
  const asking = (clauses) => ({ ...declared, criterion: [{ name: "asked", require: clauses }] });
  const report = (...clauses) => answer(list, asking(clauses), settings);
  const chance = (...clauses) => report(...clauses).criteria[0].probability;
  const counted = ({ min: _min, max: _max, ...count }) =>
    answer(list, { ...declared, expect: [{ name: "asked", ...count }] }, settings).expectations[0];
  return {
    report,
    chance,
    /** The chance of a clause in only the games where these hold. */
    given:
      (...known) =>
      (...clauses) =>
        chance(...known, ...clauses) / chance(...known),
    /** These two take a clause for what it counts, whatever its range. */
    counts: (clause) => counted(clause).distribution,
    mean: (clause) => counted(clause).mean,
    /** The text and items of the notes with this code, or nothing. */
    note: (code, ...clauses) =>
      report(...clauses)
        .notes.filter((note) => note.code === code)
        .flatMap(({ text, items = [] }) => [text, ...items])
        .join("\n") || undefined,
    /** The message, which must be the same from both engines. */
    refusal(...clauses) {
      const [exact, sampled] = ["exact", "simulate"].map((method) =>
        refusalOf(() => run(specOf(list, asking(clauses), { ...settings, method }))),
      );
      expect(sampled).toBe(exact);
      return exact;
    },
  };
}

export function refusalOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  throw new Error("It was answered, not refused.");
}
