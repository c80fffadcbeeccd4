import type { GameState } from "../rules/machine.ts";
import { type Choice, slotOf } from "../rules/state.ts";
import { CREATURE, LAND } from "../rules/traits.ts";
import { type Test, valueFor } from "./referee.ts";
import type { Spot, Tree } from "./tree.ts";

// A guess at how well a line is going. It only orders the search, so it can be wrong at no cost but time.

const GOAL = 20;

/** From 0 to 1. */
function closeness(test: Test, spot: Spot): number {
  const { min, max, measure } = test;
  const value = valueFor(test, spot.state, spot);
  if (value > max) return Math.max(0, 1 - (value - max) / spot.state.table.startingLife);
  if (value >= min) return 1;
  const held = Math.min(min - value, measure.inHand?.(spot.state) ?? 0);
  return Math.max(0, value + held / 2) / Math.max(1, min);
}

function development(state: GameState, fights: boolean): number {
  let score = 0.5 * state.zone("hand", 0).length + 0.02 * state.players[0].life;
  for (const { count } of state.players[0].mana) score += 0.3 * Math.min(count, 20);
  for (const ref of state.battlefield) {
    const object = state.objects[slotOf(ref)];
    if (object.controller !== 0) continue;
    const { types, manaValue, power } = state.board.traitsOf(object);
    score += types & LAND ? 2 : 0.8 + 0.3 * manaValue + (fights && types & CREATURE ? 0.4 * Math.min(power, 20) : 0);
  }
  return score + 0.6 * state.stack.length;
}

export function outlookOf(tree: Tree, spot: Spot): number {
  const { routes } = tree.referee;
  const fights = tree.damageAt(spot) !== "harmful";
  let score = development(spot.state, fights) - (fights ? 0.5 * spot.state.players[1].life : 0);
  for (let goal = 0; goal < routes.length; goal++) {
    if (spot.met & (1 << goal)) score += GOAL;
    if ((spot.met | spot.missed) & (1 << goal)) continue;
    let best = 0;
    for (const { tests } of routes[goal]) {
      let sum = 0;
      for (const test of tests) sum += closeness(test, spot);
      best = Math.max(best, sum / tests.length);
    }
    score += GOAL * best;
  }
  return score;
}

/** How early to try a child, given the outlooks before and after. Passing is judged by where it is done, not by what follows. */
export function appealOf({ state }: Spot, choice: Choice, child: Spot, before: number, after: number): number {
  if (choice.kind === "float" || state.asking?.action?.kind === "float") return -100;
  if (choice.kind === "pass") {
    const isEarly =
      state.stack.length > 0 || (state.active === 0 && (state.step === "upkeep" || state.step === "draw"));
    return isEarly ? 100 : -0.6;
  }
  const topic = state.asking?.question.topic;
  if (topic === "mulligan" || topic === "attack")
    return choice.kind === "answer" && choice.value === (topic === "attack" ? 1 : 0) ? 1 : 0;
  if (child.state.asking && !state.asking) return choice.kind === "play" ? 1.5 : choice.kind === "cast" ? 0.2 : 0;
  return after - before;
}
