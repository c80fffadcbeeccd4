import { expect, test } from "vitest";
import { Random } from "../../../src/core/odds/sample/random.ts";
import { hashOf } from "../../../src/core/rules/hash.ts";
import { modelCard } from "../../../src/core/rules/link/card.ts";
import { apply, decisions, newGame } from "../../../src/core/rules/machine.ts";
import { randomChoice } from "../../../src/core/rules/random-bot.ts";
import { starterCards } from "../../../src/service/cards/starter-cards.ts";
import { checkBoard, checkReplay, checkView, checkZones } from "./invariants.ts";

const library = starterCards().map((card) => modelCard(card).definition);
const setupFor = (seed) => ({ seats: [{ library }, { library }], seed });

test.each([1, 2, 3, 4, 5, 6])(
  "random game %d on the starter cards ends, and keeps the invariants throughout",
  (seed) => {
    const [random, choices] = [new Random(seed, 0), []];
    let state = newGame(setupFor(seed));
    for (let decision = decisions(state); decision; decision = decisions(state)) {
      if (!state.asking) checkZones(state);
      if (!state.asking && choices.length % 3 === 0) checkBoard(state);
      if (choices.length % 10 === 0) checkView(state, seed % 2);
      choices.push(randomChoice(decision, state.stack.length, (limit) => random.below(limit)));
      state = apply(state, choices.at(-1));
    }
    expect(state.outcome.kind).toBe("won");
    checkReplay(setupFor(seed), choices, state);
  },
);

test("another seed deals another game", () => {
  expect(hashOf(newGame(setupFor(1)))).not.toBe(hashOf(newGame(setupFor(2))));
});
