import { apply, decisions, newGame } from "../../rules/machine.ts";
import type { Definition } from "../../rules/program.ts";
import { randomChoice } from "../../rules/random-bot.ts";
import type { Choice, Player } from "../../rules/state.ts";
import type { Setup } from "../../rules/table.ts";

export interface Match {
  readonly decks: readonly [readonly Definition[], readonly Definition[]];
  readonly seed: number;
  readonly first: Player;
  /** This seat is played by the random bot, as a yardstick. */
  readonly random?: Player;
}

export interface Played {
  /** Absent for a draw, and for a game that met a bound. */
  readonly winner: Player | undefined;
  /** Why it was stopped with no result. */
  readonly bound: string | undefined;
  /** Both players' together. */
  readonly turns: number;
  /** By seat: each copy that was in the kept hand, or reached the hand from the library. */
  readonly drawn: readonly [readonly Definition[], readonly Definition[]];
}

export const setupOf = ({ decks, seed, first }: Match): Setup => ({
  seats: [{ library: decks[0] }, { library: decks[1] }],
  seed,
  first,
  mulligans: 2,
});

/** Every choice is added to `record`, so that `apply` replays the game from `newGame(setupOf(match))`. */
export function playMatch(match: Match, record?: Choice[]): Played {
  let state = newGame(setupOf(match));
  const dice = state.fork([]);
  for (let decision = decisions(state); decision; decision = decisions(state)) {
    const choice = randomChoice(decision, state.stack.length, (below) => dice.random(below));
    record?.push(choice);
    state = apply(state, choice);
  }
  const { outcome, objects, turn } = state;
  const drawnBy = (player: Player): Definition[] =>
    objects
      .filter((one) => one?.owner === player && one.zone !== "library" && match.decks[player].includes(one.card))
      .map(({ card }) => card);
  return {
    winner: outcome?.kind === "won" ? outcome.winner : undefined,
    bound: outcome?.kind === "bound" ? outcome.reason : undefined,
    turns: turn,
    drawn: [drawnBy(0), drawnBy(1)],
  };
}
