import { expect, it } from "vitest";
import { buildDecks } from "../../../src/core/limited/build.ts";
import { compiledToy, copiesIn, ids, nameOf, TOY } from "./toy-set.ts";

function builds(pool, values = {}, count = 1) {
  const ratings = TOY.cards.map(({ card }) => values[card.name] ?? 0);
  return buildDecks(ids(pool), compiledToy().shapes, ratings, count);
}

const RED_GREEN = {
  "Red Bear": 4,
  "Red Boar": 4,
  "Red Ox": 3,
  "Red Pup": 2,
  "Green Bear": 4,
  "Green Boar": 3,
  "Green Ox": 2,
  "Green Giant": 2,
};

it("plays the best two colours, with 23 spells and 17 lands", () => {
  const [{ pair, splash, spells, lands }] = builds(
    { ...RED_GREEN, "Blue Bear": 8, "Red Nap": 1 },
    { "Blue Bear": -3, "Red Nap": -6 },
  );
  expect([pair, splash, spells.length, lands.length]).toEqual(["RG", "", 23, 17]);
  expect(spells.map(nameOf)).not.toContain("Red Nap");
});

it("splits the basics by need, and plays its own duals only", () => {
  const [{ lands }] = builds({
    "Red Bear": 8,
    "Red Boar": 7,
    "Red Ox": 3,
    "Green Ox": 2,
    "Green Pup": 3,
    "RG Gate": 2,
    "BR Gate": 1,
  });
  expect(["Mountain", "Forest", "RG Gate", "BR Gate"].map((name) => copiesIn(lands, name))).toEqual([11, 4, 2, 0]);
});

it("keeps a curve, though the dear cards are a little better", () => {
  const [{ spells }] = builds({ ...RED_GREEN, "Green Giant": 15 }, { "Green Giant": 1.5 });
  expect(copiesIn(spells, "Green Giant")).toBeLessThanOrEqual(4);
});

it("splashes a bomb with one symbol, on three sources, and never one with two", () => {
  const values = { "Black Doom": 12, "Blue Dragon": 30 };
  const [{ pair, splash, spells, lands }] = builds(
    { ...RED_GREEN, "Black Doom": 1, "Blue Dragon": 1, "BR Gate": 2 },
    values,
  );
  expect([pair, splash, copiesIn(spells, "Black Doom"), copiesIn(spells, "Blue Dragon")]).toEqual(["RG", "B", 1, 0]);
  expect([copiesIn(lands, "BR Gate"), copiesIn(lands, "Swamp")]).toEqual([2, 1]);
  expect(builds({ ...RED_GREEN, "Black Doom": 1 }, { "Black Doom": 5 })[0].splash).toBe("");
});

it("takes lands before an unsupported card, however it is rated", () => {
  const [{ spells, lands }] = builds({ "Red Bear": 10, "Green Bear": 10, Gurgler: 5 }, { Gurgler: 20 });
  expect([spells.length, lands.length]).toEqual([20, 20]);
});

it("proposes builds in different colours, best first", () => {
  const proposed = builds({ ...RED_GREEN, "Blue Doom": 6, "Blue Sage": 6, "White Ox": 9 }, { "Blue Doom": 5 }, 3);
  expect(new Set(proposed.map(({ pair, splash }) => [...pair, ...splash].sort().join())).size).toBe(3);
  expect(proposed.map(({ score }) => score)).toEqual(proposed.map(({ score }) => score).sort((a, b) => b - a));
});
