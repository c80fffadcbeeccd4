import type { Random } from "../../odds/sample/random.ts";
import type { GameBot } from "../engine/machine.ts";
import { PASS } from "../engine/play.ts";

const PASSES_ONE_IN = 10;

/** Picks evenly, but seldom passes, so that its games get somewhere. */
export function randomBot(random: Random): GameBot {
  return ({ choices }) => {
    const last = choices.length - 1;
    if (choices[last] !== PASS) return random.below(choices.length);
    return random.below(PASSES_ONE_IN) === 0 ? last : random.below(last);
  };
}
