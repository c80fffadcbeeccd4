import type { ManaCost } from "../cards/mana-cost.ts";

/** Few spells are worth casting for an X of 0. */
export const ASSUMED_X = 1;

/** The turn on which a spell is on time: its mana value. */
export function dueTurn({ generic, snow, x, pips }: ManaCost): number {
  const symbols = pips.reduce((total, { or }) => total + (or === "two" ? 2 : 1), 0);
  return Math.max(1, generic + snow + x * ASSUMED_X + symbols);
}
