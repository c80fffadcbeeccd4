import { expect, it } from "vitest";
import { Drafter, draft, tasteOf } from "../../../src/core/limited/draft.ts";
import { dealPod, gamesOfPod, pairingOf } from "../../../src/core/limited/pod.ts";
import { Random } from "../../../src/core/odds/sample/random.ts";
import { compiledToy, idOf, nameOf, TOY } from "./toy-set.ts";

function bot(values = {}, lean = [0, 0, 0, 0, 0]) {
  const drafter = new Drafter(compiledToy().shapes, {
    values: TOY.cards.map(({ card }) => values[card.name] ?? 0),
    lean,
  });
  return (...pack) => nameOf(drafter.pick(pack.map(idOf)));
}

it("passes left, right and left", () => {
  let opened = 0;
  const boosters = { open: () => Array(3).fill(opened++) };
  const seats = Array.from({ length: 4 }, () => {
    const pool = [];
    return { pool, pick: (pack) => pool.push(pack.pop()) };
  });
  const { pools, packSize } = draft(seats, boosters, undefined);
  expect(packSize).toBe(3);
  expect(pools[1]).toEqual([1, 0, 3, 5, 6, 7, 9, 8, 11]);
});

it("takes the best card first, and its own colours more as the draft goes on", () => {
  const pick = bot({ "Blue Bear": 2, "Red Dragon": 8, "Green Dragon": 8 });
  expect(pick("Red Bear", "Blue Bear")).toBe("Blue Bear");
  pick("Red Dragon");
  expect(pick("Red Bear", "Blue Bear")).toBe("Blue Bear");
  for (let count = 0; count < 8; count++) [pick("Red Dragon"), pick("Green Dragon")];
  expect(pick("Blue Bear", "Red Bear")).toBe("Red Bear");
  expect(pick("WU Gate", "RG Gate")).toBe("RG Gate");
});

it("lets a lean settle a close pick", () => {
  expect(bot({ "Blue Bear": 0.5 }, [0, 0, 0, 1, 0])("Blue Bear", "Red Bear")).toBe("Red Bear");
});

it("takes basics and unsupported cards last", () => {
  expect(bot({ Gurgler: 9, "Red Nap": -9 })("Forest", "Gurgler", "Red Nap")).toBe("Red Nap");
});

it.each([
  ["draft", 42],
  ["sealed", 84],
])("makes eight legal decks from a %s pod's own pools", (format, size) => {
  const set = compiledToy();
  const round = { format, seed: 1, number: 0, ratings: set.startingRatings() };
  const pods = [0, 1, 2, 3].map((index) => dealPod(set, round, index));
  for (const { pools, builds } of pods) {
    expect(pools.map((pool) => pool.length)).toEqual(Array(8).fill(size));
    for (const [seat, { spells, lands }] of builds.entries()) {
      const count = (list, id) => list.filter((one) => one === id).length;
      const deck = [...spells, ...lands];
      expect(deck).toHaveLength(40);
      expect(deck.filter((id) => id >= 5 && count(deck, id) > count(pools[seat], id))).toEqual([]);
      expect(deck.map(nameOf)).not.toContain("Gurgler");
    }
  }
  expect(dealPod(set, round, 0)).toEqual(pods[0]);
  expect(dealPod(set, { ...round, number: 1 }, 0).pools).not.toEqual(pods[0].pools);
});

it("has every two seats meet once on the play and once on the draw in 56 games", () => {
  const games = Array.from({ length: 56 }, (_, game) => pairingOf(7, game));
  expect(new Set(games.map(({ seats, first }) => `${seats[first]} ${seats[1 - first]}`)).size).toBe(56);
  expect(games.every(({ seats }) => seats[0] !== seats[1])).toBe(true);
  expect(new Set(games.map(({ seed }) => seed)).size).toBe(56);
  expect([0, 1, 2].map((pod) => gamesOfPod({ games: 11, pods: 3 }, pod))).toEqual([4, 4, 3]);
});

it.each([
  [-2, 0.02],
  [-20, 0.06],
])("makes pets of cards rated %d at a chance of %d", (rating, chance) => {
  const { values } = tasteOf(Array(10_000).fill(rating), new Random(1, 0));
  expect(values.filter((value) => value >= 4).length / values.length).toBeCloseTo(chance, 2);
});
