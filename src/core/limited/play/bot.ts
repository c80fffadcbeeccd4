import type { Game } from "../../rules/game.ts";
import type { GameState } from "../../rules/machine.ts";
import * as S from "../../rules/state.ts";
import { Habits } from "./habits.ts";
import { stops } from "./moments.ts";
import { choosePlay } from "./plays.ts";
import { Sight } from "./sight.ts";
import { type Answered, needsThought, Trials } from "./trials.ts";

/** An action that is being carried out, and the answers that it has had. Before the first turn there is none. */
export interface UnderWay {
  readonly from: GameState;
  readonly action: S.Choice;
  readonly answers: readonly number[];
}

export interface Pilot {
  /** Whether it might do anything but pass. */
  stops(state: GameState): boolean;
  /** Nothing, to pass. */
  play(state: GameState): S.Choice | undefined;
  answer(game: Game, question: S.Question, underWay: UnderWay | undefined): number;
}

/** Past this in one turn it passes, so that no loop of its own making lasts. */
const MOST_PLAYS = 40;

const isSame = (a: S.Question, b: S.Question): boolean =>
  a.topic === b.topic &&
  a.source === b.source &&
  a.values.length === b.values.length &&
  a.values.every((value, at) => value === b.values[at]);

/** Plays Limited. Everything that it weighs has come through its `Sight`. */
export class Bot implements Pilot {
  readonly #me: S.Player;
  readonly #sight: Sight;
  /** The answers that its last play was tried with. */
  #intended: Answered[] = [];
  #habits = new Habits();
  #habitsFor: UnderWay | undefined;
  #turn = 0;
  #plays = 0;

  constructor(me: S.Player) {
    this.#me = me;
    this.#sight = new Sight(me);
  }

  stops(state: GameState): boolean {
    if (state.turn !== this.#turn) [this.#turn, this.#plays] = [state.turn, 0];
    if (state.stack.length === 0 && this.#intended.length > 0) this.#intended = [];
    return this.#plays < MOST_PLAYS && stops(state, this.#me);
  }

  play(state: GameState): S.Choice | undefined {
    const play = choosePlay(this.#sight.see(state), this.#me);
    if (!play) return undefined;
    this.#plays++;
    this.#intended = [...play.answers];
    return play.choice;
  }

  answer(game: Game, question: S.Question, underWay: UnderWay | undefined): number {
    const thought = underWay && needsThought(game, question) ? this.#think(question, underWay) : undefined;
    if (thought !== undefined) return thought;
    if (underWay !== this.#habitsFor) [this.#habits, this.#habitsFor] = [new Habits(), underWay];
    return this.#habits.answer(
      () => this.#sight.see(game, question.answers === "things" ? question.values : S.NONE),
      question,
    );
  }

  /** Nothing if the question does not come up in its view, as when it depends on a card that has just been drawn. */
  #think(question: S.Question, { from, action, answers }: UnderWay): number | undefined {
    const isAsked = (one: Answered): boolean => isSame(one.question, question);
    if (!this.#intended.some(isAsked)) {
      const trial = new Trials(this.#sight.see(from), this.#me).best(action, answers);
      this.#intended = trial.answers.slice(answers.length);
    }
    const at = this.#intended.findIndex(isAsked);
    return at < 0 ? undefined : this.#intended.splice(at, 1)[0].answer;
  }
}
