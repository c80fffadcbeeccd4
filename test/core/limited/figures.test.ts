import { expect, it } from "vitest";
import { spearman } from "../../../src/core/limited/correlation.ts";
import { cardFigures, tiersOf } from "../../../src/core/limited/figures.ts";
import { guesser } from "../../../src/core/limited/guess.ts";
import { callOf } from "../../../src/core/limited/report.ts";
import { trustOf } from "../../../src/core/limited/trust.ts";
import { idOf, TOY } from "./toy-set.ts";

function card(name, rate, { margin = 0.01, ...more } = {}) {
  const gih_interval = rate === null ? null : [rate - margin, rate + margin];
  const plain = { rarity: "common", colours: "R", toughness: null, guess: null, average_pick: null };
  return {
    name,
    gih_wr: rate,
    rating: 100 * ((rate ?? 0.5) - 0.5),
    gih_games: rate === null ? 0 : 1000,
    gih_interval,
    call: callOf(gih_interval, 0.5),
    ...plain,
    ...more,
  };
}

const real = (name, gih_wr, gih_games = 1000, average_pick = null) => ({ name, gih_wr, gih_games, average_pick });

it("uses a real rate from 500 games, shifted by the gap between the means", () => {
  const cards = [
    card("Fire // Ice", 0.4),
    card("Few", 0.45),
    card("Blank", null, { guess: 0.52 }),
    card("Lost", null, { guess: 0.48 }),
  ];
  const ratings = { cards: [real("fire", 0.6, 500), real("Few", 0.55, 499), real("Blank", 0.5, 500)], pairs: [] };
  expect(cardFigures({ cards, mean_gih_wr: 0.5 }, ratings)).toMatchObject([
    { source: "real", rate: expect.closeTo(0.55, 6), games: 500, call: "above" },
    { source: "simulated", rate: 0.45 },
    { source: "real", rate: expect.closeTo(0.45, 6), call: "below" },
    { source: "guess", rate: 0.48, interval: null, call: null },
  ]);
});

it("keeps a table of only the best cards above the mean, and leaves basic lands out of it", () => {
  const cards = [card("bomb", 0.6), card("good", 0.56), card("poor", 0.44), card("dud", 0.4)];
  const ratings = { cards: [real("bomb", 0.68, 9000), real("good", 0.62, 9000), real("Forest", 0.5, 9000)], pairs: [] };
  expect(cardFigures({ cards, mean_gih_wr: 0.5 }, ratings).slice(0, 2)).toMatchObject([
    { source: "real", rate: expect.closeTo(0.61, 9), call: "above" },
    { source: "real", rate: expect.closeTo(0.55, 9), call: "above" },
  ]);
});

it("keeps a card in the middle tier until its interval clears the mean", () => {
  const cards = [
    ...[card("bomb", 0.62), card("good", 0.55), card("fine", 0.515), card("lucky", 0.6, { margin: 0.12 })],
    ...[
      card("poor", 0.45),
      card("dud", 0.38),
      card("rare", 0.9, { gih_games: 99 }),
      card("plain", 0.5),
      card("dull", 0.5),
    ],
  ];
  const tiers = tiersOf(cardFigures({ cards, mean_gih_wr: 0.5 }), 0.5);
  expect(Object.values(tiers).map((tier) => tier.map((figure) => figure.card.name).join(" "))).toEqual([
    "bomb",
    "good",
    "lucky fine plain dull",
    "poor",
    "dud",
    "rare",
  ]);
});

it("guesses from rarity and size", () => {
  const rated = { "Red Bear": 0.5, "Red Boar": 0.48, "Red Giant": 0.46, "Red Nap": 0.48, "Red Dragon": 0.65 };
  const guess = guesser(Object.entries(rated).map(([name, figure]) => ({ ...TOY.cards[idOf(name)], figure })));
  const of = (name) => guess(TOY.cards[idOf(name)]);
  expect(of("Blue Nap")).toBeCloseTo(0.48, 9);
  expect(of("Gurgler")).toBeGreaterThan(of("Blue Giant"));
  expect(of("Blue Dragon")).toBeGreaterThan(0.64);
  expect(guesser([])(TOY.cards[5])).toBeNull();
});

it("ranks ties by their mean place", () => {
  expect(
    spearman([
      [1, 1],
      [2, 3],
      [2, 2],
      [3, 90],
    ]),
  ).toBeCloseTo(Math.sqrt(0.9), 12);
  expect(
    spearman([
      [1, 1],
      [1, 2],
    ]),
  ).toBeNull();
});

it("measures agreement, and a bias for toughness and against blue", () => {
  const all = Array.from({ length: 60 }, (_, at) => ({
    name: `${at}`,
    truth: 0.45 + Math.floor(at / 10) / 40,
    toughness: at % 5,
    blue: at % 2,
  }));
  const cards = all.map(({ name, truth, toughness, blue }) =>
    card(name, truth + 0.01 * toughness - 0.02 * blue, { toughness, colours: blue ? "UG" : "G", average_pick: -truth }),
  );
  const ratings = {
    cards: [...all.map(({ name, truth }) => real(name, truth, 1000, 1 / truth)), real("few", 0.9)],
    pairs: [{ pair: "WU", win_rate: 0.5 }],
  };
  const trust = trustOf(
    { cards: [...cards, card("few", 0.1, { gih_games: 99 })], pairs: [{ pair: "WU", win_rate: 0.6 }] },
    ratings,
  );
  expect(trust).toMatchObject({
    real_cards: 61,
    by_card: { over: 60 },
    by_pick: { value: expect.closeTo(1) },
    by_pair: null,
    by_rarity: null,
  });
  expect(trust.by_card.value).toBeGreaterThan(0.9);
  expect(trust.blue_bias.value).toBeCloseTo(-0.02, 9);
  expect(trust.blue_bias.interval[1]).toBeLessThan(0);
  expect(trust.toughness_bias.value).toBeCloseTo(Math.sqrt(2 / 3), 9);
});
