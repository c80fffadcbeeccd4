import { OPENER } from "../model/model.ts";
import { countSubsets } from "../mulligan/hands.ts";
import type { Openers } from "../mulligan/openers.ts";
import { Random } from "../sample/random.ts";
import { currentStep } from "./agenda.ts";
import { happen, Outcomes } from "./chance.ts";
import { positionFor } from "./enumerate.ts";
import { simplify } from "./forget.ts";
import { PHASE, TURN } from "./layout.ts";
import { startGame } from "./opener.ts";
import { RETURN } from "./phases.ts";
import type { Position } from "./position.ts";
import { libraryGroups, type Scope, TooWide } from "./scope.ts";
import { StateTable } from "./state-table.ts";
import { advance } from "./turn.ts";

/** With this many times the root of a width, about 25 pairs of walks meet in a turn that wide. */
const WALKS_PER_ROOT = 7;

/** About what it takes to play every game to the end of a turn. Each figure errs low. */
export interface Forecast {
  /** The most states alive at once. */
  readonly width: number;
  /** The states passed through in all. */
  readonly states: number;
  /** The ways to deal the cards, if nothing merged. */
  readonly paths: number;
}

/**
 * By turn, judged from how often a few fixed walks meet. The walks favour rare cards, since most states are unlikely
 * ones. It is rough beyond a width of `limit`.
 */
export function forecast(scope: Scope, openers: Openers, limit: number): Forecast[] {
  const position = positionFor(scope, openers);
  const outcomes = new Outcomes(position);
  const random = new Random(0, 0);
  const walks = Math.ceil(WALKS_PER_ROOT * Math.sqrt(limit));
  /** By turn, then by the cards turned over so far in it: the states met, and how often. */
  const met: StateTable[][] = Array.from({ length: scope.lastTurn + 1 }, () => []);
  /** By turn: the paths that it adds to one opener, summed over the walks. */
  const added = met.map(() => 0);
  let overflowsOn = Number.POSITIVE_INFINITY;
  for (let walk = 0; walk < walks; walk++) {
    startGame(position, openers.deals[random.below(openers.deals.length)]);
    try {
      for (let [turn, card, paths] = [0, 0, 1]; advance(position); card++) {
        if (position.cells[TURN] > turn) [turn, card] = [position.cells[TURN], 0];
        met[turn][card] ??= new StateTable(position.words.length);
        met[turn][card].add(position.words, 1);
        simplify(position);
        outcomes.list(position);
        const more = paths * (branching(position, outcomes) - 1);
        added[turn] += more;
        paths += more;
        happen(position, outcomes.group[pickEvenly(outcomes, random)]);
      }
    } catch (error) {
      if (!(error instanceof TooWide)) throw error;
      overflowsOn = Math.min(overflowsOn, position.cells[TURN]);
    }
  }
  const sevens = countSubsets(
    libraryGroups(scope).map((group) => scope.size[group]),
    OPENER,
  );
  let [width, states, paths] = [0, 0, sevens];
  return met.map((tables, turn) => {
    const widths = turn < overflowsOn ? tables.map(richness) : [2 ** 31];
    width = Math.max(width, ...widths);
    states = widths.reduce((a, b) => a + b, states);
    paths += (sevens * added[turn]) / walks;
    return { width, states, paths };
  });
}

/** Over the cards of one draw or mill, these multiply to the ways to take them in no order. The opener is left out. */
function branching(position: Position, { count }: Outcomes): number {
  const { cells, layout } = position;
  if (cells[PHASE] <= RETURN) return 1;
  const left = cells[layout.agenda.at] > 0 ? cells[currentStep(position) + 2] : cells[layout.buried];
  return (count + left - 1) / left;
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
