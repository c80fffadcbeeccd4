import type { Price } from "../mana/price.ts";
import { MANA, TURN } from "./layout.ts";
import { MORE_LANDS } from "./needs.ts";
import { entryOf, type Position } from "./position.ts";

/** A game whose mana no longer matters can pay for everything that is left. */
export function canPay(position: Position, price: Price): boolean {
  if (position.cells[MANA] === 0) return true;
  if (price.total > position.plan.mostEachTurn * position.cells[TURN]) return false;
  if (!position.pooled) fillPool(position);
  return position.pool.canPay(price);
}

/** Pays for casting a group's card, or for activating it. */
export function pay(position: Position, group: number, activates: boolean): void {
  const { cells, layout } = position;
  if (cells[MANA] === 0) return;
  const entry = position.append(layout.paid);
  cells[entry] = group;
  cells[entry + 1] = +activates;
  const rocks = layout.rocks[group];
  if (rocks && !activates) cells[rocks.at]++;
  if (position.pooled) charge(position, entry);
}

function charge({ cells, pieces, pool }: Position, entry: number): void {
  const { spell, ability } = pieces[cells[entry]];
  const price = cells[entry + 1] ? ability?.activation : spell?.spent;
  if (price) pool.charge(price);
  if (!cells[entry + 1] && spell?.source) pool.addInPlay(spell.source, 0);
}

/** Rebuilds the turn so far from the cells. */
function fillPool(position: Position): void {
  const { cells, layout, plan, pool, pieces } = position;
  pool.reset(cells[TURN], cells[MANA]);
  if ((cells[MANA] & MORE_LANDS) === 0) pool.addSpareLands();
  for (const { group, source } of plan.handLands) {
    for (let copies = cells[layout.hand[group]]; copies > 0; copies--) pool.addInHand(source, 1);
  }
  for (let index = 0; index < cells[layout.recent.at]; index++) {
    const entry = entryOf(layout.recent, index);
    const source = pieces[cells[entry]].landSource;
    if (source) pool.addInHand(source, cells[entry + 1]);
  }
  const late = cells[layout.lateLand] - 1;
  for (const { group, source, ages } of plan.lands) {
    for (let age = 0; age < ages.length; age++) {
      const copies = cells[ages.at + age] - +(age === 0 && group === late);
      for (let copy = 0; copy < copies; copy++) pool.addInPlay(source, age);
    }
  }
  for (const { group, source, ages } of plan.rocks) {
    for (let age = 0; age < ages.length; age++) {
      const copies = cells[ages.at + age] - (age === 0 ? castThisTurn(position, group) : 0);
      for (let copy = 0; copy < copies; copy++) pool.addInPlay(source, age);
    }
  }
  for (let index = 0; index < cells[layout.paid.at]; index++) {
    charge(position, entryOf(layout.paid, index));
    const source = index === 0 && late >= 0 ? pieces[late].landSource : undefined;
    if (source) pool.addInPlay(source, 0);
  }
  position.pooled = true;
}

function castThisTurn({ cells, layout }: Position, group: number): number {
  let copies = 0;
  for (let index = 0; index < cells[layout.paid.at]; index++)
    if (cells[entryOf(layout.paid, index)] === group) copies++;
  return copies;
}
