import { expect, test } from "vitest";
import { standardSets } from "../../bench/set-coverage.ts";
import { Random } from "../../src/core/odds/sample/random.ts";
import { modelled } from "../core/rules/game.ts";
import { GAMES, soak } from "./soak.ts";

const SETS = standardSets();

test.each(["FDN", "HOB"])("the engine plays 90%% of the commons and uncommons of %s, and 75%% of its rares", (code) => {
  const { low, high } = SETS.find((set) => set.code === code);
  expect(low.played).toBeGreaterThanOrEqual(0.9);
  expect(high.played).toBeGreaterThanOrEqual(0.75);
});

test("the engine plays 80% of every Standard set", () => {
  expect(SETS.length).toBeGreaterThanOrEqual(18);
  expect(SETS.filter(({ all }) => all.played < 0.8)).toEqual([]);
});

const PRISM = modelled("Prism | | Land | | {T}: Add one mana of any color.").definition;

/** Decks of one set's cards, drawn at random, with lands that cast any of them. */
function sealedMatch(seed: number) {
  const random = new Random(seed, 0);
  const cards = SETS[(seed / 2) % SETS.length].definitions.filter(({ blank }) => !blank);
  const seat = () => ({
    library: [...Array.from({ length: 24 }, () => cards[random.below(cards.length)]), ...Array(16).fill(PRISM)],
  });
  return { seats: [seat(), seat()], seed };
}

test(`${GAMES / 20} games between random bots on each set's cards end, and keep the invariants`, () =>
  soak(0, GAMES / 10, sealedMatch));
