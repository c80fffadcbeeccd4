import fc from "fast-check";
import { expect, test } from "vitest";
import { classKey } from "../../../src/core/odds/class-key.ts";
import { answerClass } from "../../../src/core/odds/classes.ts";
import { compile } from "../../../src/core/odds/model/compile.ts";
import { LibraryRunsOut } from "../../../src/core/odds/model/model.ts";
import { openersOf } from "../../../src/core/odds/stages.ts";
import { unlessRefused } from "../../../src/core/refusal.ts";
import { alikeCards } from "../../../src/core/what-if/swaps.ts";
import { games, specOf } from "../odds/games.ts";

// What-if skips work in two ways. Each must give just what doing the work would have.

const runs = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 25) };

/** The deck less one copy of each card in turn, in the opposite order every other time. */
function cuts(spec, reorders) {
  return spec.deck.library.flatMap((cut, at) => {
    const library = spec.deck.library
      .map((line) => (line === cut ? { ...line, qty: line.qty - 1 } : line))
      .filter(({ qty }) => qty > 0);
    const deck = { ...spec.deck, library: reorders && at % 2 ? library.toReversed() : library };
    const model = unlessRefused(() => compile({ ...spec, deck }).model);
    return model && !model.mulligan?.objective ? { name: cut.card.name, model } : [];
  });
}

/** Returns whether an uncertain answer was compared. */
function agrees(seen, key, model, question) {
  try {
    const chances = answerClass(model, [question], openersOf(model), 2000, false).answers[0]?.chances;
    const known = seen.get(key);
    if (!chances || !known) return void seen.set(key, known ?? chances);
    for (const [value, chance] of chances.entries()) expect(chance).toBeCloseTo(known[value] ?? 0, 11);
    return Math.max(...chances) < 0.999;
  } catch (error) {
    if (!(error instanceof LibraryRunsOut)) throw error;
  }
}

function countCompared(arbitrary, compare) {
  let compared = 0;
  const check = (game) => {
    const spec = unlessRefused(() => specOf(game));
    if (spec && unlessRefused(() => compile(spec))) compared += compare(spec).filter(Boolean).length;
  };
  fc.assert(fc.property(arbitrary, check), runs);
  return compared;
}

test("classes with one key have the same answers", () => {
  const seen = new Map();
  const compare = (spec) =>
    [spec, { ...spec, criteria: { ...spec.criteria, casting: undefined, land_drop: undefined } }]
      .flatMap((one) => cuts(one, true))
      .flatMap(({ model }) =>
        model.questions.map((question) => {
          const key = classKey(model, [question]);
          return key && agrees(seen, key, model, question);
        }),
      );
  expect(countCompared(games(false), compare)).toBeGreaterThan(40);
});

test("cutting any one of a set of alike cards gives the same answers", () => {
  const compare = (spec) => {
    const [seen, sets] = [new Map(), alikeCards(compile(spec).model, "any").filter((names) => names.length > 1)];
    return cuts(spec, false).flatMap(({ name, model }) => {
      const set = sets.findIndex((names) => names.includes(name));
      return set < 0 ? [] : model.questions.map((question, at) => agrees(seen, `${set} ${at}`, model, question));
    });
  };
  expect(countCompared(fc.oneof(games(false), games(true)), compare)).toBeGreaterThan(3);
});
