import { expect, test } from "vitest";
import { puzzleFor } from "../puzzles.ts";
import { explore, file, scenarioFor } from "../searching.ts";
import { holdToReaches } from "./ceilings.ts";

/** Whether the property is ruled out in the first main phase of turn 1. The library is given top first. */
function isBarred(clause: string, hand: string, battlefield: string, top = "") {
  const cards = hand.split(", ");
  const fixed = { hand: [...cards, ...Array(7 - cards.length).fill("Wurm")], battlefield: battlefield.split(", ") };
  const scenario = scenarioFor(`${hand}, ${battlefield}, 12 Wurm, ${top}`, file(fixed, `by 1: ${clause}`));
  let spot = scenario.tree.root(scenario.setup(0));
  while (spot.state.step !== "main1") spot = scenario.tree.child(spot, 0);
  const order = top.split(", ").reverse();
  const rank = (ref) => order.indexOf(spot.state.object(ref).card.name);
  const state = spot.state.fork([]);
  state.setZone(
    "library",
    0,
    state.zone("library", 0).toSorted((a, b) => rank(a) - rank(b)),
  );
  return scenario.tree.horizon.forecast(state, spot).barred === 1;
}

const damage = (amount: number) => `stat = "opponent_life", max = ${20 - amount}`;
const atLeast = (stat: string) => (amount: number) => `stat = "${stat}", min = ${amount}`;
const casting = (name: string) => (amount: number) => `cast = '!"${name}"', min = ${amount}`;
const inPlay = (query: string) => (amount: number) => `zone = "battlefield", query = "${query}", min = ${amount}`;

test.each([
  ["burn, as far as the mana goes", damage, 6, "Bolt, Bolt, Bolt", "Mountain, Mountain"],
  ["one land drop, of two lands", damage, 6, "Bolt, Bolt, Bolt, Mountain, Dual", "Mountain"],
  ["a land that enters tapped", damage, 3, "Bolt, Bolt, Tapland", "Mountain"],
  ["a fetched land", damage, 6, "Bolt, Bolt, Bolt, Fetchland", "Mountain", "Mountain"],
  ["a ritual", damage, 9, "Ritual, Bolt, Bolt, Bolt, Bolt", "Mountain"],
  ["attackers, and only the new ones with haste", damage, 2, "Goblin, Merfolk", "Mountain, Island, Memnite"],
  ["a gift of haste", damage, 1, "Merfolk, Fervor", "Island"],
  ["prowess", damage, 9, "Bolt, Bolt", "Mountain, Mountain, Monk"],
  ["storm", damage, 3, "Memnite, Memnite, Grapeshot", "Mountain, Mountain"],
  ["flashback", damage, 2, "Dart", "Mountain"],
  ["a card that a draw reaches, and none under it", damage, 3, "Wraith", "Mountain, Mountain", "Bolt, Spike"],
  ["tokens under an anthem", atLeast("total_power"), 4, "Alarm", "Mountain, Anthem"],
  ["mana", atLeast("mana_available"), 5, "Ritual, Petal, Mountain", "Mountain"],
  ["spells", atLeast("spells_this_turn"), 2, "Memnite, Bolt, Spike", "Mountain"],
  ["draws", atLeast("cards_drawn"), 2, "Looting", "Mountain"],
  ["a spell that digging leaves too little mana for", casting("Bolt"), 1, "Looting, Bolt", "Mountain", "Bolt"],
  ["permanents", inPlay("t:creature"), 2, "Goblin, Bolt", "Mountain, Memnite"],
])("the ceiling counts %s", (_, clause, most, hand, battlefield, top = "") => {
  expect([most, most + 1].map((amount) => isBarred(clause(amount), hand, battlefield, top))).toEqual([false, true]);
});

test("a card with no ceiling lifts the bar only if it can be paid for", () => {
  expect(isBarred(damage(19), "Twiddle", "Mountain")).toBe(false);
  expect(isBarred(damage(19), "Kiki, Bolt", "Mountain")).toBe(true);
});

test("no line passes a ceiling", () => {
  let reaches = 0;
  for (let seed = 0; seed < 150; seed++) {
    const { library, text } = puzzleFor(seed);
    const scenario = scenarioFor(
      library,
      file({}, 'by 4: stat = "life", min = 99').replace("[search]\n", text.split("[[")[0]),
    );
    const held = holdToReaches(scenario, seed, 40);
    expect(held.breach, text).toBeUndefined();
    reaches += held.reaches;
  }
  expect(reaches).toBeGreaterThan(3000);
});

test("a hopeless turn is not searched, unless every order is asked for", () => {
  const hand = ["Bolt", "Spike", "Goblin", "Dart"];
  const [usual, every] = [false, true].map((every_order) => {
    const text = file({ hand, battlefield: ["Mountain", "Mountain"], every_order }, `by 1: ${damage(15)}`);
    return explore(scenarioFor(`${hand.join(", ")}, 2 Mountain, 9 Wurm`, text)).trail.fates;
  });
  expect(usual).toEqual(["hopeless"]);
  expect(every).not.toContain("hopeless");
});
