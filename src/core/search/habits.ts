import { isSick } from "../rules/combat.ts";
import type { Game } from "../rules/game.ts";
import type { GameState } from "../rules/machine.ts";
import { type Choice, isObject, slotOf, TAPPED, type Topic } from "../rules/state.ts";
import { CREATURE } from "../rules/traits.ts";

// A combo asks the same few questions each time round, and no one answer looks better than another. So best-first order
// repeats a line's own answers, and leaves the loop once the attack is lethal. Like the outlook, this only orders the search.

/** An answer that the line has given in this turn. */
export interface Habit {
  readonly card: string;
  readonly topic: Topic;
  readonly value: number;
  readonly earlier: Habit | undefined;
}

const TOPICS: readonly Topic[] = ["target", "may", "choose", "mode"];

export function habitsAfter(state: GameState, choice: Choice, earlier: Habit | undefined): Habit | undefined {
  const question = state.asking?.question;
  if (!question || choice.kind !== "answer" || !TOPICS.includes(question.topic) || !isObject(question.source))
    return earlier;
  // A card keeps its slot when it is blinked.
  const value = question.answers === "things" && isObject(choice.value) ? slotOf(choice.value) : choice.value;
  return { card: state.object(question.source).card.name, topic: question.topic, value, earlier };
}

/** Whether its card was given the same answer the last time that it asked. */
export function isRepeat({ card, topic, value, earlier }: Habit): boolean {
  for (let past = earlier; past; past = past.earlier)
    if (past.card === card && past.topic === topic) return past.value === value;
  return false;
}

/** The life that the opponent would have left after an attack with everything. Endless when it is not the time to ask. */
export function shortOfLethal(state: GameState): number {
  if (state.asking || state.active !== 0 || state.step !== "main1" || state.stack.length > 0)
    return Number.POSITIVE_INFINITY;
  let { life } = state.players[1];
  for (const ref of state.battlefield) {
    const { types, power } = state.traits(ref);
    const isReady = (state.object(ref).flags & TAPPED) === 0 && !isSick(state as Game, ref);
    if (types & CREATURE && power > 0 && isReady && state.controller(ref) === 0) life -= power;
  }
  return Math.max(0, life);
}
