import type { Decision } from "./machine.ts";
import type { Choice } from "./state.ts";

/** Free abilities would otherwise pile up faster than they resolve. */
const TALL_STACK = 4;

/** Picks evenly, but seldom passes up a play, floats mana or mulligans, so that its games reach real boards. */
export function randomChoice(
  { choices, question }: Decision,
  stacked: number,
  below: (limit: number) => number,
): Choice {
  if (question?.topic === "mulligan") return choices[below(8) === 0 ? 1 : 0];
  if (question) return choices[below(choices.length)];
  if (stacked >= TALL_STACK) return choices[0];
  const land = choices.find(({ kind }) => kind === "play");
  const plays =
    below(50) === 0
      ? choices
      : choices.filter(({ kind }) => kind === "cast" || (kind === "activate" && below(3) === 0));
  return land ?? (plays.length > 0 && below(5) > 0 ? plays[below(plays.length)] : choices[0]);
}
