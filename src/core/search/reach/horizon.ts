import type { GameState } from "../../rules/machine.ts";
import type { Definition } from "../../rules/program.ts";
import { LAND, PERMANENT, type Traits } from "../../rules/traits.ts";
import { type Goal, turnAt } from "../goals.ts";
import type { Matcher } from "../matcher.ts";
import { type Referee, type Standing, type Test, valueFor } from "../referee.ts";
import { Reach } from "./reach.ts";
import { Repertoire } from "./repertoire.ts";

/** True only if no line can pass the test. `now` is what it measures in the position. */
type Bar = (reach: Reach, now: number, state: GameState) => boolean;

const COMMANDER_DAMAGE = 21;

function cannotWin(reach: Reach, state: GameState): boolean {
  const { life, commanderDamage } = state.players[1];
  const short =
    state.table.commanders.length > 0 ? COMMANDER_DAMAGE - Math.max(0, ...Object.values(commanderDamage)) : life;
  // Their library goes down by no more than the player's could, and by their own draw.
  return reach.damage < Math.min(life, short) && reach.most("depth") < state.zone("library", 1).length;
}

function barOf(
  { subject, min, max }: Test,
  matcherFor: (query: string) => Matcher,
  cards: readonly Definition[],
): Bar | undefined {
  if (subject.kind === "stat" && subject.stat === "opponent_life")
    return max < Number.POSITIVE_INFINITY ? (reach, now) => now - reach.damage > max : undefined;
  if (min <= 0) return undefined;
  if (subject.kind === "stat") {
    const bars: Partial<Record<typeof subject.stat, Bar>> = {
      won: (reach, _, state) => cannotWin(reach, state),
      total_power: (reach) => reach.power < min,
      mana_available: (reach) => reach.mana < min,
      spells_this_turn: (reach, now) => now + reach.most("spells") < min,
      cards_drawn: (reach, now) => now + reach.most("depth") < min,
    };
    return bars[subject.stat];
  }
  if (subject.kind !== "cast" && (subject.kind !== "zone" || subject.zone !== "battlefield")) return undefined;
  const matcher = matcherFor(subject.query);
  if (subject.kind === "cast") return (reach, now) => now + reach.casts((face) => matcher.matchesFace(face)) < min;
  // A permanent's size is all that can change without making the position unbounded.
  if (matcher.readsSize) return undefined;
  const fits = (face: Traits): boolean => (face.types & PERMANENT) !== 0 && matcher.matchesFace(face);
  const landsFit = cards.some(({ faces }) => faces.some((face) => face.types & LAND && fits(face)));
  return (reach, now, state) =>
    now +
      state.stack.filter(({ kind, ref }) => kind === "spell" && fits(state.traits(ref))).length +
      reach.casts(fits) +
      reach.most("tokens") +
      (landsFit ? reach.most("lands") : 0) <
    min;
}

/** What a position is sure not to do before the player's next turn. */
export interface Forecast {
  /** Each open goal that no line can meet is one bit. */
  readonly barred: number;
  /** How many unknown cards of the library that rests on. */
  readonly seen: number;
}

export const OPEN: Forecast = { barred: 0, seen: 0 };

const dueBy = (goals: readonly Goal[], turn: number): number =>
  goals.reduce((bits, { deadline }, at) => bits | (turnAt(deadline) <= turn ? 1 << at : 0), 0);

/** Tells which goals are out of reach. */
export class Horizon {
  readonly #referee: Referee;
  readonly #repertoire: Repertoire;
  /** By goal and route. */
  readonly #bars: readonly (readonly (readonly { readonly test: Test; readonly bar: Bar }[])[])[];
  /** The goals that every route has a bar for. */
  readonly #barrable: number;
  readonly #due: number[] = [];

  /** `cards` has every copy in the game. */
  constructor(referee: Referee, matcherFor: (query: string) => Matcher, cards: readonly Definition[]) {
    this.#referee = referee;
    this.#repertoire = new Repertoire(cards);
    this.#bars = referee.routes.map((routes) =>
      routes.map(({ tests, last }) =>
        tests.flatMap((test) => {
          const bar = test.time === last ? barOf(test, matcherFor, cards) : undefined;
          return bar ? { test, bar } : [];
        }),
      ),
    );
    this.#barrable = this.#bars.reduce(
      (bits, routes, goal) => bits | (routes.every(({ length }) => length > 0) ? 1 << goal : 0),
      0,
    );
  }

  /** The goals that have to be met by the end of this turn, or never. */
  due(turn: number): number {
    this.#due[turn] ??= dueBy(this.#referee.goals, turn);
    return this.#due[turn];
  }

  /** `state` is one in which the player has priority. */
  forecast(state: GameState, standing: Standing): Forecast {
    const open = this.#referee.open(standing) & this.#barrable;
    const reach = open !== 0 && standing.turn > 0 ? Reach.of(state, this.#repertoire) : undefined;
    if (!reach) return OPEN;
    let barred = 0;
    this.#bars.forEach((routes, goal) => {
      const isBarred = (bars: (typeof routes)[number]): boolean =>
        bars.some(({ test, bar }) => bar(reach, valueFor(test, state, standing), state));
      if (open & (1 << goal) && routes.every(isBarred)) barred |= 1 << goal;
    });
    return barred === 0 ? OPEN : { barred, seen: reach.seen };
  }
}
