import { expect, test } from "vitest";
import { Dealer } from "../../../../src/core/curve/play/dealer.ts";
import { playGames } from "../../../../src/core/curve/play/games.ts";
import { DEFAULT_CURVE } from "../../../../src/core/curve/spec.ts";
import { ANGEL, BEAR, deckOf, TAPLAND } from "../decks.ts";

/** One game on the play, from a library in this order. Uncastable Angels fill the opener up to seven. */
function play(hand, draws = [], { turns = 4, sequences = {}, agent = "default" } = {}) {
  const opener = hand.flatMap((line) =>
    Array(Number(/^\d+(?= )/.exec(line)?.[0] ?? 1)).fill(line.replace(/^\d+ /, "")),
  );
  const order = [...opener, ...Array(7 - opener.length).fill(ANGEL), ...draws, ...Array(20).fill(ANGEL)];
  const dealer = new Dealer(deckOf(order, { sequences }), { ...DEFAULT_CURVE, turns, agent, keepLands: 0 });
  const [game, random] = dealer.shuffle(0);
  const left = [...game.zone("library", 0)];
  const take = (name) =>
    left.splice(
      left.findIndex((ref) => game.object(ref).card.name === name),
      1,
    )[0];
  game.setZone("library", 0, order.map((line) => take(line.split(" |")[0])).reverse());
  dealer.shuffle = () => [game, random];
  const tally = playGames(dealer, 0, 1);
  return {
    mana: tally.turns.map(({ mana }) => mana.length - 1),
    spent: tally.turns.map(({ spent }) => spent.total),
    card: (name) => tally.cards[dealer.cards.findIndex((card) => card.name === name)],
  };
}

const RING = "Ring | {1} | Artifact | | {T}: Add {C}{C}.";
const STONE = "Stone | {2} | Artifact | | {T}: Add {C}. | {1}, {T}, Sacrifice ~: Draw a card.";
const ELF = "Elf | {G} | Creature — Elf | 1/1 | {T}: Add {G}.";
const FIND = "Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.";
const WILDS = `Wilds | | Land | | {T}, Sacrifice ~: ${FIND}`;
const FETCH =
  "Heath | | Land | | {T}, Pay 1 life, Sacrifice ~: Search your library for a Forest or Plains card, put it onto the battlefield, then shuffle.";
const KAROO =
  "Karoo | | Land | | ~ enters tapped. | When ~ enters, return a land you control to its owner's hand. | {T}: Add {G}{U}.";
const RITUAL = "Ritual | {G} | Instant | | Add {G}{G}{G}.";
const GIANT = "Giant | {3}{G} | Creature — Giant | 4/4";
const FORESTS = Array(8).fill("Forest");

test.each([
  ["a rock that pays for itself", ["4 Forest", RING], [], [2, 4, 5, 6]],
  ["a rock, which is not cashed in", ["4 Forest", STONE], [], [1, 2, 4, 5]],
  ["a dork, which waits a turn", ["4 Forest", ELF], [], [1, 3, 4, 5]],
  ["a land search", ["4 Forest", `Growth | {1}{G} | Sorcery | | ${FIND}`], FORESTS, [1, 2, 4, 5]],
  [
    "an extra land drop",
    ["6 Forest", "Roam | {G} | Enchantment | | You may play an additional land on each of your turns."],
    FORESTS,
    [2, 4, 6, 8],
  ],
  ["a fetchland", [FETCH], [ANGEL, ANGEL, ANGEL, "Forest"], [1]],
  ["a fetchland that finds a tapped land", [WILDS], ["Forest"], [0, 1]],
  ["a tapped land first, while nothing needs the mana", ["3 Forest", TAPLAND], [], [1, 2, 3, 4]],
  ["tapped lands alone", [`3 ${TAPLAND}`], [], [0, 1, 2, 3]],
  [
    "an untapped land that is played as well as a tapped one",
    ["Forest", TAPLAND, "Roam | {0} | Enchantment | | You may play an additional land on each of your turns."],
    [],
    [1, 2],
  ],
  ["an untapped land first, when something does", ["3 Forest", TAPLAND, ELF], [], [1, 3, 4, 5]],
  ["a bounce land, which returns a land that is played again", ["Forest", KAROO], [], [1, 1, 3, 3]],
  ["a filter land with nothing to feed it", ["Filter | | Land | | {1}, {T}: Add {W}{U}."], ["Forest"], [0, 2]],
  [
    "a land that mirrors the others, which waits for one",
    ["Pool | | Land | | {T}: Add one mana of any type that a land you control could produce.", "Forest", BEAR],
    [],
    [1, 2],
  ],
  [
    "a land with a price for entering, which waits until that can be paid",
    [
      "Vale | | Land | | If ~ would enter, sacrifice two untapped lands instead. If you do, put ~ onto the battlefield. If you don't, put it into its owner's graveyard. | {T}: Add three mana of any one color.",
      "2 Forest",
    ],
    [],
    [1, 2, 3, 3],
  ],
  ["an echo, which is not paid", ["4 Forest", "Cub | {1}{G} | Creature — Cat | 3/3 | Echo {1}{G}"], [], [1, 2, 3, 4]],
  [
    "a pact, which is not cast",
    [
      "4 Forest",
      "Pact | {0} | Instant | | You gain 1 life. | At the beginning of your next upkeep, pay {G}. If you don't, you lose the game.",
    ],
    [],
    [1, 2, 3, 4],
  ],
  ["a ritual, held until it reaches a spell", ["4 Forest", RITUAL, GIANT], [], [1, 4, 3, 4]],
  [
    "a Treasure, until it is spent",
    ["4 Forest", "Strike | {G} | Sorcery | | Create a Treasure token.", GIANT],
    [],
    [1, 3, 4, 4],
  ],
  ["a scry for a land", ["Forest", "Peek | {G} | Sorcery | | Scry 2."], [ANGEL, "Forest"], [1, 2]],
  [
    "a tutor for a land",
    ["Forest", "Tutor | {G} | Sorcery | | Search your library for a card, put that card into your hand, then shuffle."],
    [ANGEL, ANGEL, "Forest"],
    [1, 2],
  ],
  ["flashback", ["4 Forest", `Echo | {G} | Sorcery | | ${FIND} | Flashback {1}{G}`], FORESTS, [1, 3, 5, 6]],
  [
    "a land played from the graveyard",
    [FETCH, "Crucible | {1} | Artifact | | You may play lands from your graveyard."],
    FORESTS,
    [1, 2, 3],
  ],
  [
    "removal, which is not aimed at a dork",
    ["4 Forest", ELF, "Doom | {G} | Instant | | Destroy target creature."],
    [],
    [1, 3, 4, 5],
  ],
])("mana by turn with %s", (_, hand, draws, mana) => {
  expect(play(hand, draws, { turns: mana.length }).mana).toEqual(mana);
});

test("ramp comes first, and only other spells count as spent", () => {
  expect(play(["4 Forest", STONE, BEAR, GIANT]).spent).toEqual([0, 0, 4, 2]);
});

test("a card is on time if it could be paid for, though the mana went elsewhere", () => {
  expect(play(["4 Forest", STONE, BEAR]).card("Bear")).toMatchObject({ delay: { count: 1, total: 0 }, amount: 0 });
});

test("lateness is put down to amount or to colour", () => {
  const late = (hand) => play([...hand, BEAR], [ANGEL, ANGEL, "Forest"]).card("Bear");
  expect(late(["Forest"])).toMatchObject({ delay: { total: 2 }, wait: { total: 3 }, amount: 1, colour: 0 });
  expect(late(["2 Island"])).toMatchObject({ delay: { total: 2 }, amount: 0, colour: 1 });
});

test("a card drawn after its turn counts only toward the wait", () => {
  const bear = play(["4 Forest"], [ANGEL, BEAR]).card("Bear");
  expect(bear).toMatchObject({ delay: { count: 0 }, wait: { count: 1, total: 0 } });
});

test("a cost that is lowered counts as what it has become", () => {
  const medallion = "Medallion | {0} | Artifact | | Green spells you cast cost {2} less to cast.";
  expect(play(["2 Forest", medallion, GIANT]).card("Giant")).toMatchObject({ wait: { total: 1 }, amount: 0 });
});

test("the land with the missing colour is the one that is played, and the one that is fetched", () => {
  expect(play(["3 Island", "Forest", BEAR]).card("Bear").delay.total).toBe(0);
  expect(play(["Island", WILDS, BEAR], ["Island", "Mountain", "Forest"]).card("Bear").delay.total).toBe(0);
});

test("what lies deep in the library changes no choice", () => {
  const hand = ["2 Forest", TAPLAND, ELF, BEAR, "Peek | {G} | Sorcery | | Scry 1. | Draw a card."];
  const top = [GIANT, "Forest", STONE, "Forest", BEAR, "Island"];
  for (const agent of ["default", "naive"]) {
    const [one, other] = [
      [RING, "Forest"],
      ["Forest", RING],
    ].map((deep) => play(hand, [...top, ...deep], { agent }));
    expect([one.mana, one.spent]).toEqual([other.mana, other.spent]);
  }
});

const UNREAD = (type) => `Oddity | {G} | ${type} | | ~ gurgles.`;

test.each([
  ["Enchantment", undefined, [1, 2, 2, 2, 2]],
  ["Enchantment — Aura", { mana: { prefix: [0], repeat: [1] } }, [1, 3, 3, 3, 3]],
  ["Enchantment", { mana: { prefix: [0], repeat: [0, 2] } }, [1, 2, 4, 2, 4]],
  ["Sorcery", { mana: { prefix: [0, 0], repeat: [1] } }, [1, 2, 3, 3, 3]],
  ["Sorcery", { mana: { prefix: [3], repeat: [] } }, [1, 2, 2, 2, 2]],
  ["Creature — Ooze", { treasure: { prefix: [0, 1], repeat: [] } }, [1, 3, 3, 3, 3]],
  ["Sorcery", { draw: { prefix: [2], repeat: [] } }, [1, 2, 2, 3, 3]],
  ["Enchantment", { draw: { prefix: [0], repeat: [1] } }, [1, 2, 2, 3, 3]],
])("an unread %s with the sequences %j", (type, given, mana) => {
  const sequences = given ? { Oddity: given } : {};
  const draws = [...Array(4).fill(ANGEL), "Forest"];
  expect(play(["2 Forest", UNREAD(type)], draws, { turns: 5, sequences }).mana).toEqual(mana);
});

test("a land's sequence makes mana of the colours given", () => {
  const hand = ["Forest", "Bog | | Land | | ~ gurgles.", "Imp | {B}{G} | Creature — Imp | 1/1"];
  const spent = (colours) =>
    play(hand, [], { sequences: { Bog: { mana: { prefix: [], repeat: [1] }, colours } } }).spent;
  expect([spent("UB"), spent("U")]).toEqual([
    [0, 2, 0, 0],
    [0, 0, 0, 0],
  ]);
});
