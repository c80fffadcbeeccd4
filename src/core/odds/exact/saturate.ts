import { EVERY_TYPE } from "../../cards/mana-cost.ts";
import { type Price, pipsOnly } from "../mana/price.ts";
import { type Demand, demandOf } from "./demand.ts";
import { MANA, TURN } from "./layout.ts";
import { MORE_LANDS } from "./needs.ts";
import type { Position } from "./position.ts";
import type { Supply } from "./supply.ts";

const FREE: Price = { generic: 0, pips: [], total: 0, wants: 0 };
const whole = (price: Price): Price => price;

/**
 * Forgets what can no longer matter about mana, by setting the sure supply against the largest bill left. Call it
 * with the bill empty. The rules about types rest on one fact: any set of drops that fits extends to a largest one,
 * so once the pips are covered only the amount can fail. That fails if a source can arrive in mid-turn.
 */
export function saturate(position: Position): void {
  const { cells, plan, progress, model, supply } = position;
  // A dredged card can be cast again and again, so no bill is the largest.
  if (cells[MANA] === 0 || (progress.needs.line && plan.dredge.length > 0)) return;
  const demand = demandOf(position);
  supply.fill(position);
  const now = Math.max(1, cells[TURN]);
  const { gateTurn } = demand;
  position.pooled = false;

  // Most states plainly lack a type or an amount, and need no pool to show it.
  const hasTypes = (demand.forced & cells[MANA] & ~supply.palette) === 0;
  const hasAmount = supply.amount >= demand.least || (cells[MANA] & MORE_LANDS) === 0;
  const firstTurn = progress.needs.line ? Math.min(now, gateTurn) : gateTurn;
  if (hasTypes && hasAmount && paysAll(position, demand, supply, firstTurn, whole)) {
    cells[MANA] = 0;
    return;
  }
  for (let type = 0; type < demand.byType.length; type++) if (demand.byType[type] === 0) cells[MANA] &= ~(1 << type);
  if (!demand.midTurn) {
    // Until a spell is affordable its types cannot matter. Drops are set aside for the large lands.
    const firstBill = progress.needs.line ? Math.min(Math.max(now, plan.firstSpellTurn), gateTurn) : gateTurn;
    const drops = model.landDrop ? Number.POSITIVE_INFINITY : firstBill - plan.largeLands;
    if (hasTypes && cells[MANA] & EVERY_TYPE && paysAll(position, demand, supply, drops, pipsOnly))
      cells[MANA] &= ~EVERY_TYPE;
    while (forgetOneType(position, demand, supply, drops));
  }
  const fillsEveryDrop = supply.held >= Math.min(progress.lastTurn, demand.total);
  // A land that an effect puts down needs no drop, so one more can always help.
  const onlyDrops = plan.largeLands === 0 && !position.layout.arriving.some(Boolean);
  if (fillsEveryDrop && onlyDrops && supply.holdsUntapped) cells[MANA] &= ~MORE_LANDS;
}

/** Whether `part` of the whole line is payable with so many drops, by itself and beside each gate. */
function paysAll(
  position: Position,
  demand: Demand,
  supply: Supply,
  drops: number,
  part: (price: Price) => Price,
): boolean {
  const { cells, pool } = position;
  pool.reset(Number.isFinite(drops) ? drops : 0, cells[MANA]);
  if ((cells[MANA] & MORE_LANDS) === 0) pool.addSpareLands();
  for (let index = 0; index < supply.size; index++) {
    const source = supply.sources[index];
    if (index < supply.held) pool.addInHand(source, 1);
    else pool.addInPlay(source, source.waits);
  }
  for (const price of demand.line) pool.charge(part(price));
  return pool.canPay(FREE) && demand.gates.every(({ price }) => pool.canPay(part(price)));
}

/** Forgets a type whose every pip can go to sources that make no other type that still matters. */
function forgetOneType({ cells }: Position, demand: Demand, { sources, size }: Supply, drops: number): boolean {
  const types = cells[MANA] & EVERY_TYPE;
  if (types === 0 || demand.pips > drops) return false;
  for (let type = 0; type < demand.byType.length; type++) {
    if ((types & (1 << type)) === 0) continue;
    let only = 0;
    let tapped = false;
    for (let index = 0; index < size; index++) {
      const { palette, waits } = sources[index];
      if ((palette & types) !== 1 << type) continue;
      only++;
      tapped ||= waits > 0;
    }
    // If pips could need every drop, the last has to be untapped.
    if (only < Math.max(1, demand.byType[type]) || (tapped && demand.pips === drops)) continue;
    cells[MANA] &= ~(1 << type);
    return true;
  }
  return false;
}
