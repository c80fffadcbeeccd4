import { expect, test } from "vitest";
import { move } from "../../../src/core/rules/zones.ts";
import { explore, file, scenarioFor } from "./searching.ts";

/** Whether some line meets the property, from this hand over a library of Wurms. */
function canMeet(property: string, hand: string, battlefield = "") {
  const [held, inPlay] = [hand, battlefield].map((list) => list.split(", ").filter(Boolean));
  const library = [...held, ...inPlay, "20 Wurm"].join(", ");
  return explore(scenarioFor(library, file({ hand: held, battlefield: inPlay }, property))).joint;
}

const LAND = 'zone = "battlefield", query = "t:land", min = 1';
const CREATURE = 'zone = "battlefield", query = "t:creature", min = 1';

test.each([
  ['at 0: query = "t:land", min = 1', "Mountain", "", true],
  [`by 0: ${LAND}`, "Mountain", "", false],
  [`at 1 draw: ${LAND}`, "Mountain", "", false],
  [`at 1 main1: ${LAND}`, "Mountain", "", true],
  ['at 1 draw: stat = "opponent_life", max = 17', "Bolt", "Mountain", true],
  ['at 1 upkeep: stat = "opponent_life", max = 17', "Spike", "Mountain", false],
  ['at 1 main1: stat = "opponent_life", max = 19', "Goblin", "Mountain", false],
  ['at 1 combat: stat = "opponent_life", max = 19', "Goblin", "Mountain", true],
  [`by 1: ${CREATURE}`, "Spark", "Mountain", true],
  [`at 1 main2: ${CREATURE}`, "Spark", "Mountain", true],
  [`at 1: ${CREATURE}`, "Spark", "Mountain", false],
  // The hand is a real zone, and a token is a permanent like any other.
  [`at 1: ${LAND}; query = "t:land", min = 1`, "Mountain", "", false],
  ['by 1: zone = "battlefield", query = "t:soldier pow=2", min = 2', "Alarm", "Mountain, Anthem", true],
  ['by 1: zone = "battlefield", query = "t:soldier pow=2", min = 2', "Alarm", "Mountain", false],
  // Only `by` lasts until the discard to hand size.
  ['by 2: zone = "graveyard", query = "t:wurm", min = 1', "Wurm", "", true],
  ['at 2: zone = "graveyard", query = "t:wurm", min = 1', "Wurm", "", false],
  ['by 2: cast = "t:instant", min = 2', "Bolt, Bolt", "Mountain", true],
  ['by 2: stat = "spells_this_turn", min = 2', "Bolt, Bolt", "Mountain", false],
  ['by 1: cast = "t:instant", min = 3', "Bolt, Fork", "Mountain, Mountain, Mountain", false],
  ['by 3: stat = "cards_drawn", min = 3', "Opt", "Island", true],
  ['by 3: stat = "cards_drawn", min = 4', "Opt", "Island", false],
  ['at 1: stat = "mana_available", min = 3', "Ritual", "Mountain", true],
  ['by 1: stat = "mana_available", min = 1', "Wurm", "Signet", false],
  ['by 1: stat = "mana_available", min = 2', "Mountain", "Signet", true],
  ['by 1: can_cast = "{U}{R}"', "Wurm", "Dual", false],
  ['by 1: can_cast = "{U}{R}"', "Mountain", "Dual", true],
  ['by 1: stat = "total_power", min = 4', "Growth", "Mountain, Memnite", true],
  ['by 1: stat = "life", max = 17', "Bolt", "Mountain", true],
  ['at 1: stat = "opponent_library", max = 53', "Wurm", "", true],
  // A win ends the line, and stands for what is later asked of the opponent.
  ['at 4: stat = "opponent_life", max = 0', "Wurm", "Leader", true],
  [`at 4: stat = "won", min = 1; ${LAND}`, "Wurm", "Leader", false],
])("%s, holding %s with %j: %s", (property, hand, battlefield, met) => {
  expect(canMeet(property, hand, battlefield)).toBe(met);
});

test("one route of any_of is enough", () => {
  const routes = (least: number) =>
    `[search]\nhand = ["Mountain"]\n[[property]]\nname = "p"\nby = { turn = 1 }\nany_of = [{ require = [{ ${CREATURE} }] }, { require = [{ query = "t:wurm", min = ${least} }] }]`;
  expect([6, 7].map((least) => explore(scenarioFor("Mountain, 20 Wurm", routes(least))).joint)).toEqual([true, false]);
});

test.each([
  ['{ turn = 2, query = "t:land", min = 2 }, { turn = 2, zone = "battlefield", query = "t:land", min = 2 }', true],
  ['{ turn = 1, query = "t:wurm", min = 4 }, { turn = 3, cast = "t:creature", min = 1 }', false],
  ['{ turn = 1, cast = "t:creature", min = 1 }, { turn = 1, can_cast = "{R}" }', false],
  ['{ turn = 1, cast = "t:creature", min = 1 }, { turn = 2, can_cast = "{R}{R}" }', true],
  ['{ turn = 3, zone = "graveyard", query = "t:creature", min = 1 }', false],
])("a criterion reads as it does in Odds: %s", (clauses, met) => {
  const text = `[casting]\nprefer = ["t:elemental"]\n[[criterion]]\nname = "c"\nrequire = [${clauses}]`;
  const scenario = scenarioFor("4 Mountain, 4 Spark, 2 Wurm", text);
  expect([0, 1, 2].some((game) => explore(scenario, game).joint)).toBe(met);
});

/** Whether some line meets the criterion, with a deck that is all in the opener. */
const meetsCriterion = (deck: string, clauses: string) =>
  explore(scenarioFor(deck, `[[criterion]]\nname = "c"\nrequire = [${clauses}]`)).joint;

test("a criterion counts a bounced land as having reached the hand once", () => {
  const lands = (min: number) => `{ turn = 1, query = "t:land", min = ${min} }`;
  expect([1, 2].map((min) => meetsCriterion("Karoo, 6 Wurm", lands(min)))).toEqual([true, false]);
});

test("a criterion tells a discarded card from a sacrificed one, so their positions do not merge", () => {
  const scenario = scenarioFor(
    "Petal, 6 Wurm",
    `[[criterion]]\nname = "c"\nrequire = [{ turn = 1, zone = "graveyard", query = "t:artifact", min = 1 }]`,
  );
  const { tree } = scenario;
  const root = tree.root(scenario.setup(0));
  const keyAfter = (...zones) => {
    const game = root.state.fork([]);
    const petal = game.zone("hand", 0).filter((ref) => game.object(ref).card.name === "Petal");
    zones.reduce((refs, zone) => move(game, refs, zone), petal);
    tree.key.read(game, root);
    return tree.key.low;
  };
  expect(keyAfter("exile", "graveyard")).toBe(keyAfter("graveyard"));
  expect(keyAfter("battlefield", "graveyard")).not.toBe(keyAfter("graveyard"));
});
