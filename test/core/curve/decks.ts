import { expect } from "vitest";
import { curveRun } from "../../../src/core/curve/curve-run.ts";
import { DEFAULT_CURVE } from "../../../src/core/curve/spec.ts";
import { modelled } from "../rules/game.ts";

export const ANGEL = "Angel | {3}{W}{W} | Creature — Angel | 4/4";
export const BEAR = "Bear | {1}{G} | Creature — Bear | 2/2";
export const TAPLAND = "Thicket | | Land | | ~ enters tapped. | {T}: Add {G}.";

const listed = (lines) =>
  lines.map((line) => ({ card: modelled(line).record, qty: Number(/^\d+(?= )/.exec(line)?.[0] ?? 1), categories: [] }));

/** From lines for `modelled`, such as `38 Forest`. */
export function deckOf(library, { commanders = [], sequences = {}, name = "Test" } = {}) {
  const cards = { library: listed(library), commanders: listed(commanders), sideboard: [], excluded: [] };
  return { name, ...cards, overrides: {}, sequences, notes: [] };
}

export function specOf(deck, settings = {}, variants = []) {
  const provenance = { tool_version: "0", index_updated_at: null, deck_sha256: "" };
  return { deck, variants, settings: { ...DEFAULT_CURVE, ...settings }, provenance };
}

export function run(spec) {
  const { plan, units } = curveRun.plan(spec, []);
  const results = Array.from({ length: units }, (_, index) => curveRun.runUnit(spec, plan, index));
  return curveRun.report(spec, [curveRun.fold(spec, plan, JSON.parse(JSON.stringify(results)))]);
}

/** Four standard errors. */
export function expectNear(share, wanted, games) {
  expect(Math.abs(share - wanted)).toBeLessThanOrEqual(4 * Math.sqrt((wanted * (1 - wanted)) / games));
}
