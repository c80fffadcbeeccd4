import { expect, it } from "vitest";
import { playOut, Walker } from "../../src/core/machine.ts";
import { Random } from "../../src/core/odds/sample/random.ts";
import { newGame } from "../../src/core/rules/machine.ts";
import { randomChoice } from "../../src/core/rules/random-bot.ts";
import { magic } from "../../src/core/rules/view.ts";
import { modelled } from "./rules/game.ts";

it("plays and retraces a game of Magic as it does a Workshop game", () => {
  const cards = ["Forest", "Elk | {G} | Creature | 3/3"].map((line) => modelled(line).definition);
  const library = Array.from({ length: 20 }, (_, at) => cards[at % 2]);
  const random = new Random(1, 0);
  const bot = (decision, view) =>
    decision.choices.indexOf(randomChoice(decision, view.stack.length, (limit) => random.below(limit)));
  const start = newGame({ seats: [{ library }, { library }], seed: 1 });
  const { end, line } = playOut(magic, start, [bot, bot]);
  expect(end.outcome.kind).toBe("won");
  expect(magic.viewOf(new Walker(magic, start).at(line), 0)).toEqual(magic.viewOf(end, 0));
});
