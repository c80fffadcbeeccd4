import { MANA_TYPES } from "../../cards/mana-cost.ts";
import { OR_TWO, type Price } from "../mana/price.ts";
import type { Position } from "./position.ts";
import { knownOnTop } from "./zones.ts";

const MOST_SHARED = 256;

/** A bound on any bill that a turn could still bring: the whole line at once, and the dearest open gate. */
export class Demand {
  /** What the line could still be charged, one entry a payment. */
  readonly line: Price[] = [];
  readonly gates: { readonly turn: number; readonly price: Price }[] = [];
  /** The turn of the first of them. */
  gateTurn: number;
  total = 0;
  /** The least mana that could pay it. */
  least = 0;
  pips = 0;
  /** The types that some pip has no alternative to. */
  forced = 0;
  /** By type of mana: the pips that it could pay. */
  readonly byType = MANA_TYPES.map(() => 0);
  /** A source could still arrive in the middle of a turn's bill. */
  midTurn: boolean;

  constructor(position: Position) {
    const { layout, plan, pieces, progress } = position;
    this.midTurn = layout.lateLand !== 0;
    for (const group of progress.needs.line ? plan.line : []) {
      const { spell, ability } = pieces[group];
      const [unplayed, inPlay] = [unplayedOf(position, group), inPlayOf(position, group)];
      for (let copy = 0; spell && copy < unplayed; copy++) this.line.push(spell.price);
      for (let copy = 0; ability?.activation && copy < unplayed + inPlay; copy++) this.line.push(ability.activation);
      if (unplayed > 0 && spell?.source?.waits === 0) this.midTurn = true;
    }
    for (const { test } of progress.open) if (test.kind === "gate") this.gates.push(test);
    this.gateTurn = this.gates.reduce((first, { turn }) => Math.min(first, turn), progress.lastTurn);

    // Gates are each judged alone, so only the largest counts. Payments of the line add up.
    for (const { price } of this.gates) this.include(price, Math.max);
    for (const price of this.line) this.include(price, (a, b) => a + b);
  }

  private include({ total, pips }: Price, combine: (a: number, b: number) => number): void {
    const count = (bits: number): number => pips.reduce((found, pip) => found + (pip & bits ? 1 : 0), 0);
    this.total = combine(this.total, total + count(OR_TWO));
    this.least = combine(this.least, total);
    for (const pip of pips) if ((pip & (pip - 1)) === 0) this.forced |= pip;
    this.pips = combine(this.pips, pips.length);
    for (let type = 0; pips.length > 0 && type < MANA_TYPES.length; type++) {
      this.byType[type] = combine(this.byType[type], count(1 << type));
    }
  }
}

function unplayedOf(position: Position, group: number): number {
  const { cells, layout } = position;
  const onTop = knownOnTop(position, group) >= 0 ? cells[layout.top.at] : 0;
  return cells[layout.library[group]] + cells[layout.hand[group]] + cells[layout.bottom[group]] + onTop;
}

/** Copies that could be activated. */
function inPlayOf({ cells, layout, pieces }: Position, group: number): number {
  const timer = layout.timers[group];
  return timer && pieces[group].ability?.activation ? cells[timer.at] + cells[timer.at + 1] : 0;
}

/** Many states have the same part of the line left, and share one demand. */
export function demandOf(position: Position): Demand {
  const { progress, plan, scope, layout } = position;
  let key = 0;
  for (let at = 0; progress.needs.line && at < plan.line.length; at++) {
    const group = plan.line[at];
    const radix = scope.size[group] + layout.top.capacity + 1;
    const [unplayed, inPlay] = [unplayedOf(position, group), inPlayOf(position, group)];
    // Folding can leave a group with more cards than it started with.
    if (unplayed >= radix || inPlay >= radix) return new Demand(position);
    key = key * radix + unplayed;
    if (layout.timers[group]) key = key * radix + inPlay;
  }
  const known = progress.demands.get(key);
  if (known) return known;
  const demand = new Demand(position);
  if (Number.isSafeInteger(key) && progress.demands.size < MOST_SHARED) progress.demands.set(key, demand);
  return demand;
}
