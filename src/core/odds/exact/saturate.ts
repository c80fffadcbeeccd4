import { type Price, pipsOnly } from "../mana/price.ts";
import { MANA, TURN } from "./layout.ts";
import { PRICED } from "./needs.ts";
import type { Position } from "./position.ts";
import { knownOnTop } from "./zones.ts";

const FREE: Price = { generic: 0, pips: [], total: 0, wants: 0 };

const colouredPart = new WeakMap<Price, Price>();

function pipsOf(price: Price): Price {
  const known = colouredPart.get(price) ?? pipsOnly(price);
  colouredPart.set(price, known);
  return known;
}

/**
 * Forgets what can no longer matter about mana. Call it with the bill empty. It looks at the largest bill that a
 * turn could still bring, and at the sources that will never leave:
 *
 * - a type that no cost left wants is forgotten;
 * - if they pay all of that bill, mana is forgotten;
 * - if they pay all of its pips, every type is forgotten. Any set of drops that fits extends to a largest one, so
 *   from then on only the amount can fail. That argument breaks if a source can arrive in mid-turn.
 */
export function saturate(position: Position): void {
  const { cells, plan, pieces, progress, layout } = position;
  if (cells[MANA] === 0 || (progress.needs.line && plan.dredge.length > 0)) return;
  const line = progress.needs.line;
  let [wants, total, pips, midTurn] = [0, 0, 0, layout.lateLand !== 0];
  for (let index = 0; line && index < plan.line.length; index++) {
    const group = plan.line[index];
    const { spell, ability } = pieces[group];
    const unplayed = copiesUnplayed(position, group);
    const activations = ability?.activation ? unplayed + copiesInPlay(position, group) : 0;
    if (spell && unplayed > 0) {
      wants |= spell.price.wants;
      total += unplayed * spell.price.total;
      pips += unplayed * spell.price.pips.length;
      midTurn ||= spell.source?.waits === 0;
    }
    if (ability?.activation && activations > 0) {
      wants |= ability.activation.wants;
      total += activations * ability.activation.total;
      pips += activations * ability.activation.pips.length;
    }
  }
  for (const { test } of progress.open) if (test.kind === "gate") wants |= test.price.wants;
  cells[MANA] &= PRICED | wants;

  const sure = sureMana(position);
  if (sure >= total && paysEverything(position, false)) cells[MANA] = 0;
  else if (cells[MANA] !== PRICED && !midTurn && sure >= pips && paysEverything(position, true)) cells[MANA] = PRICED;
  position.pooled = false;
}

function copiesUnplayed(position: Position, group: number): number {
  const { cells, layout } = position;
  const onTop = knownOnTop(position, group) >= 0 ? cells[layout.top.at] : 0;
  return cells[layout.library[group]] + cells[layout.hand[group]] + cells[layout.bottom[group]] + onTop;
}

function copiesInPlay({ cells, layout }: Position, group: number): number {
  const timer = layout.timers[group];
  return timer ? cells[timer.at] + cells[timer.at + 1] : 0;
}

function sureMana({ cells, layout, plan }: Position): number {
  let mana = 0;
  for (const { group, source } of plan.handLands) mana += source.amount * cells[layout.hand[group]];
  for (const { source, ages } of plan.lasting) mana += source.amount * cells[ages.at + source.waits];
  return mana;
}

/** Whether the line's largest bill is payable by itself and beside each open gate, from now on. */
function paysEverything(position: Position, onlyPips: boolean): boolean {
  const { cells, plan, progress } = position;
  const now = Math.max(1, cells[TURN]);
  // Until the first spell is affordable its colours cannot matter, so they may be judged on that turn.
  const lineTurn = !progress.needs.line
    ? Number.POSITIVE_INFINITY
    : onlyPips
      ? Math.max(now, plan.firstSpellTurn)
      : now;
  let gated = false;
  for (const { test } of progress.open) {
    if (test.kind !== "gate") continue;
    if (!pays(position, Math.min(lineTurn, test.turn), test.price, onlyPips)) return false;
    gated = true;
  }
  return gated || !progress.needs.line || pays(position, Math.min(lineTurn, progress.lastTurn), FREE, onlyPips);
}

function pays(position: Position, turn: number, gate: Price, onlyPips: boolean): boolean {
  const { cells, layout, plan, pool, pieces } = position;
  // Drops are set aside for the large lands, since the best schedule may need them all.
  pool.reset(onlyPips ? turn - plan.largeLands : turn, cells[MANA]);
  for (const { group, source } of plan.handLands) {
    if (Number.isFinite(source.lasts)) continue;
    for (let copies = cells[layout.hand[group]]; copies > 0; copies--) pool.addInHand(source, 1);
  }
  for (const { source, ages } of plan.lasting) {
    for (let copies = cells[ages.at + source.waits]; copies > 0; copies--) pool.addInPlay(source, source.waits);
  }
  const charge = (price: Price | undefined, copies: number): void => {
    for (let copy = 0; price && copy < copies; copy++) pool.charge(onlyPips ? pipsOf(price) : price);
  };
  for (const group of position.progress.needs.line ? plan.line : []) {
    const unplayed = copiesUnplayed(position, group);
    charge(pieces[group].spell?.price, unplayed);
    charge(pieces[group].ability?.activation, unplayed + copiesInPlay(position, group));
  }
  return pool.canPay(onlyPips ? pipsOf(gate) : gate);
}
