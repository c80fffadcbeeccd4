import { describe, expect, it } from "vitest";
import { loadGame } from "../../../src/core/workshop/check.ts";
import { parseGame } from "../../../src/core/workshop/definition/game-file.ts";
import { conservesCards, greedyShare, moneyTurns, play, rulesOf, SHIPPED, Sitting, textOf } from "./games.ts";

describe.each([...SHIPPED, "picnic"])("%s", (id) => {
  const rules = rulesOf(id);

  it("passes the check with no warning", () => {
    expect(loadGame(textOf(id), id).warnings).toEqual([]);
  });

  it.each(["greedy", "random"])("ends by its own rules and keeps its cards, with %s bots", (bot) => {
    for (let game = 0; game < 20; game++) {
      const table = play(rules, Array(rules.players).fill(bot), game);
      expect([table.outcome.kind, conservesCards(table)]).toEqual(["ended", true]);
    }
  });
});

it.each([
  ["drift-armada", 40, 0.75],
  ["market-town", 40, 0.75],
  ["ember-vigil", 40, 0.75],
  ["four-winds", 300, 0.6],
])("greedy beats random at %s", (id, games, share) => {
  expect(greedyShare(rulesOf(id), games)).toBeGreaterThanOrEqual(share);
});

it("takes money alone about 17 turns to four Counties", () => {
  const rules = rulesOf("market-town");
  const turns = Array.from({ length: 200 }, (_, dice) => moneyTurns(rules, dice));
  expect(Math.abs(turns.reduce((sum, one) => sum + one) / 200 - 17)).toBeLessThan(0.6);
});

/** A shipped game in which each player starts with these cards in these zones. */
function staged(id, zones) {
  const game = parseGame(textOf(id), id);
  const copiesOf = (card) =>
    Object.entries(zones).map(([zone, ids]) => [`in_${zone}`, ids.filter((one) => one === card.id).length]);
  return new Sitting({
    ...game,
    setup: { steps: game.setup.steps },
    deck: [...game.deck, ...Object.keys(zones).map((zone) => ({ id: `in_${zone}`, zone, shuffle: false }))],
    card: game.card.map((card) => ({ ...card, copies: { ...card.copies, ...Object.fromEntries(copiesOf(card)) } })),
  });
}

it("Drift Armada: an ally needs another of its family, and a bulwark shields all else", () => {
  const game = staged("drift-armada", {
    hand: ["sporeling", "seed_barge"],
    orbit: ["iron_curtain", "signal_tower", "exchange"],
  });
  const allies = () => game.choices.filter((label) => label.includes("In formation"));
  game.choose("Play Sporeling");
  expect(allies()).toEqual([]);
  game.choose("Play Seed Barge", "Use Seed Barge: In formation: +2 Firepower.");
  expect(allies()).toEqual(["Use Sporeling: In formation: Draw a card."]);
  const attacks = game.choices.filter((label) => /^(Destroy|Attack)/.test(label));
  expect(attacks.sort()).toEqual(["Destroy Iron Curtain", "Destroy Signal Tower"]);
  game.choose("Destroy Signal Tower");
  expect([game.value("firepower"), game.zone("discard", 2)]).toEqual([1, ["Signal Tower"]]);
});

it("Market Town: a Foreman doubles a raid, which a ward turns away", () => {
  const raided = (hand) => staged("market-town", { hand }).choose("Play Foreman", "Crooked Surveyor to In play");
  expect(raided(["foreman", "crooked_surveyor"]).zone("discard", 2)).toEqual(["Bog", "Bog"]);
  expect(raided(["foreman", "crooked_surveyor", "night_watch"]).zone("discard", 2)).toEqual([]);
});

it("Market Town: a Tinker takes a card that costs up to 2 more", () => {
  const game = staged("market-town", { hand: ["tinker", "penny", "county"] }).choose("Play Tinker", "Penny to Midden");
  expect(game.choices.map((label) => label.split(" to ")[0])).toEqual([
    "Penny",
    "Croft",
    "Bog",
    "Pedlar",
    "Night Watch",
  ]);
});

it("Ember Vigil: glory comes out of the embers, and the round is finished", () => {
  const rules = rulesOf("ember-vigil");
  const held = (table, id, seat) => table.values[rules.trackers.find((one) => one.id === id).first + seat];
  for (let game = 0; game < 10; game++) {
    const table = play(rules, ["greedy", "random"], game);
    expect([held(table, "glory", 0) + held(table, "glory", 1), table.turn % 2]).toEqual([60, 0]);
  }
});

it("Four Winds: players follow suit, and the highest trump or card of the lead takes the trick and leads", () => {
  const rules = rulesOf("four-winds");
  const slot = (id, seat = 0) => rules.zones.find((zone) => zone.id === id).first + seat;
  let tricks = 0;
  for (let game = 0; game < 10; game++) {
    let [lead, winner] = [];
    play(rules, ["random", "random"], game, {
      chose(table, { card }) {
        const read = (one) => ({
          suit: table.face(one).entry.families[0],
          rank: table.face(one).entry.attributes.rank,
        });
        const played = { ...read(card), seat: table.me };
        if (!lead) {
          expect(table.me).toBe(winner ?? 0);
          lead = played;
          return;
        }
        const couldFollow = table.cards[slot("hand", table.me)].some((one) => read(one).suit === lead.suit);
        expect(played.suit === lead.suit).toBe(couldFollow);
        const beats = couldFollow ? played.rank > lead.rank : played.suit === read(table.cards[slot("vane")][0]).suit;
        [lead, winner] = [undefined, beats ? played.seat : lead.seat];
        tricks++;
      },
    });
  }
  expect(tricks).toBe(390);
});

it("Picnic: hands are passed on after each round, and sets score", () => {
  const game = new Sitting(parseGame(textOf("picnic"), "picnic"));
  game.choose(game.choices[0]);
  const passed = game.zone("hand", 1).sort();
  game.choose(game.choices[0]);
  game.choose(game.choices[0]);
  expect([game.zone("hand", 2).sort(), passed.length]).toEqual([passed, 6]);
  while (game.choices.length > 0) game.choose(game.choices[0]);
  const scores = [1, 2, 3].map((seat) => {
    const held = (name) => game.zone("basket", seat).filter((one) => one === name).length;
    return 2 * held("cake") - held("wasp") + (held("plum") >= 3 ? 10 : 0) + 5 * Math.min(held("bread"), held("cheese"));
  });
  expect(scores[game.table.outcome.winner]).toBe(Math.max(...scores));
});
