import { Random } from "../../odds/sample/random.ts";
import type { Guide } from "../../rules/game.ts";
import { ALL_PASS, applyGuided, decisions, type GameState, newGuidedGame } from "../../rules/machine.ts";
import type { Definition } from "../../rules/program.ts";
import { randomChoice } from "../../rules/random-bot.ts";
import { type Choice, type GameObject, opponentOf, type Player, slotOf } from "../../rules/state.ts";
import type { Setup } from "../../rules/table.ts";
import { Bot, type Pilot } from "./bot.ts";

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

/** Libraries run out long before this, unless cards keep returning to them. */
const MOST_TURNS = 120;
const PASS: Choice = { kind: "pass" };

export const setupOf = ({ decks, seed, first }: Match): Setup => ({
  seats: [{ library: decks[0] }, { library: decks[1] }],
  seed,
  first,
  mulligans: 2,
});

function randomPilot(seed: number): Pilot {
  const random = new Random(seed, 0);
  const below = (limit: number): number => random.below(limit);
  return {
    stops: () => true,
    play(state) {
      const choice = randomChoice(decisions(state) ?? { player: 0, choices: [PASS] }, state.stack.length, below);
      return choice.kind === "pass" ? undefined : choice;
    },
    answer(_, question) {
      const choices = question.values.map((value) => ({ kind: "answer" as const, value }));
      return (randomChoice({ player: question.player, question, choices }, 0, below) as (typeof choices)[0]).value;
    },
  };
}

function drawnBy(player: Player, opening: GameState, end: GameState): Definition[] {
  const wasDrawn = (object: GameObject, first: GameObject): boolean => {
    for (let now = object; now.ref !== first.ref && now.previous; now = now.previous)
      if (now.zone === "hand" && now.previous.zone === "library") return true;
    return false;
  };
  const later = opening
    .zone("library", player)
    .filter((ref) => wasDrawn(end.objects[slotOf(ref)], opening.object(ref)));
  return [...opening.zone("hand", player), ...later].map((ref) => opening.object(ref).card);
}

/** Every choice is added to `record`, so that `apply` replays the game from `newGame(setupOf(match))`. */
export function playMatch(match: Match, record?: Choice[]): Played {
  const pilots = ([0, 1] as const).map((seat) => (seat === match.random ? randomPilot(match.seed) : new Bot(seat)));
  let underWay: { from: GameState; action: Choice; answers: number[] } | undefined;
  const guide: Guide = (game, question) => {
    const value = pilots[question.player].answer(game, question, underWay);
    underWay?.answers.push(value);
    record?.push({ kind: "answer", value });
    return value;
  };
  const opening = newGuidedGame(setupOf(match), guide);
  let state = opening;
  while (!state.outcome && state.turn <= MOST_TURNS) {
    const { priority, passes } = state;
    const play = pilots[priority].stops(state) ? pilots[priority].play(state) : undefined;
    const action = play ?? (passes === 0 && !pilots[opponentOf(priority)].stops(state) ? ALL_PASS : PASS);
    record?.push(...(action === ALL_PASS ? [PASS, PASS] : [action]));
    underWay = { from: state, action, answers: [] };
    state = applyGuided(state, action, guide);
  }
  const { outcome, turn } = state;
  return {
    winner: outcome?.kind === "won" ? outcome.winner : undefined,
    bound: !outcome ? `more than ${MOST_TURNS} turns` : outcome.kind === "bound" ? outcome.reason : undefined,
    turns: turn,
    drawn: [drawnBy(0, opening, state), drawnBy(1, opening, state)],
  };
}
