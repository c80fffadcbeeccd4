import { modelCard } from "../src/core/rules/link/card.ts";
import { apply, type GameState } from "../src/core/rules/machine.ts";
import type { Choice } from "../src/core/rules/state.ts";
import { matchFor, playOut } from "./games.ts";
import { type Figure, type Measurement, median } from "./measurement.ts";
import { poolCards } from "./pool.ts";

const GAMES = 200;
/** Each player's fourth to eighth turns. */
const MID_GAME = { from: 7, to: 16 };

function seconds(work: () => void): number {
  const began = performance.now();
  work();
  return (performance.now() - began) / 1000;
}

/** Each stretch is a mid-game position and the choices that random bots made from it, so nothing is worked out already. */
function applying(): Figure[] {
  const stretches: { start: GameState; choices: Choice[] }[] = [];
  let permanents = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const first = stretches.length;
    playOut(matchFor(seed), (state, choice) => {
      if (state.turn < MID_GAME.from || state.turn > MID_GAME.to) return;
      stretches[first] ??= { start: state, choices: [] };
      stretches[first].choices.push(choice);
      permanents += state.battlefield.length;
    });
  }
  const choices = stretches.flatMap((stretch) => stretch.choices);
  const passes = choices.filter(({ kind }) => kind === "pass").length;
  const replay = (): unknown => stretches.map(({ start, choices }) => choices.reduce(apply, start));
  // A run's workers are warm for all but its first moments.
  for (let pass = 0; pass < 5; pass++) replay();
  const replaying = median(9, () => seconds(replay));
  const note = `${Math.round((100 * passes) / choices.length)}% are passes; ${Math.round(permanents / choices.length)} permanents on average`;
  return [
    {
      name: "apply calls in mid-game, one core",
      value: choices.length / replaying,
      unit: "/s",
      target: { atLeast: 200_000 },
      note,
    },
  ];
}

/** A mean would be the time of the rare game that makes thousands of tokens. */
function playing(): Figure[] {
  const games = Array.from({ length: GAMES }, (_, seed) => {
    const setup = matchFor(seed);
    const began = performance.now();
    const { battlefield } = playOut(setup, () => undefined);
    return { ms: performance.now() - began, permanents: battlefield.length };
  }).sort((a, b) => a.ms - b.ms);
  const { ms, permanents } = games[GAMES - 1];
  return [
    { name: "a game between random bots, the median", value: games[GAMES >> 1].ms, unit: "ms" },
    { name: "the slowest", value: ms, unit: "ms", note: `it ends with ${permanents} permanents` },
  ];
}

function compiling(): Figure[] {
  const cards = poolCards("t:land or -t:land");
  const value = seconds(() => cards.map((card) => modelCard(card).status));
  return [{ name: "compile the whole pool", value, unit: "s", target: { atMost: 15 }, note: `${cards.length} cards` }];
}

export const measurements: Measurement[] = [
  { name: "compile", measure: compiling },
  { name: "apply", measure: applying },
  { name: "games", measure: playing },
];
