import { playOut } from "../src/core/machine.ts";
import { seatsFor } from "../src/core/workshop/bots/seats.ts";
import { newGame, workshop } from "../src/core/workshop/engine/machine.ts";
import type { Rules } from "../src/core/workshop/engine/rules.ts";
import { playGames } from "../src/core/workshop/playtest/tally.ts";
import { greedyShare, moneyTurns, rulesOf, SHIPPED } from "../test/core/workshop/games.ts";
import { type Figure, type Measurement, median } from "./measurement.ts";

const DECK_BUILDERS = ["market-town", "drift-armada", "ember-vigil"];
const BLOCK = 1_000;

function perSecond(games: number, work: () => void): number {
  const began = performance.now();
  work();
  return (games * 1000) / (performance.now() - began);
}

/** As a replay plays it, with a position kept at every decision. */
function byPositions(rules: Rules, games: number): void {
  for (let game = 1; game <= games; game++) {
    const { dice, bots } = seatsFor(rules, ["greedy", "greedy"], 1, game);
    playOut(workshop, newGame(rules, dice), bots);
  }
}

/** What a run's unit does, counting included, in a worker that is warm. */
function speed(): Figure[] {
  const figures = DECK_BUILDERS.map((id) => {
    const rules = rulesOf(id);
    const block = (): unknown => playGames(rules, { games: BLOCK, seed: 1, bots: ["greedy"] }, 1, BLOCK);
    block();
    return { id, rules, value: median(3, () => perSecond(BLOCK, block)) };
  });
  return figures.map(({ id, rules, value }) => ({
    name: `${id}, greedy bots, one core`,
    value,
    unit: "games/s",
    target: { atLeast: 1_000 },
    baseline: { name: "keeping every position", value: perSecond(100, () => byPositions(rules, 100)) },
  }));
}

function strength(): Figure[] {
  return SHIPPED.map((id) => ({
    name: `${id}, greedy against random, 1,000 games`,
    value: 100 * greedyShare(rulesOf(id), BLOCK),
    unit: "%",
    target: { atLeast: id === "four-winds" ? 60 : 75 },
  }));
}

function money(): Figure[] {
  const rules = rulesOf("market-town");
  const turns = Array.from({ length: 2 * BLOCK }, (_, dice) => moneyTurns(rules, dice));
  const value = turns.reduce((sum, one) => sum + one) / turns.length;
  const fault = Math.abs(value - 17) > 0.5 ? "not about 17" : undefined;
  return [{ name: "market-town, money alone to four Counties", value, unit: "turns", fault }];
}

export const measurements: Measurement[] = [
  { name: "speed", measure: speed },
  { name: "bots", measure: strength },
  { name: "money", measure: money },
];
