import type { GameState } from "../rules/machine.ts";
import { type Demand, type Goal, OPENER, type Time, timeAt, timeOf } from "./goals.ts";
import type { Matcher } from "./matcher.ts";
import { type Measure, measureOf } from "./measures.ts";

/** What a line of play has done so far that its position no longer shows. Each goal is one bit. */
export interface Standing {
  /** The player's own. */
  turn: number;
  gameTurn: number;
  met: number;
  missed: number;
  /** By goal: the turn on which it was met. Replaced when it changes, as `tallies` is. */
  metOn: readonly number[];
  /** Events counted for some demand, and then for each route whether an earlier demand of it has failed. */
  tallies: readonly number[];
}

export interface Test extends Demand {
  readonly measure: Measure;
  /** Its place among the tallies, or -1. */
  readonly tally: number;
}

export interface Route {
  readonly tests: readonly Test[];
  readonly last: Time;
  /** Its place among the tallies, or -1 if all its tests are made at once. */
  readonly failed: number;
}

export const valueFor = ({ measure, tally }: Test, state: GameState, { tallies }: Standing): number =>
  measure.read(state, tally < 0 ? 0 : tallies[tally]);

function holds(test: Test, state: GameState, standing: Standing): boolean {
  const value = valueFor(test, state, standing);
  return value >= test.min && value <= test.max;
}

const isAboutDefeat = ({ subject }: Demand): boolean =>
  subject.kind === "stat" && (subject.stat === "won" || subject.stat.startsWith("opponent"));

/** Judges a line against the goals as it is played. */
export class Referee {
  readonly goals: readonly Goal[];
  readonly routes: readonly (readonly Route[])[];
  readonly everyGoal: number;
  readonly #counting: Test[] = [];
  /** By time: 1 where some demand is tested or runs out. */
  readonly #timed: Uint8Array;
  #tallies = 0;

  constructor(goals: readonly Goal[], matcherFor: (query: string) => Matcher) {
    this.goals = goals;
    this.everyGoal = 2 ** goals.length - 1;
    const testOf = (demand: Demand): Test => {
      const measure = measureOf(demand, matcherFor);
      const test = { ...demand, measure, tally: measure.counts ? this.#tallies++ : -1 };
      if (measure.counts) this.#counting.push(test);
      return test;
    };
    this.routes = goals.map(({ routes }) =>
      routes.map((demands) => {
        const last = Math.max(...demands.map(({ time }) => time));
        const failed = demands.some(({ time }) => time < last) ? this.#tallies++ : -1;
        return { tests: demands.map(testOf), last, failed };
      }),
    );
    const times = goals.flatMap(({ routes }) => routes.flat().map(({ time }) => time));
    this.#timed = new Uint8Array(Math.max(0, ...times) + 1);
    for (const time of times) this.#timed[time] = 1;
  }

  start(): Standing {
    const metOn = this.goals.map(() => -1);
    return { turn: 0, gameTurn: 0, met: 0, missed: 0, metOn, tallies: Array<number>(this.#tallies).fill(0) };
  }

  open({ met, missed }: Standing): number {
    return this.everyGoal & ~met & ~missed;
  }

  /** Whether some demand is tested, or runs out, as that step ends. */
  isDue(time: Time): boolean {
    return time < this.#timed.length && this.#timed[time] === 1;
  }

  /** A checkpoint: an action has led from `before` to `state`. */
  observe(standing: Standing, before: GameState | undefined, state: GameState): void {
    if (this.#counting.length > 0) this.#count(standing, before, state);
    if (state.turn !== standing.gameTurn) this.#beginTurn(standing, state);
    const { outcome } = state;
    const hasWon = outcome?.kind === "won" && outcome.winner === 0;
    // Most steps pass with nothing happening.
    const isStill =
      before?.objects === state.objects &&
      before.players === state.players &&
      before.lingering === state.lingering &&
      before.turn === state.turn &&
      state.stack.length + before.stack.length === 0;
    if (outcome ? hasWon : !isStill) this.#checkByGoals(standing, state);
    if (hasWon) this.#checkFinal(standing, state);
  }

  /** The step that `state` is in is about to end. */
  endStep(standing: Standing, state: GameState): void {
    if (state.active !== 0 || state.step === "cleanup") return;
    const time = timeAt(standing.turn, state.stepNumber);
    if (this.isDue(time)) this.#reach(standing, state, time);
    // A draw step that is skipped ends with the upkeep (CR 103.8a).
    if (state.step === "upkeep" && state.turn === 1 && state.table.players === 2)
      this.#reach(standing, state, timeOf(1, "draw"));
  }

  #beginTurn(standing: Standing, state: GameState): void {
    const isOpener = standing.gameTurn === 0;
    // The last checkpoint of a turn sees the discard to hand size, but must not see an extra turn's untap step.
    if (isOpener || state.active === 1) this.#checkByGoals(standing, state);
    this.#reach(standing, state, isOpener ? OPENER : timeOf(standing.turn, "cleanup"));
    standing.gameTurn = state.turn;
    if (state.active === 0) standing.turn++;
  }

  #count(standing: Standing, before: GameState | undefined, state: GameState): void {
    const seen = before?.turn === state.turn ? before.history : undefined;
    for (let past = state.history; past && past !== seen; past = past.earlier) {
      for (const { measure, tally, min, max } of this.#counting) {
        // Past its bounds a count is all one, which lets more positions merge.
        const most = max === Number.POSITIVE_INFINITY ? min : max + 1;
        if (standing.tallies[tally] < most && measure.counts?.(state, past.event))
          standing.tallies = standing.tallies.with(tally, standing.tallies[tally] + 1);
      }
    }
  }

  #meet(standing: Standing, goal: number): void {
    standing.met |= 1 << goal;
    standing.metOn = standing.metOn.with(goal, standing.turn);
  }

  #checkByGoals(standing: Standing, state: GameState): void {
    const open = this.open(standing);
    for (let goal = 0; goal < this.goals.length; goal++) {
      if ((open & (1 << goal)) === 0 || this.goals[goal].kind !== "by") continue;
      for (const { tests } of this.routes[goal]) {
        let passed = 0;
        while (passed < tests.length && holds(tests[passed], state, standing)) passed++;
        if (passed === tests.length) this.#meet(standing, goal);
      }
    }
  }

  /** A beaten opponent stays beaten, so what is asked of it at a later time is judged now. */
  #checkFinal(standing: Standing, state: GameState): void {
    const now = timeOf(standing.turn, state.step, state.active === 0);
    this.routes.forEach((routes, goal) => {
      const isMet = ({ tests, failed }: Route): boolean =>
        !standing.tallies[failed] &&
        tests.every((test) => test.time < now || (isAboutDefeat(test) && holds(test, state, standing)));
      if (this.open(standing) & (1 << goal) && routes.some((route) => route.last >= now && isMet(route)))
        this.#meet(standing, goal);
    });
  }

  #reach(standing: Standing, state: GameState, time: Time): void {
    if (!this.isDue(time)) return;
    for (let goal = 0; goal < this.goals.length; goal++) {
      if ((this.open(standing) & (1 << goal)) === 0) continue;
      const isBy = this.goals[goal].kind === "by";
      let [met, alive] = [false, false];
      for (const { tests, last, failed } of this.routes[goal]) {
        if (last < time || standing.tallies[failed]) continue;
        const passes = !isBy && tests.every((test) => test.time !== time || holds(test, state, standing));
        if (last === time) met ||= passes;
        else if (passes || isBy) alive = true;
        else standing.tallies = standing.tallies.with(failed, 1);
      }
      if (met) this.#meet(standing, goal);
      else if (!alive) standing.missed |= 1 << goal;
    }
  }
}
