import type { Openers } from "../mulligan/openers.ts";
import { Random } from "../sample/random.ts";
import { happen, Outcomes } from "./chance.ts";
import { positionFor } from "./enumerate.ts";
import { simplify } from "./forget.ts";
import { TURN } from "./layout.ts";
import { startGame } from "./opener.ts";
import { type Scope, TooWide } from "./scope.ts";
import { StateTable } from "./state-table.ts";
import { advance } from "./turn.ts";

/** With this many times the root of a width, about 25 pairs of walks meet in a turn that wide. */
const WALKS_PER_ROOT = 7;

/**
 * By turn: about how many states are alive at once in it, judged from how often a few fixed walks meet. The walks
 * favour rare cards, since most states are unlikely ones. It errs low, and is rough beyond `limit`.
 */
export function predictWidths(scope: Scope, openers: Openers, limit: number): number[] {
  const position = positionFor(scope, openers);
  const outcomes = new Outcomes(position);
  const random = new Random(0, 0);
  /** By turn, then by the cards turned over so far in it: the states met, and how often. */
  const met: StateTable[][] = Array.from({ length: scope.lastTurn + 1 }, () => []);
  const widths = met.map(() => 0);
  for (let walk = 0; walk < WALKS_PER_ROOT * Math.sqrt(limit); walk++) {
    startGame(position, openers.deals[random.below(openers.deals.length)]);
    try {
      for (let [turn, card] = [0, 0]; advance(position); card++) {
        if (position.cells[TURN] > turn) [turn, card] = [position.cells[TURN], 0];
        met[turn][card] ??= new StateTable(position.words.length);
        met[turn][card].add(position.words, 1);
        simplify(position);
        outcomes.list(position);
        happen(position, outcomes.group[pickEvenly(outcomes, random)]);
      }
    } catch (error) {
      if (!(error instanceof TooWide)) throw error;
      widths[position.cells[TURN]] = 2 ** 31;
    }
  }
  return met.map((tables, turn) => Math.max(widths[turn], ...tables.map(richness)));
}

/** Picks by the square root of each weight: between the true chances and an even choice. */
function pickEvenly({ count, weight }: Outcomes, random: Random): number {
  let total = 0;
  for (let outcome = 0; outcome < count; outcome++) total += Math.sqrt(weight[outcome]);
  let [outcome, left] = [0, random.share() * total - Math.sqrt(weight[0])];
  while (left > 0 && outcome < count - 1) left -= Math.sqrt(weight[++outcome]);
  return outcome;
}

/** Chao's lower bound on the number of kinds, from those seen once and those seen twice. */
function richness({ size, values }: StateTable): number {
  const seen = (times: number): number => values.subarray(0, size).filter((count) => count === times).length;
  const once = seen(1);
  return Math.round(size + (once * (once - 1)) / (2 * (seen(2) + 1)));
}
