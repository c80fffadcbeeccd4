import { expect, it } from "vitest";
import { Random } from "../../../../src/core/odds/sample/random.ts";
import { greedyBot } from "../../../../src/core/workshop/bots/greedy-bot.ts";
import { compileGame } from "../../../../src/core/workshop/engine/compile.ts";
import { newGame, workshop } from "../../../../src/core/workshop/engine/machine.ts";
import { View } from "../../../../src/core/workshop/engine/view.ts";
import { greedyShare, playing, rulesOf, SHIPPED, Sitting, tiny, v } from "../games.ts";

/** The same table, with all that `viewer` cannot see dealt again: its own cards among its own zones, and the rest. */
function redealt(table, viewer, dice) {
  const copy = table.copy();
  copy.dice = dice;
  const view = new View(copy, viewer);
  for (const own of [true, false]) {
    const slots = copy.rules.slots.flatMap(({ zone, seat }, slot) =>
      !view.sees(zone, seat) && own === (zone.stride === 1 && seat === viewer) ? [slot] : [],
    );
    const cards = slots.flatMap((slot) => copy.cards[slot]);
    copy.shuffle(cards);
    for (const slot of slots) {
      copy.cards[slot] = cards.splice(0, copy.cards[slot].length);
      for (const card of copy.cards[slot]) copy.slotOf[card] = slot;
    }
  }
  return copy;
}

const gain = (add) => ({ do: "change", tracker: "gold", add });

// A bot that could read these would know which bet to make.
const guessing = tiny({
  scoring: { score: v("me.gold") },
  deck: [{ id: "mixed", zone: "deck" }],
  action: ["me.deck.top.power", "me.deck.bottom.power", "opponent.deck.top.power", "opponent.owned.sum.power"].map(
    (variable, at) => ({ id: `bet${at}`, steps: [gain({ "%": [v(variable), 7] })] }),
  ),
  phase: [{ id: "main", actions: ["bet0", "bet1", "bet2", "bet3"], limit: 1 }],
  card: [1, 2, 3, 4, 5, 6].map((power) => ({ id: `c${power}`, attributes: { power }, copies: { mixed: 1 } })),
});

it.each([...SHIPPED, "picnic", "guessing"])("chooses the same in %s whatever the hidden cards are", (id) => {
  const rules = id === "guessing" ? compileGame(guessing) : rulesOf(id);
  let position = newGame(rules, 3);
  for (let step = 0; position.asking; step++) {
    const { question } = position.asking;
    const choice = (table) => greedyBot(rules, new Random(step, 0))(question, new View(table, question.player));
    const chosen = choice(position.table);
    expect(choice(redealt(position.table, question.player, step))).toBe(chosen);
    position = workshop.apply(position, question.choices[chosen]);
  }
  expect(position.table.outcome.kind).toBe("ended");
});

function firstChoice(parts) {
  const game = new Sitting(tiny(parts));
  const { rules } = game.table;
  return game.choices[greedyBot(rules, new Random(1, 0))(game.position.asking.question, new View(game.table, 0))];
}

const oneOf = [{ id: "main", actions: ["play"], limit: 1 }];
const hit = (id, of, subtract) => playing(id, { do: "change", tracker: "life", of, subtract });

it.each([
  [{ when: { "<=": [v("me.life"), 0] }, result: "lose" }, "play hard"],
  [{ when: { "==": [v("opponent.life"), 0] }, result: "win" }, "play hard"],
  [{ when: { ">": [v("me.life"), 20] }, result: "lose" }, "play self"],
])("learns from the ending %j what to aim for", (ending, chosen) => {
  const card = [hit("soft", "opponent", 1), hit("hard", "opponent", 3), hit("self", "me", 5)];
  expect(firstChoice({ ending: [{ id: "over", ...ending }], phase: oneOf, card })).toBe(chosen);
});

it("takes the card with the points that a win needs", () => {
  const ending = [{ id: "won", when: { ">=": [v("me.owned.sum.power"), 9] }, result: "win" }];
  const action = [{ id: "take", preset: "take", bind: { from: "market", to: "table" } }];
  const card = [1, 4, 2].map((power) => ({ id: `c${power}`, attributes: { power }, copies: { market: 1 } }));
  expect(firstChoice({ ending, action, card })).toBe("take c4");
});

it("does not draw in a race to empty its hand", () => {
  const ending = [{ id: "won", when: { "!": v("me.hand.count") }, result: "win" }];
  const action = [{ id: "draw", preset: "draw", bind: { from: "deck", to: "hand" } }];
  expect(firstChoice({ ending, action, card: [{ id: "c", copies: { hand: 2, deck: 2 } }] })).toBe("play c");
});

it("drafts better than chance, though it plans no sets", () => {
  expect(greedyShare(rulesOf("picnic"), 600)).toBeGreaterThan(0.38);
});

it("pays to put a card into play for what it will do there", () => {
  const unit = (id, subtract) => ({
    id,
    cost: 2,
    copies: { hand: 1 },
    abilities: [{ on: "use", steps: [{ do: "change", tracker: "life", of: "opponent", subtract }] }],
  });
  const parts = {
    tracker: [{ id: "mana", start: 2, resets: true }],
    ending: [{ id: "dead", when: { "!": v("me.life") }, result: "lose" }],
    action: [
      { id: "cast", preset: "play", bind: { from: "hand", to: "table", currency: "mana" } },
      { id: "use", preset: "activate", bind: { from: "table" } },
    ],
    phase: [{ id: "main", actions: ["cast", "use"] }],
    card: [unit("rat", 1), unit("ogre", 4), unit("wolf", 2)],
  };
  expect(firstChoice(parts)).toBe("cast ogre");
});
