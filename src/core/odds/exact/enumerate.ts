import type { Openers } from "../mulligan/openers.ts";
import { happen, Outcomes } from "./chance.ts";
import { currentFold, simplify } from "./forget.ts";
import { TURN } from "./layout.ts";
import { startGame } from "./opener.ts";
import { Position } from "./position.ts";
import { type Scope, TooWide } from "./scope.ts";
import { StateTable } from "./state-table.ts";
import { advance } from "./turn.ts";

export interface Enumerated {
  /** By question, then by answer: its chance. Whole only for a question that ends by `lastTurn`. */
  readonly totals: readonly (readonly number[])[];
  /** The last turn that was played out in every game. -1 if not even the opener was. */
  readonly lastTurn: number;
  /** The most states alive at once, up to `lastTurn`. */
  readonly states: number;
}

export function positionFor(scope: Scope, { strata, deals }: Openers, reduces = true): Position {
  return new Position(
    scope,
    strata,
    deals.some(({ under }) => under.some((cards) => cards > 0)),
    reduces,
  );
}

/**
 * Advances the chance of every state, one card at a time. A turn that needs more
 * than `budget` states at once is given up, with those after it. The first time, `raise` may give a larger budget.
 */
export function enumerate(scope: Scope, openers: Openers, budget: number, raise = () => budget): Enumerated {
  const position = positionFor(scope, openers);
  const outcomes = new Outcomes(position);
  const { words, cells } = position;
  /** By turn: the states that wait for a card in it. */
  const waiting: (StateTable | undefined)[] = [];
  let [lastTurn, states, turn] = [scope.lastTurn, 1, 0];
  let raised: number | undefined;

  const playOn = (): void => {
    if (!advance(position) || cells[TURN] > lastTurn) return;
    waiting[cells[TURN]] ??= new StateTable(words.length);
    const table = waiting[cells[TURN]] as StateTable;
    table.add(words, position.weight);
    if (table.size <= budget) return;
    raised ??= raise();
    if (table.size > raised) lastTurn = cells[TURN] - 1;
  };

  /** Moves the chance of each state to its simplest form, which is often there already. */
  const merge = (table: StateTable): void => {
    for (let index = 0, size = table.size; index < size; index++) {
      position.load(table.states, index * words.length);
      position.fold = currentFold(position);
      simplify(position);
      const chance = table.values[index];
      table.values[index] = 0;
      table.add(words, chance);
    }
  };

  const reveal = (table: StateTable): void => {
    for (let index = 0; index < table.size && turn <= lastTurn; index++) {
      if (table.values[index] === 0) continue;
      position.load(table.states, index * words.length);
      const fold = currentFold(position);
      outcomes.list(position);
      const share = table.values[index] / outcomes.total;
      for (let outcome = 0; outcome < outcomes.count; outcome++) {
        if (outcome > 0) position.load(table.states, index * words.length);
        position.fold = fold;
        position.weight = share * outcomes.weight[outcome];
        happen(position, outcomes.group[outcome]);
        playOn();
      }
    }
  };

  try {
    for (const deal of openers.deals) {
      startGame(position, deal);
      position.weight = deal.weight;
      playOn();
    }
    while (turn <= lastTurn) {
      const table = waiting[turn];
      waiting[turn] = undefined;
      if (table) {
        states = Math.max(states, table.size);
        merge(table);
        reveal(table);
      } else turn++;
    }
  } catch (error) {
    if (!(error instanceof TooWide)) throw error;
    lastTurn = turn - 1;
  }
  return { totals: position.totals, lastTurn, states };
}
