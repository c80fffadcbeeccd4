import { expect, test } from "vitest";
import { deckSources } from "../../../../src/core/curve/sources/shortfalls.ts";
import { BEAR, deckOf } from "../decks.ts";

const KNIGHT = "Knight | {1}{W}{W} | Creature — Knight | 2/2";
const WILDS =
  "Wilds | | Land | | {T}, Sacrifice this land: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.";
const PRODUCES = { Plains: ["W"], Forest: ["G"], Diamond: ["W"] };

function sourcesOf(lines) {
  const deck = deckOf(lines);
  const library = deck.library.map((one) => ({
    ...one,
    card: { ...one.card, produces: PRODUCES[one.card.name] ?? [] },
  }));
  return deckSources({ ...deck, library });
}

test("a card is short when the lands give fewer sources than it needs", () => {
  const { short, supply } = sourcesOf([
    "12 Plains",
    "13 Forest",
    `4 ${KNIGHT}`,
    `27 ${BEAR}`,
    "4 Diamond | {2} | Artifact",
  ]);
  expect(short).toMatchObject([{ name: "Knight", symbol: "{W}", has: 12, needs: 18, turn: 3, target: 0.92 }]);
  expect(supply).toEqual([
    { symbol: "{W}", lands: 12, others: 4 },
    { symbol: "{G}", lands: 13, others: 0 },
  ]);
});

test("a fetchland is a source of whatever it can find", () => {
  expect(sourcesOf(["12 Plains", "7 Forest", `6 ${WILDS}`, `4 ${KNIGHT}`, `31 ${BEAR}`]).short).toEqual([]);
});

test("a deck of one colour is not short, however few its lands", () => {
  expect(sourcesOf(["16 Plains", `44 ${KNIGHT}`]).short).toEqual([]);
});
