import { type Asking, type Game, type Guide, ILLEGAL, OVER, PAUSE } from "./game.ts";
import { plus } from "./lists.ts";
import { layOut, open } from "./opening.ts";
import { choicesAtPriority, take } from "./priority.ts";
import { settle } from "./settle.ts";
import { resolveTop } from "./stack.ts";
import { type Choice, NONE, opponentOf, type Player, type Question } from "./state.ts";
import type { Setup } from "./table.ts";
import { nextStep } from "./turn.ts";

/** Never changed once it is returned. */
export type GameState = Readonly<Game>;

export interface Decision {
  readonly player: Player;
  /** Absent when the player simply has priority. */
  readonly question?: Question;
  readonly choices: readonly Choice[];
}

/** Passes for both players, which spares a position when the other is known to pass too. */
export const ALL_PASS: Choice = { kind: "pass" };

export function newGame(setup: Setup): GameState {
  return newGuidedGame(setup, undefined);
}

export function newGuidedGame(setup: Setup, guide: Guide | undefined): GameState {
  return attempt(layOut(setup), undefined, NONE, guide);
}

/** Nothing once the game has an outcome. */
export function decisions(state: GameState): Decision | undefined {
  if (state.outcome) return undefined;
  const question = state.asking?.question;
  if (!question) return { player: state.priority, choices: choicesAtPriority(state as Game) };
  return { player: question.player, question, choices: question.values.map((value) => ({ kind: "answer", value })) };
}

/** The position at the next decision. `choice` must be one that `decisions` listed. */
export function apply(state: GameState, choice: Choice): GameState {
  return applyGuided(state, choice, undefined);
}

/** An answer keeps the guide that its action began with. */
export function applyGuided(state: GameState, choice: Choice, guide: Guide | undefined): GameState {
  const { asking } = state;
  if (state.outcome || (choice.kind === "answer" ? !asking?.question.values.includes(choice.value) : asking)) {
    throw new Error(`${JSON.stringify(choice)} is not open in this position.`);
  }
  if (choice.kind !== "answer") return attempt(state as Game, choice, NONE, guide);
  const { from, action, answers, guide: own } = asking as Asking;
  return attempt(from, action, plus(answers, choice.value), own);
}

function attempt(from: Game, action: Choice | undefined, answers: readonly number[], guide: Guide | undefined): Game {
  const game = from.fork(answers, guide);
  try {
    act(game, action);
    settle(game);
  } catch (stop) {
    if (stop === ILLEGAL) return barring(from, action);
    if (stop === PAUSE) game.asking = { question: game.question as Question, from, action, answers, guide };
    else if (stop !== OVER) throw stop;
    game.batch = game.guise = undefined;
  }
  return game;
}

function act(game: Game, action: Choice | undefined): void {
  if (action && action.kind !== "pass") {
    game.passes = 0;
    take(game, action);
  } else if (action && action !== ALL_PASS && ++game.passes < 2) game.priority = opponentOf(game.priority);
  else {
    if (!action) open(game);
    else if (game.stack.length > 0) resolveTop(game);
    else nextStep(game);
    game.passes = 0;
    game.priority = game.active;
  }
}

/** An action that cannot be finished is taken back (CR 732.1), and is not offered again until something happens. */
function barring(from: Game, action: Choice | undefined): Game {
  const game = from.fork(NONE);
  game.barred = action && action.kind !== "pass" ? [...from.barred, action] : from.barred;
  return game;
}
