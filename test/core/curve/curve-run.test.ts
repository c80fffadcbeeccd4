import { expect, test } from "vitest";
import { printCurve } from "../../../src/core/curve/curve-presenter.ts";
import { atLeast, hypergeometric } from "../odds/formulas.ts";
import { ANGEL, BEAR, deckOf, expectNear, run, specOf } from "./decks.ts";

test.each([
  [{ onTheDraw: false }, 6],
  [{ onTheDraw: true }, 7],
  [{ players: 4 }, 7],
])("with lands alone, being on curve is hypergeometric: %j", (seat, seen) => {
  const report = run(specOf(deckOf(["24 Forest", `36 ${ANGEL}`]), { ...seat, agent: "naive", games: 1000, turns: 4 }));
  for (const { turn, on_curve, ahead } of report.turns) {
    expectNear(on_curve, atLeast(60, 24, seen + turn, turn), 1000);
    expect(ahead).toBe(0);
  }
  expect(report.mulligans).toBe(0);
});

test("a card is on time as often as its lands are there, given that it is", () => {
  const { cards } = run(specOf(deckOf(["16 Forest", `24 ${BEAR}`]), { agent: "naive", games: 1000, turns: 2 }));
  // Eight lands would leave no Bear.
  const none = hypergeometric(40, 16, 8, 8);
  expectNear(cards[0].on_time, (atLeast(40, 16, 8, 2) - none) / (1 - none), cards[0].games);
  expect(cards[0]).toMatchObject({ name: "Bear", qty: 24, turn: 2, colour: 0 });
  expect(cards[0].on_time + cards[0].amount).toBeCloseTo(1, 12);
});

test("a card that never has its colour is held back by that, and its delay is a floor", () => {
  const report = run(specOf(deckOf(["60 Forest"], { commanders: [ANGEL] }), { games: 5, turns: 6 }));
  expect(report.cards).toMatchObject([
    { on_time: 0, colour: 1, amount: 0, games: 5, delay: { mean: 2, never: 1 }, wait: { mean: 6, never: 1 } },
  ]);
  expect(report.turns[5].mana).toMatchObject({ mean: 6, median: 6, mode: 6, median_interval: [6, 6] });
  expect(printCurve(report)).toMatch(/Angel +5 +0% .*≥ 2\.00 .*colour.*Short of.*Angel .* 0 of \d+ \{W\} sources/s);
});

test("the default agent mulligans a hand with too few lands", () => {
  const { mulligans } = run(specOf(deckOf(["24 Forest", `36 ${ANGEL}`]), { games: 1000, turns: 1 }));
  expectNear(mulligans, 1 - atLeast(60, 24, 7, 3), 1000);
});

test("a variant gets the digits that it would have alone, and a name of its own", () => {
  const [few, many] = [18, 26].map((lands) => deckOf([`${lands} Forest`, `${60 - lands} ${BEAR}`]));
  const settings = { games: 501, turns: 2 };
  const { variants, deck } = run(specOf(few, settings, [many]));
  expect([deck, variants[0].deck]).toEqual(["Test", "Test (2)"]);
  const digits = ({ turns, cards, mulligans }) => ({ turns, cards, mulligans });
  expect(digits(variants[0])).toEqual(digits(run(specOf(many, settings))));
  expect(digits(variants[0])).not.toEqual(digits(run(specOf(many, { ...settings, seed: 1 }))));
});

test("a game goes on after either player would have lost", () => {
  const burn = "Idol | {0} | Artifact | | At the beginning of your upkeep, each player loses 50 life.";
  const { turns, notes } = run(specOf(deckOf(["60 Forest"], { commanders: [burn] }), { games: 3, turns: 4 }));
  expect(turns.map(({ on_curve }) => on_curve)).toEqual([1, 1, 1, 1]);
  expect(notes.find(({ code }) => code === "curve-lost").text).toContain("In 3 games");
});

test("tokens that multiply are stopped, and the report says so", () => {
  const swarm =
    "Swarm | {0} | Creature — Insect | 1/1 | Whenever a land you control enters, create a token that's a copy of ~.";
  const { turns, notes } = run(specOf(deckOf(["60 Forest"], { commanders: [swarm] }), { games: 1, turns: 14 }));
  expect(turns[13].on_curve).toBe(1);
  expect(notes.map(({ code }) => code)).toContain("curve-crowded");
});

test("a card that no game can measure is accounted for", () => {
  const bloom = "Bloom | | Artifact | | {T}: Add {G}.";
  const report = run(specOf(deckOf(["30 Forest", `4 ${bloom}`, `4 ${ANGEL}`]), { games: 2, turns: 2 }));
  expect(printCurve(report)).toMatch(/Angel +5 +after turn 2.*no mana cost.*- Bloom/s);
});

test("a library too small to deal from is refused", () => {
  expect(() => run(specOf(deckOf(["6 Forest"])))).toThrow("7 to 1000 cards, and Test has 6");
});
