import fc from "fast-check";
import { expect, test } from "vitest";
import { walkPaths } from "../../../bench/path-walker.ts";
import { answerClass, classesOf } from "../../../src/core/odds/classes.ts";
import { compile } from "../../../src/core/odds/model/compile.ts";
import { LibraryRunsOut } from "../../../src/core/odds/model/model.ts";
import { ObjectiveTooWide, optimise } from "../../../src/core/odds/mulligan/optimise.ts";
import { Random } from "../../../src/core/odds/sample/random.ts";
import { Sampler } from "../../../src/core/odds/sample/sampler.ts";
import { openersOf } from "../../../src/core/odds/stages.ts";
import { Refusal } from "../../../src/core/refusal.ts";
import { games, gamesReturningLands, specOf } from "./games.ts";

// To search harder: FUZZ_SEED=2 FUZZ_RUNS=5000 npm test -- engines
const seed = Number(process.env.FUZZ_SEED ?? 1);
const numRuns = Number(process.env.FUZZ_RUNS ?? 50);
const [STATES, PATHS, GAMES] = [4000, 100_000, 3000];

const answersIn = (...lists) => [...Array(Math.max(...lists.map((list) => list.length))).keys()];

/** Returns how many uncertain answers the walker had time to confirm. */
function holdTogether(spec): number {
  const { model } = compile(spec);
  const optimum = model.mulligan?.objective && optimise(model, model.mulligan, STATES * 5);
  const openers = openersOf(model, optimum);
  const dealt = new Sampler(model, model.questions, optimum, new Random(seed, 0)).tally(GAMES).answers;
  let confirmed = 0;
  for (const indices of classesOf(model, model.questions)) {
    const questions = indices.map((index) => model.questions[index]);
    const { answers } = answerClass(model, questions, openers, STATES, false);
    const walked = walkPaths(model, questions, openers, PATHS);
    answers.forEach((answer, at) => {
      if (!answer) return;
      const { chances } = answer;
      const about = `${questions[at].name} of\n${spec.source.text}`;
      expect(
        chances.reduce((a, b) => a + b),
        about,
      ).toBeCloseTo(1, 10);
      if (optimum && indices[at] === 0) expect(chances[1] ?? 0, `optimised ${about}`).toBeCloseTo(optimum.scores[0], 9);
      for (const value of answersIn(chances, dealt[indices[at]])) {
        const exact = Math.min(1, chances[value] ?? 0);
        const reach = exact === 0 ? 0 : 5 * Math.sqrt((exact * (1 - exact)) / GAMES) + 4 / GAMES;
        const gap = Math.abs((dealt[indices[at]][value] ?? 0) / GAMES - exact);
        expect(gap, `sampled ${about}`).toBeLessThanOrEqual(reach);
      }
      if (!walked) return;
      for (const value of answersIn(chances, walked.totals[at])) {
        expect(chances[value] ?? 0, `walked ${about}`).toBeCloseTo(walked.totals[at][value] ?? 0, 10);
      }
      confirmed += +(Math.max(...chances) < 0.999);
    });
  }
  return confirmed;
}

test.each([
  ["lands, rocks and plain spells", games(false)],
  ["effects", games(true)],
  ["lands returned to the battlefield", gamesReturningLands()],
])("the exact engine, the sampler and the path walker agree on %s", { timeout: numRuns * 1000 }, (_, generated) => {
  let confirmed = 0;
  const agree = fc.property(generated, (game) => {
    try {
      confirmed += holdTogether(specOf(game));
    } catch (error) {
      fc.pre(![Refusal, LibraryRunsOut, ObjectiveTooWide].some((kind) => error instanceof kind));
      throw error;
    }
  });
  fc.assert(agree, { seed, numRuns, unbiased: true });
  expect(confirmed).toBeGreaterThan(numRuns / 3);
});

test("two Sagas that must be played late still crowd a land that arrived after them", () => {
  const game = {
    lands: [
      { qty: 2, produces: "U", kind: "saga" },
      { qty: 2, produces: "G", kind: "plain" },
    ],
    spells: [
      {
        qty: 1,
        cost: "{U}{G}",
        type: "Sorcery",
        dredge: 2,
        effect: { on: "cast", fetch: ["t:land"], to: "hand", up_to: 2 },
      },
    ],
    onTheDraw: true,
    line: ["name:S0"],
    criteria: [{ require: [{ turn: 4, can_cast: "{U}{G}" }] }],
  };
  expect(holdTogether(specOf(game))).toBe(1);
});
