import { describe, expect, test } from "vitest";
import { Exploration } from "../../../src/core/search/exploration.ts";
import { ORDERS } from "../../../src/core/search/spec.ts";
import { puzzleFor } from "./puzzles.ts";
import { explore, file, scenarioFor } from "./searching.ts";

const verdictOf = ({ joint, met, earliest }) => ({ joint, met, earliest });

const puzzles = Array.from({ length: 120 }, (_, seed) => {
  const { library, text } = puzzleFor(seed);
  const [scenarios, measures] = [{}, {}];
  const scenario = (thrift: string) => (scenarios[thrift] ??= scenarioFor(library, text, thrift));
  /** The verdict, or null if the puzzle is too large for this search. */
  const measure = (thrift: string) => {
    if (!(thrift in measures)) {
      const search = explore(scenario(thrift), 0, "depth", 2000);
      expect(search.bugs).toEqual([]);
      measures[thrift] = search.stopped ? null : verdictOf(search);
    }
    return measures[thrift];
  };
  return { text, scenario, measure };
});

describe("no verdict changes", () => {
  test("by pruning, merging or order, against a plain exhaustive search", () => {
    // The plain search has all the states of the other and more.
    const small = puzzles.filter(({ measure }) => measure("every-order") && measure("plain"));
    for (const { text, scenario, measure } of small) {
      for (const order of ORDERS)
        expect(verdictOf(explore(scenario("usual"), 0, order)), text).toEqual(measure("plain"));
      expect(measure("every-order"), text).toEqual(measure("plain"));
    }
    expect(small.length).toBeGreaterThan(30);
  });

  test("by skipping windows, responses, targets and attacks, in games too large for the plain search", () => {
    const small = puzzles.filter(({ measure }) => measure("every-order"));
    for (const { text, scenario, measure } of small)
      expect(verdictOf(explore(scenario("usual"))), text).toEqual(measure("every-order"));
    expect(small.length).toBeGreaterThan(70);
  });

  test("by keeping bookmarks in place of the spots that wait", () => {
    for (let seed = 0; seed < 10; seed++) {
      const { library, text } = puzzleFor(seed);
      const scenario = scenarioFor(library, text);
      const lean = new Exploration(scenario.tree, scenario.tree.root(scenario.setup(0)), {
        order: "best",
        wants: "all",
        crowd: 0,
      });
      lean.run({ states: 1000 });
      expect(lean.trail.fates).toEqual(explore(scenario, 0, "best", 1000).trail.fates);
    }
  });

  test("by splitting a game into parts", () => {
    for (const puzzle of puzzles.slice(0, 40).filter(({ measure }) => measure("usual"))) {
      const [scenario, wanted] = [puzzle.scenario("usual"), puzzle.measure("usual")];
      const parts = [0, 1, 2].map((part) => {
        const search = new Exploration(scenario.tree, scenario.tree.root(scenario.setup(0)), {
          order: "best",
          wants: "all",
        });
        search.keepPart(part, 3, 6);
        expect(search.run({ states: 1e6 })).toBeUndefined();
        return search;
      });
      expect(parts.some(({ joint }) => joint)).toBe(wanted.joint);
      expect(parts.reduce((met, part) => met | part.met, 0)).toBe(wanted.met);
    }
  });
});

/** The most damage that any line deals by the end of the turn. */
function mostDamage(turn: number, hand: string, board = {}, library = "9 Wurm") {
  const cards = hand.split(", ");
  const ladder = Array.from({ length: 20 }, (_, at) => `by ${turn}: stat = "opponent_life", max = ${19 - at}`);
  const text = file({ hand: [...cards, ...Array(7 - cards.length).fill("Wurm")], ...board }, ...ladder);
  const search = explore(scenarioFor(`${hand}, 7 Wurm, ${library}`, text));
  expect([search.stopped, search.bugs]).toEqual([undefined, []]);
  return search.earliest.filter((first) => first >= 0).length;
}

const lands = (...names: string[]) => ({ battlefield: names });

test.each([
  ["a response to one's own spell", 6, "Bolt, Fork", lands("Mountain", "Mountain")],
  ["a response to an evoke trigger", 4, "Evoker, Blink", lands("Mountain", "Mountain")],
  ["a trick that needs an attacker", 3, "Goblin, Charge", lands("Mountain", "Mountain")],
  ["burning one's own creature", 4, "Bomber, Bolt", lands("Mountain", "Mountain")],
  ["burning oneself", 5, "Shadow, Bolt", lands("Mountain", "Mountain")],
  ["mana floated before its land is untapped", 3, "Twiddle, Blaze", lands("Karoo", "Mountain")],
  ["mana floated before its lands are sacrificed", 7, "Blast, Skewer", lands("Mountain", "Mountain")],
  [
    "mana floated before the legend rule takes a permanent",
    4,
    "Opal, Blaze",
    lands("Opal", "Bridge", "Karoo", "Mountain"),
  ],
  ["mana floated before the legend rule takes a land", 5, "Cradle, Blaze", lands("Cradle", "Memnite", "Memnite")],
  [
    "mana floated before what it counts is sacrificed",
    6,
    "Blaze",
    lands("Cradle", "Tower", "Wurm", "Wurm", "Wurm", "Wurm", "Wurm", "Bridge"),
  ],
  [
    "paying a toll for the better attacker",
    6,
    "Wurm",
    { ...lands("Memnite", "Wurm", "Karoo"), opponent_battlefield: ["Prison"] },
  ],
  ["holding an attacker back so that another is alone", 4, "Wurm", lands("Memnite", "Loner")],
  ["the colours of floating mana, named as it is spent", 2, "Morph, Prism", lands("Mountain")],
  ["the right land left untapped", 6, "Opt, Monk, Bolt", lands("Dual", "Mountain", "Shockland")],
  ["a pump that must wait until the attack is declared", 4, "Goblin, Growth", lands("Mountain", "Mountain", "Bridge")],
  ["giving up the source of haste once it has served", 3, "Atog, Fervor", lands("Mountain")],
  ["burn and an attack, where only the burn is increased", 6, "Goblin, Bolt", lands("Mountain", "Mountain", "Furnace")],
  ["holding an attacker back for exalted", 4, "Saint, Duelist", lands("Mountain", "Mountain")],
  [
    "killing the opponent's tax",
    10,
    "Dart, Bolt, Bolt, Bolt",
    { ...lands("Mountain", "Mountain", "Mountain", "Mountain", "Mountain"), opponent_battlefield: ["Taxer"] },
  ],
])("finds %s", (_, damage, hand, board) => {
  expect(mostDamage(1, hand, board)).toBe(damage);
});

test.each([
  ["its condition fails", ["Opal", "Bauble"], [], "t:artifact", 1],
  ["what adds to it is sacrificed", ["Mountain", "Mountain", "Auratog"], ["Overgrowth"], "t:aura", 3],
])("mana is floated before %s", (_, battlefield, cards, lost, mana) => {
  const hand = [...cards, ...Array(7 - cards.length).fill("Wurm")];
  const property = `by 1: stat = "mana_available", min = ${mana}; zone = "graveyard", query = "${lost}", min = 1`;
  const library = `${[...battlefield, ...cards].join(", ")}, 12 Wurm`;
  expect(explore(scenarioFor(library, file({ hand, battlefield }, property))).joint).toBe(true);
});

test.each([
  ["Pool", "Islet"],
  ["Amber", "Sage"],
  ["Amber", "Walker"],
])("%s is tapped before %s takes its colour away", (...battlefield) => {
  const text = file({ hand: Array(7).fill("Wurm"), battlefield }, 'by 1: stat = "opponent_life", max = 17');
  expect(explore(scenarioFor(`${battlefield.join(", ")}, 7 Wurm, 9 Bolt`, text)).joint).toBe(true);
});

test.each(["Slash", "Shrink", "Scar"])("a second %s is cast before the first kills the only target", (spell) => {
  const fixed = { ...lands("Mountain", "Mountain"), hand: [spell, spell], opponent_battlefield: ["Memnite"] };
  const text = file(fixed, 'by 1: cast = "t:instant", min = 2');
  expect(explore(scenarioFor(`2 ${spell}, 2 Mountain, 12 Wurm`, text)).joint).toBe(true);
});

test("plain creatures attack when no damage is wanted, if another's trigger needs them to", () => {
  const text = file(lands("Elite", "Memnite", "Memnite"), 'by 1: stat = "life", min = 23');
  expect(explore(scenarioFor("Elite, 2 Memnite, 9 Wurm", text)).joint).toBe(true);
});

test("a card that waits only for noncombat damage opens no window in combat", () => {
  const states = (enchantment: string) => {
    const text = file({ battlefield: [enchantment, "Goblin", "Merfolk"] }, 'by 1: cast = "t:instant", min = 1');
    return explore(scenarioFor(`${enchantment}, Goblin, Merfolk, 9 Wurm`, text)).states;
  };
  expect(states("Furnace")).toBe(states("Anthem"));
});

test("best-first order goes round a combo until the attack is lethal", () => {
  const battlefield = ["Island", "Kiki", "Mite"];
  const text = file({ battlefield }, 'by 1: stat = "won", min = 1');
  expect(explore(scenarioFor("Island, Kiki, Mite, 9 Wurm", text), 0, "best", 3000).joint).toBe(true);
});

test("best-first order goes round a loop that sacrifices the best creature", () => {
  const battlefield = ["Phoenix", "Artist", "Seer", "Memnite"];
  const text = file({ battlefield }, 'by 1: stat = "won", min = 1');
  expect(explore(scenarioFor(`${battlefield.join(", ")}, 40 Wurm`, text), 0, "best", 5000).joint).toBe(true);
});

test("a line that has missed one property still counts for another", () => {
  const text = file(
    { hand: ["Mountain", "Bolt"] },
    'at 1: query = "t:creature", min = 9',
    'by 2: cast = "t:instant", min = 1',
  );
  expect(verdictOf(explore(scenarioFor("Mountain, Bolt, 20 Wurm", text)))).toEqual({
    joint: false,
    met: 2,
    earliest: [-1, 1],
  });
});

test("properties that are each met, but by no one line, are no joint success", () => {
  const text = file(
    { hand: ["Mountain", "Bolt", "Goblin"] },
    'by 1: cast = "t:instant", min = 1',
    'by 1: cast = "t:creature", min = 1',
  );
  expect(explore(scenarioFor("Mountain, Bolt, Goblin, 20 Wurm", text))).toMatchObject({ joint: false, met: 3 });
});

test("two lines that reach one board are not merged when only one has met a property", () => {
  const text = file(
    { hand: ["Mountain", "Island"] },
    'at 1: zone = "battlefield", query = "t:island", min = 1',
    'at 3: zone = "battlefield", query = "t:land", min = 2',
  );
  for (const order of ORDERS)
    expect(explore(scenarioFor("Mountain, Island, 20 Wurm", text), 0, order).joint).toBe(true);
});

test("interchangeable copies and transposed orders are searched once", () => {
  const hand = ["Spike", "Goblin", "Memnite", "Memnite"];
  const text = file({ hand, battlefield: ["Mountain", "Mountain"] }, 'by 1: stat = "life", min = 99');
  const [usual, plain] = ["usual", "plain"].map((thrift) =>
    explore(scenarioFor(`${hand.join(", ")}, 2 Mountain, 9 Wurm`, text, thrift), 0, "depth", 5000),
  );
  expect(usual.stopped).toBeUndefined();
  expect(usual.trail.fates).toContain("merged");
  expect(usual.states * 10).toBeLessThan(plain.states);
});

test("a card that throws marks its branch and keeps its stack, and the search goes on", () => {
  const text = file({ hand: ["Mountain", "Bolt", "Spike"] }, 'by 1: stat = "opponent_life", max = 17');
  const scenario = scenarioFor("Mountain, Bolt, Spike, 9 Wurm", text);
  const [{ program }] = scenario.deck.model(scenario.spec.named.Bolt).definition.faces[0].abilities.of("spell");
  program.modes[0].run = () => {
    throw new Error("Bolt is broken");
  };
  const search = explore(scenario, 0, "breadth");
  expect(search.joint).toBe(true);
  expect(search.bugs[0]).toMatchObject({ message: "Bolt is broken", stack: expect.stringContaining("resolveTop") });
});
