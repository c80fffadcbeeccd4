import { type Ability, waitsForTarget } from "../model/model.ts";
import { resolve } from "./agenda.ts";
import { NONE } from "./layout.ts";
import { canPay, pay } from "./mana.ts";
import type { Position } from "./position.ts";
import { find } from "./search.ts";
import { fromHand, toGraveyard } from "./zones.ts";

/** Takes the first action that the line can pay for. False when there is none. */
export function playLine(position: Position): boolean {
  const { cells, layout, pieces } = position;
  for (const group of position.plan.line) {
    const { spell, ability } = pieces[group];
    if (ability?.activation && activate(position, group, ability)) return true;
    if (cells[layout.hand[group]] === 0 || !spell) continue;
    if (ability && waitsForTarget(ability) && !hasTarget(position, ability)) continue;
    if (!canPay(position, spell.price)) continue;
    pay(position, group, false);
    fromHand(position, group);
    if (!spell.cycles) position.count(position.tallies.cast[group], 1);
    if (spell.permanent) position.count(position.tallies.battlefield[group], 1);
    else toGraveyard(position, group);
    if (ability?.on === "cast" || ability?.on === "cycle") resolve(position, group, ability);
    else if (ability && ability.on !== "landdrop") {
      position.add((layout.timers[group]?.at ?? NONE) + (ability.activation ? 1 : 0), 1);
    }
    return true;
  }
  return false;
}

function hasTarget({ cells, layout }: Position, { reanimation }: Ability): boolean {
  return reanimation?.order.some((group) => cells[layout.graveyard[group]] > 0) ?? false;
}

function activate(position: Position, group: number, ability: Ability): boolean {
  const { cells, layout } = position;
  const { activation, discard } = ability;
  const used = layout.timers[group]?.at;
  if (used === undefined || cells[used + 1] === 0 || !activation) return false;
  if (discard) {
    const held = position.plan.library.reduce(
      (all, one) => all + (discard.tier[one] >= 0 ? cells[layout.hand[one]] : 0),
      0,
    );
    if (held < discard.count) return false;
  }
  if (!canPay(position, activation)) return false;
  pay(position, group, true);
  cells[used + 1]--;
  if (ability.sacrifice) position.count(position.tallies.battlefield[group], -1);
  else cells[used]++;
  resolve(position, group, ability);
  return true;
}

/** Activates one search before the drop, if it finds a land that the drop ranks above every land in hand. */
export function searchBeforeDrop(position: Position): void {
  const { cells, layout, plan, pieces, model } = position;
  const tier = model.landDrop?.tier;
  if (!tier || plan.triggers.activate.length === 0) return;
  const best = plan.drops.find((group) => cells[layout.hand[group]] > 0);
  for (const group of plan.line) {
    const ability = pieces[group].ability;
    if (!ability?.activation || ability.discard || ability.search?.to !== "hand") continue;
    const found = find(position, ability.search);
    const better = found >= 0 && tier[found] >= 0 && (best === undefined || tier[found] < tier[best]);
    if (better && activate(position, group, ability)) return;
  }
}

export function playLand(position: Position): void {
  const { cells, layout, plan } = position;
  if (!position.model.landDrop) {
    playBestCase(position);
    return;
  }
  for (const group of plan.drops) {
    if (cells[layout.hand[group]] === 0) continue;
    // It still counts as in hand: that count is of cards seen.
    cells[layout.hand[group]]--;
    position.count(position.tallies.battlefield[group], 1);
    position.add(layout.landfalls, 1);
    const ages = layout.lands[group];
    if (ages) cells[ages.at]++;
    if (ages && cells[layout.paid.at] > 0) cells[layout.lateLand] = group + 1;
    position.pooled = false;
    const ability = position.pieces[group].ability;
    if (ability?.on !== "landdrop") return;
    if (ability.after > 0) position.add(layout.timers[group]?.at ?? NONE, 1);
    else resolve(position, group, ability);
    return;
  }
}

/** Each count of lands in play rises as if every drop went to it. */
function playBestCase(position: Position): void {
  const { cells, layout } = position;
  for (const [waiting, counter] of position.plan.waiting) {
    if (cells[waiting] === 0) continue;
    cells[waiting]--;
    cells[counter]++;
  }
  if (cells[layout.undropped] === 0) return;
  cells[layout.undropped]--;
  cells[layout.landfalls]++;
}
