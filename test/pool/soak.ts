import { expect } from "vitest";
import { matchFor, playOut } from "../../bench/games.ts";
import { checkBoard, checkReplay, checkView, checkZones } from "../core/rules/invariants.ts";

export const GAMES = Number(process.env.SOAK_GAMES ?? 10_000);

/** Every other game, so that two files can share the cores. By default even seeds are tournament decks, and odd ones Commander. */
export function soak(first: number, games = GAMES, setupOf = matchFor): void {
  const faults = [];
  const ends = { won: 0, drawn: 0, bound: 0 };
  for (let seed = first; seed < games && faults.length < 10; seed += 2) {
    const [setup, choices] = [setupOf(seed), []];
    try {
      const end = playOut(setup, (state, choice) => {
        choices.push(choice);
        // In mid-action a card can be on its way between zones.
        if (!state.asking && (choices.length + seed) % 25 === 0) checkZones(state);
        if (!state.asking && (choices.length + seed) % 53 === 0) checkBoard(state);
        if ((choices.length + seed) % 101 === 0) checkView(state, choices.length % 2);
      });
      checkReplay(setup, choices, end);
      ends[end.outcome.kind]++;
    } catch (error) {
      faults.push(`seed ${seed}: ${error.stack ?? JSON.stringify(error)}`);
    }
  }
  expect(faults).toEqual([]);
  expect(ends.won).toBeGreaterThan(0.98 * (games / 2));
}
