import { expect, it } from "vitest";
import { compileGame } from "../../../../src/core/workshop/engine/compile.ts";
import { play, playing, Sitting, tiny, v } from "../games.ts";

const spare = { id: "spare", copies: { hand: 1 } };
const buy = (currency, more = {}) => ({
  id: "buy",
  preset: "buy",
  bind: { from: "market", to: "discard", currency },
  ...more,
});
const sold = (id, cost, copies = 1) => ({ id, cost, copies: { market: copies } });
const buys = (game) => game.choices.filter((label) => label.startsWith("buy")).sort();

it("pays with whatever is bound as the currency: life, or two resources", () => {
  const card = [
    spare,
    sold("plain", 4),
    sold("dear", 11),
    sold("mixed", { life: 1, wood: 2 }),
    sold("timber", { wood: 3 }),
  ];
  const tracker = [{ id: "wood", start: 2 }];
  const life = new Sitting(tiny({ tracker, card, action: [buy("life")] }));
  expect([buys(life), life.choose("buy plain").value("life")]).toEqual([["buy plain"], 6]);
  const both = new Sitting(tiny({ tracker, card, action: [buy(["life", "wood"])] }));
  expect(buys(both)).toEqual(["buy mixed", "buy plain"]);
  expect([both.choose("buy mixed").value("life"), both.value("wood")]).toEqual([9, 0]);
});

it("must afford a price and a cost in one tracker together", () => {
  const card = [spare, sold("six", 6), sold("five", 5)];
  expect(buys(new Sitting(tiny({ card, action: [buy("life", { cost: { life: 5 } })] })))).toEqual(["buy five"]);
});

it("leaves what an attack costs beside its currency out of its damage", () => {
  const tracker = [
    { id: "might", start: 3 },
    { id: "stamina", start: 2 },
  ];
  const action = [{ id: "hit", preset: "attack", bind: { currency: "might", target: "life" }, cost: { stamina: 2 } }];
  const game = new Sitting(tiny({ tracker, action, card: [spare] })).choose("hit");
  expect([game.value("life", 2), game.value("might"), game.value("stamina")]).toEqual([7, 0, 0]);
});

it("refills a row after each action, and counts the piles that have run out", () => {
  const game = new Sitting(
    tiny({
      zone: [
        { id: "row", scope: "shared", refill: { from: "market", size: 2 } },
        { id: "supply", scope: "shared", piles: true },
      ],
      deck: [{ id: "supply", zone: "supply" }],
      action: [{ id: "take", preset: "take", bind: { from: ["row", "supply"], to: "table" } }],
      ending: [{ id: "gone", when: v("shared.supply.empty_piles"), result: "draw" }],
      card: [sold("a"), sold("b"), sold("c"), { id: "x", copies: { supply: 2 } }, { id: "y", copies: { supply: 9 } }],
    }),
  );
  expect(game.choose("take a").zone("row")).toEqual(["c", "b"]);
  expect(game.choose("take x").table.outcome).toBeUndefined();
  expect(game.choose("take x").table.outcome.reason).toBe("gone");
});

it("lets each copy of a card in play use its ability once a turn, at its cost", () => {
  const abilities = [{ on: "use", cost: { life: 3 }, steps: [{ do: "change", tracker: "gold", add: 1 }] }];
  const action = [{ id: "use", preset: "activate", bind: { from: "table" } }];
  const game = new Sitting(tiny({ action, card: [spare, { id: "mine", copies: { table: 2 }, abilities }] }));
  expect(game.choose("use mine", "use mine").choices).toEqual(["play spare", "End main"]);
  game.choose("End main", "End main", "use mine");
  expect([game.value("gold"), game.value("life"), game.choices.includes("use mine")]).toEqual([3, 1, false]);
});

it("resets trackers for each turn, but leaves what the setup gave for the first", () => {
  const setup = { each_player: [{ do: "change", tracker: "mana", add: 5 }] };
  const game = new Sitting(tiny({ tracker: [{ id: "mana", start: 1, resets: true }], setup, card: [spare] }));
  expect([game.value("mana"), game.choose("End main").value("mana")]).toEqual([6, 1]);
});

it("skips a player who is out, until one is left", () => {
  const strike = playing("strike", { do: "change", tracker: "life", of: "opponent", set: 0 });
  const ending = [{ id: "dead", when: { "!": v("me.life") }, result: "lose" }];
  const game = new Sitting(tiny({ players: 3, ending, card: [strike] }));
  expect(game.choose("play strike").chooser).toBe(3);
  expect(game.choose("play strike").table.outcome).toEqual({ kind: "ended", reason: "dead", winner: 2 });
});

it.each([
  [2, 2, [1, 1, 1]],
  [1, 2, [1, 1, 1]],
  [3, 1, [1, 1, 0]],
])("gives the others a whole round when seat %i goes out on turn %i", (seat, turn, turns) => {
  const when = { and: [{ "==": [v("me.seat"), seat] }, { ">=": [v("turn"), turn] }] };
  const ending = [
    { id: "out", when, result: "lose" },
    { id: "over", when: v("turn"), check: "round", result: "draw" },
  ];
  const table = play(compileGame(tiny({ players: 3, ending })), Array(3).fill("random"), 1);
  expect([...table.turns]).toEqual(turns);
});

it.each([
  [{ score: v("me.seat") }, "score", 2],
  [{ score: v("me.seat"), best: "lowest" }, "score", 0],
  [{ score: 1 }, "score", undefined],
  [{ score: { min: [v("me.seat"), 2] }, ties: [0, { "-": v("me.seat") }] }, "score", 1],
  [{ score: v("me.seat") }, "draw", undefined],
  [{ score: v("me.seat") }, "lose", undefined],
  [undefined, "win", undefined],
])("with scoring %j, an ending that all meet and gives %s is won by %s", (scoring, result, winner) => {
  const ending = [{ id: "all", when: { ">": [v("turn"), 1] }, check: "turn", result }];
  const table = play(compileGame(tiny({ players: 3, scoring, ending })), Array(3).fill("random"), 1);
  expect([table.turn, table.outcome]).toEqual([2, { kind: "ended", reason: "all", winner }]);
});

it("offers at most 50 choices, and still the pass", () => {
  const { choices } = new Sitting(
    tiny({ action: [buy("gold")], card: Array.from({ length: 80 }, (_, at) => sold(`c${at}`)) }),
  );
  expect([new Set(choices).size, choices.at(-1)]).toEqual([50, "End main"]);
});

it.each([
  ["an ability that fires itself", { card: [playing("echo", { do: "fire", event: "play" })] }, "bound:loop"],
  [
    "a free action that must be taken",
    {
      action: [{ id: "again", steps: [{ do: "shuffle", zone: "deck" }] }],
      phase: [{ id: "main", actions: ["again"], must: true }],
    },
    "bound:loop",
  ],
  [
    "a step that repeats too often",
    { phase: [{ id: "main", steps: [{ do: "group", steps: [], times: { "/": [1, 0] } }] }] },
    "bound:loop",
  ],
  [
    "a rule that measures a large deck for each of its cards",
    {
      card: [{ id: "many", copies: { deck: 2_000 } }],
      phase: [
        { id: "main", steps: [{ do: "select", from: "deck", pick: "all", where: v("me.deck.distinct"), steps: [] }] },
      ],
    },
    "bound:loop",
  ],
  ["too few turns", { max_turns: 3 }, "bound:turns"],
])("stops at a bound: %s", (_, parts, reason) => {
  expect(play(compileGame(tiny(parts)), ["greedy", "greedy"], 1).outcome).toEqual({
    kind: "stopped",
    reason,
    winner: undefined,
  });
});
