import { expect, it } from "vitest";
import { conservesCards, play, rulesOf, SHIPPED } from "../core/workshop/games.ts";

const GAMES = 10_000;
const PAIRS = [
  ["greedy", "greedy"],
  ["random", "random"],
  ["greedy", "random"],
  ["random", "greedy"],
];

it.each(SHIPPED)("%s ends by its own rules and keeps its cards in 10,000 games, and greedy beats random", (id) => {
  const rules = rulesOf(id);
  const faulty = [];
  let greedyWins = 0;
  for (let game = 0; game < GAMES; game++) {
    const names = PAIRS[game % PAIRS.length];
    const table = play(rules, names, game);
    if (table.outcome.kind !== "ended" || !conservesCards(table)) faulty.push(game);
    if (names[0] !== names[1] && names[table.outcome.winner] === "greedy") greedyWins++;
  }
  expect(faulty).toEqual([]);
  expect(greedyWins / (GAMES / 2)).toBeGreaterThanOrEqual(id === "four-winds" ? 0.6 : 0.75);
});
