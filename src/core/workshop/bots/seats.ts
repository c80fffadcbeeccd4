import { Random } from "../../odds/sample/random.ts";
import type { GameBot } from "../engine/machine.ts";
import type { Rules } from "../engine/rules.ts";
import type { BotName } from "../playtest/spec.ts";
import { greedyBot } from "./greedy-bot.ts";
import { randomBot } from "./random-bot.ts";

/** Who plays one game, and the dice that it is dealt with. Both come from the seed and the game's number alone. */
export function seatsFor(
  rules: Rules,
  names: readonly BotName[],
  seed: number,
  game: number,
): { readonly dice: number; readonly bots: readonly GameBot[] } {
  const random = new Random(seed, game);
  const dice = (random.share() * 2 ** 32) | 0;
  return { dice, bots: names.map((name) => (name === "greedy" ? greedyBot(rules, random) : randomBot(random))) };
}
