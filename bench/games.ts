import type { Card } from "../src/core/cards/card.ts";
import { Random } from "../src/core/odds/sample/random.ts";
import { modelCard } from "../src/core/rules/link/card.ts";
import { apply, decisions, type GameState, newGame } from "../src/core/rules/machine.ts";
import type { Definition } from "../src/core/rules/program.ts";
import { randomChoice } from "../src/core/rules/random-bot.ts";
import type { Choice } from "../src/core/rules/state.ts";
import type { Seat, Setup } from "../src/core/rules/table.ts";
import { type SharedDeck, sharedDecks } from "./pool.ts";

/** No game between random bots comes near this, so one that does is stuck. */
const MOST_CHOICES = 200_000;

const definitions = new Map<string, Definition>();

export function definitionOf(card: Card): Definition {
  const definition = definitions.get(card.name) ?? modelCard(card).definition;
  definitions.set(card.name, definition);
  return definition;
}

export function seatOf({ library, commanders, sideboard }: SharedDeck): Seat {
  return {
    library: library.map(definitionOf),
    commanders: commanders.map(definitionOf),
    sideboard: sideboard.map(definitionOf),
  };
}

let seats: Seat[][] | undefined;

/** Two tournament decks for an even seed, and two Commander decks for an odd one. */
export function matchFor(seed: number): Setup {
  seats ??= (["constructed", "commander"] as const).map((kind) => sharedDecks(kind).map(seatOf));
  const [decks, random] = [seats[seed % 2], new Random(seed, 0)];
  return { seats: [decks[random.below(decks.length)], decks[random.below(decks.length)]], seed };
}

/** Plays random bots to the end. `watch` sees each position, and the choice that is made in it. */
export function playOut(setup: Setup, watch: (state: GameState, choice: Choice) => void): GameState {
  const random = new Random(setup.seed, 1);
  let state = newGame(setup);
  for (let made = 0, decision = decisions(state); decision; decision = decisions(state)) {
    if (++made > MOST_CHOICES) throw new Error(`The game has not ended after ${MOST_CHOICES} choices.`);
    const choice = randomChoice(decision, state.stack.length, (limit) => random.below(limit));
    watch(state, choice);
    state = apply(state, choice);
  }
  return state;
}
