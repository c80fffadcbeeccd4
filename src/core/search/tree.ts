import { goldfishPlay } from "../goldfish/opponent.ts";
import type { Asking, Game, Guide } from "../rules/game.ts";
import { ALL_PASS, applyGuided, type GameState, newGuidedGame } from "../rules/machine.ts";
import { choicesAtPriority } from "../rules/priority.ts";
import { type Choice, NONE, type Ref } from "../rules/state.ts";
import type { Setup } from "../rules/table.ts";
import type { Bearing } from "./bearing.ts";
import { floatable } from "./floating.ts";
import { guideFor } from "./guide.ts";
import { PositionKey } from "./position-key.ts";
import { type Forecast, type Horizon, OPEN } from "./reach/horizon.ts";
import type { Referee, Standing } from "./referee.ts";
import { type Damage, damageFor } from "./stakes.ts";
import { subjectOf } from "./subject.ts";
import { unlike } from "./twins.ts";
import { type Stir, Windows } from "./windows.ts";

/** A node of a game's tree: a position in which the player has a choice, or where a line ends. */
export interface Spot extends Standing, Stir {
  state: GameState;
  /** None at the end of a line. */
  choices: readonly Choice[];
  /** Once it has been asked for. */
  forecast: Forecast | undefined;
}

/** Told of each action of the engine's on the way to a spot, with the position before it and after. */
export type Witness = (before: GameState | undefined, after: GameState) => void;

/**
 * How much is left out. `every-order` opens every window and tries every response and attack. `plain` also tells
 * copies apart, and is the measure that the others are tested against.
 */
export type Thrift = "usual" | "every-order" | "plain";

const PASS: Choice = { kind: "pass" };

/** The lines of play against a goldfish. Everything that is no choice of the player's is played through. */
export class Tree {
  readonly referee: Referee;
  readonly bearing: Bearing;
  readonly key: PositionKey;
  readonly thrift: Thrift;
  readonly horizon: Horizon;
  readonly #windows: Windows;
  readonly #damage: (open: number) => Damage;
  readonly #guides: Readonly<Record<Damage, Guide>>;

  constructor(referee: Referee, bearing: Bearing, horizon: Horizon, thrift: Thrift) {
    this.horizon = horizon;
    this.referee = referee;
    this.bearing = bearing;
    this.thrift = thrift;
    this.key = new PositionKey(bearing);
    this.#windows = new Windows(bearing, referee);
    this.#damage = thrift === "usual" ? damageFor(referee.goals, bearing.everything) : () => "unclear";
    const [harmful, helpful, unclear] = (["harmful", "helpful", "unclear"] as const).map((one) =>
      guideFor(bearing, thrift === "usual" ? one : undefined),
    );
    this.#guides = { harmful, helpful, unclear };
  }

  damageAt(spot: Spot): Damage {
    return this.#damage(this.referee.open(spot));
  }

  /** A question is judged by the position before it, where that is the first time that anything could judge it. */
  forecastAt(spot: Spot): Forecast {
    const { asking } = spot.state;
    const isFresh = !asking || (asking.action === ALL_PASS && asking.answers.length === 0);
    spot.forecast ??=
      isFresh && this.thrift === "usual" ? this.horizon.forecast(asking?.from ?? spot.state, spot) : OPEN;
    return spot.forecast;
  }

  #guideAt(spot: Spot): Guide {
    const damage = this.damageAt(spot);
    return damage === "harmful"
      ? this.#guides.harmful
      : damage === "helpful"
        ? this.#guides.helpful
        : this.#guides.unclear;
  }

  root(setup: Setup, witness?: Witness): Spot {
    const state = newGuidedGame(setup, this.#guides.unclear);
    const spot = copy({
      ...this.referee.start(),
      inStep: false,
      sinceMain: false,
      state,
      choices: NONE,
      forecast: undefined,
    });
    return this.#advance(spot, undefined, witness);
  }

  /** It throws if a card does. */
  child(parent: Spot, index: number, witness?: Witness): Spot {
    const spot = copy(parent);
    const before = parent.state.asking ? this.#startOf(parent.state.asking) : parent.state;
    const choice = parent.choices[index];
    if (choice.kind !== "pass") spot.state = applyGuided(parent.state, choice, this.#guideAt(spot));
    else if (!this.#pass(spot)) return spot;
    return this.#advance(spot, before, witness);
  }

  #startOf({ from, action }: Asking): GameState | undefined {
    return action && from;
  }

  /** False if the line ends first. */
  #pass(spot: Spot): boolean {
    const { state } = spot;
    if (state.stack.length === 0) {
      this.referee.endStep(spot, state);
      if (this.referee.open(spot) === 0) return false;
      spot.inStep = false;
      if (state.active === 0 && state.step === "main1") spot.sinceMain = false;
      // From here it tells whether the opponent's turn could differ from the end of this one.
      if (state.active === 0 && state.step === "end")
        spot.sinceMain = state.zone("hand", 0).length > state.table.handLimit;
    }
    spot.state = applyGuided(state, ALL_PASS, this.#guideAt(spot));
    return true;
  }

  /** `start` is the position before the action that led to the spot's. */
  #advance(spot: Spot, start: GameState | undefined, witness: Witness | undefined): Spot {
    for (let before = start; ; ) {
      const { state } = spot;
      if (state.asking) {
        const answers = this.#answers(state, state.asking);
        if (answers.length > 1) {
          spot.choices = answers;
          return spot;
        }
        spot.state = applyGuided(state, answers[0], undefined);
        continue;
      }
      if (state.barred.length > 0) return spot;
      witness?.(before, state);
      this.referee.observe(spot, before, state);
      if (state.outcome || this.referee.open(spot) === 0) return spot;
      before = state;
      if (state.stack.length > 0) spot.inStep = true;
      if (state.stack.length > 0 || state.attackers.length > 0) spot.sinceMain = true;
      const land = goldfishPlay(state);
      if (land) {
        spot.state = applyGuided(state, land, this.#guides.unclear);
        continue;
      }
      const choices =
        this.thrift === "usual" ? this.#windows.choices(state, spot.turn, spot) : choicesAtPriority(state as Game, 0);
      if (choices.length > 1) {
        // A window that is open stays so after an action that does not use the stack.
        spot.inStep = true;
        if (state.priority === 1) spot.state = applyGuided(state, PASS, undefined);
        spot.choices = this.thrift === "plain" ? choices : unlike(this.key, state, choices, subjectOf);
        return spot;
      }
      if (!this.#pass(spot)) return spot;
    }
  }

  #answers(state: GameState, asking: Asking): readonly Choice[] {
    const { question, from, action, answers } = asking;
    let { values } = question;
    if (question.answers === "things" && this.thrift !== "plain") {
      if (action?.kind === "float" && answers.length === 0 && this.thrift === "usual")
        values = this.#worthFloating(from, values);
      values = unlike(this.key, from, values, itself, state);
    }
    return values.map(answerOf);
  }

  #worthFloating(state: Game, sources: readonly Ref[]): readonly Ref[] {
    const worthIt = floatable(this.bearing, state, choicesAtPriority(state, 0));
    const left = sources.filter((ref) => worthIt.includes(ref));
    return left.length > 0 ? left : sources;
  }
}

const itself = (ref: Ref): Ref => ref;
const answerOf = (value: number): Choice => ({ kind: "answer", value });

function copy({ turn, gameTurn, met, missed, metOn, tallies, inStep, sinceMain, state }: Spot): Spot {
  return { turn, gameTurn, met, missed, metOn, tallies, inStep, sinceMain, state, choices: NONE, forecast: undefined };
}
