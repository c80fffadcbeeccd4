import { expect, it } from "vitest";
import { playing, Sitting, tiny, v } from "../games.ts";

const pile = (zone, ...ids) => ids.map((id, at) => ({ id, copies: { [zone]: 1 }, attributes: { power: at + 1 } }));
const spare = { id: "spare", copies: { hand: 1 } };
const gain = (add) => ({ do: "change", tracker: "gold", add });

function afterPlaying(steps, cards = [], parts = {}) {
  return new Sitting(tiny({ ...parts, card: [playing("it", ...steps), spare, ...cards] })).choose("play it");
}

it.each([
  [{ count: 2 }, ["b", "a"]],
  [{ pick: "bottom" }, ["c"]],
  [{ pick: "all" }, ["c", "b", "a"]],
  [{ count: 9, where: { ">": [v("card.power"), 1] } }, ["c", "b"]],
  [{ count: 2, at: "bottom" }, ["a", "b"]],
  [{ count: -1 }, []],
])("moves %j", (given, moved) => {
  const game = afterPlaying([{ do: "move", from: "market", to: "discard", ...given }], pile("market", "a", "b", "c"));
  expect(game.zone("discard")).toEqual(moved);
});

it("picks any card at random", () => {
  const game = tiny({
    card: [
      playing("it", { do: "move", from: "market", to: "deck", pick: "random" }),
      spare,
      ...pile("market", "a", "b", "c"),
    ],
  });
  const picked = Array.from({ length: 15 }, (_, dice) => new Sitting(game, dice).choose("play it").zone("deck").join());
  expect(new Set(picked)).toEqual(new Set(["a", "b", "c"]));
});

it("draws what is left of a deck before its reshuffled discards, and then stops", () => {
  const game = afterPlaying(
    [{ do: "move", from: "deck", to: "market", count: 5 }],
    [...pile("deck", "a"), ...pile("discard", "b", "c")],
  );
  expect([game.zone("market").at(-1), game.zone("market").length, game.zone("discard")]).toEqual(["a", 3, []]);
});

it("shuffles into every order about equally often", () => {
  const { table } = afterPlaying([]);
  const counts = new Map();
  for (let trial = 0; trial < 6000; trial++) {
    const cards = [0, 1, 2];
    table.shuffle(cards);
    counts.set(cards.join(), (counts.get(cards.join()) ?? 0) + 1);
  }
  expect([...counts.values()].map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
});

it("asks for each card within an effect, once for copies that are alike, and tells how many were picked", () => {
  const discard = { do: "move", from: "hand", to: "discard", pick: "choose", count: 3, may: true };
  const game = afterPlaying([discard, gain(v("last.count"))], [{ id: "twin", copies: { hand: 2 } }]);
  expect(game.choices).toEqual(["twin to discard", "spare to discard", "No more"]);
  expect(game.choose("twin to discard", "twin to discard", "No more").value("gold")).toBe(2);
});

it("selects each card at most once, and leaves it where it is", () => {
  const select = { do: "select", from: "market", pick: "choose", count: 2, steps: [gain(v("card.power"))] };
  const game = afterPlaying([select], pile("market", "a", "b", "c")).choose("Pick c");
  expect(game.choices).toEqual(["Pick b", "Pick a"]);
  expect([game.choose("Pick b").value("gold"), game.zone("market")]).toEqual([5, ["a", "b", "c"]]);
});

it("keeps a tracker within its bounds, and rounds down", () => {
  const steps = [
    { do: "change", tracker: "life", subtract: 99, of: "opponent" },
    { do: "change", tracker: "cup", add: 9 },
    gain({ "/": [7, 2] }),
    gain({ "/": [0, 0] }),
  ];
  const game = afterPlaying(steps, [], { tracker: [{ id: "cup", max: 4 }] });
  expect([game.value("life", 2), game.value("cup"), game.value("gold")]).toEqual([0, 4, 3]);
});

it("keeps a tracker on a card until the card moves", () => {
  const wound = { do: "change", tracker: "damage", add: 2 };
  const steps = [wound, gain(v("this.damage")), { do: "move", to: "discard" }, gain(v("this.damage"))];
  expect(afterPlaying(steps, [], { tracker: [{ id: "damage", scope: "card" }] }).value("gold")).toBe(2);
});

it("offers only the options whose conditions hold", () => {
  const options = [
    { text: "One", steps: [gain(1)] },
    { text: "Rich", if: v("me.gold"), steps: [] },
    { text: "Two", steps: [gain(2)] },
  ];
  const game = afterPlaying([{ do: "choose", options }]);
  expect(game.choices).toEqual(["One", "Two"]);
  expect(game.choose("Two").value("gold")).toBe(2);
});

it("hands the choice to each other player in turn, or to the one that is chosen", () => {
  const steps = [{ do: "choose", may: true, options: [{ text: "Take", steps: [gain(v("me.seat"))] }] }];
  const others = afterPlaying([{ do: "group", players: "others", steps }], [], { players: 3 });
  expect([others.chooser, others.choose("Take").chooser, others.choose("Take").chooser]).toEqual([2, 3, 1]);
  expect([1, 2, 3].map((seat) => others.value("gold", seat))).toEqual([0, 2, 3]);
  const chosen = afterPlaying([{ do: "group", players: "chosen", steps }], [], { players: 3 });
  expect([chosen.choices, chosen.choose("Choose Seat 3").chooser]).toEqual([["Choose Seat 2", "Choose Seat 3"], 3]);
});

it("ends a turn's actions, still does its later steps, and gives the next turn away", () => {
  const phase = [
    { id: "one", actions: ["play"] },
    { id: "two", steps: [gain(1)], actions: ["play"] },
  ];
  const game = afterPlaying([{ do: "end", what: "turn", next: "me" }], [], { phase });
  expect([game.table.turn, game.chooser, game.value("gold")]).toEqual([2, 1, 1]);
});

it("does else, repeats, and passes arguments through effects", () => {
  const effect = [
    { id: "earn", preset: "gain", bind: { tracker: "gold" } },
    {
      id: "copy",
      params: [
        { id: "what", kind: "tracker" },
        { id: "n", kind: "amount", default: 2 },
      ],
      steps: [{ do: "earn", amount: v("me.$what"), times: "$n" }],
    },
  ];
  expect(
    afterPlaying([{ do: "copy", what: "life", if: v("me.gold"), else: [gain(1)] }], [], { effect }).value("gold"),
  ).toBe(1);
  expect(afterPlaying([{ do: "copy", what: "life" }], [], { effect }).value("gold")).toBe(20);
});

it.each([
  ["shared.market.count", 3],
  ["shared.market.sum.power", 6],
  ["shared.market.max.power", 3],
  ["shared.market.min.power", 1],
  ["shared.market.bottom.power", 3],
  ["shared.market.card.b", 1],
  ["me.deck.top.power", 0],
  ["me.owned.distinct", 2],
  ["opponent.hand.type.plain", 2],
  ["previous.seat", 2],
  ["opponent.turns", 0],
])("reads %s", (variable, value) => {
  expect(afterPlaying([gain(v(variable))], pile("market", "a", "b", "c")).value("gold")).toBe(value);
});
