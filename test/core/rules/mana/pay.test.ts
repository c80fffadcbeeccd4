import { expect, test } from "vitest";
import { symbolsOf } from "../../../../src/core/cards/mana-cost.ts";
import { apply } from "../../../../src/core/rules/machine.ts";
import { TestGame } from "../game.ts";

const spell = (cost, text = "") => `Spell | ${cost} | Artifact Creature — Golem | 1/1 | ${text}`;
const DUAL = "Dual | | Land — Forest Island";
const TREASURE = "Treasure | {0} | Artifact | | {T}, Sacrifice this artifact: Add one mana of any color.";
const PAINLAND = "Painland | | Land | | {T}: Add {C}. | {T}: Add {U} or {R}. This land deals 1 damage to you.";
const SIGNET = (name, mana) => `${name} | {2} | Artifact | | {1}, {T}: Add ${mana}.`;

const untapped = (game) =>
  game.view.battlefield.flatMap(({ name, tapped }) => (tapped || name === "Spell" ? [] : name)).sort();
const paying = (cost, battlefield, setup = {}) => new TestGame({ hand: [spell(cost)], battlefield }, {}, setup);

test.each([
  ["{1}", ["Forest", "Forest", "Island"], ["Forest", "Island"]],
  ["{G}", [DUAL, "Forest"], ["Dual"]],
  ["{1}{U}", [DUAL, "Island", "Island", "Mountain"], ["Dual", "Mountain"]],
  ["{1}", ["Forest", "Rock | {1} | Artifact | | {T}: Add {C}."], ["Forest"]],
  ["{G}", ["Forest", "Elf | {G} | Creature — Elf | 1/1 | {T}: Add {G}."], ["Elf"]],
])("paying %s from %j keeps the most open", (cost, battlefield, left) => {
  expect(untapped(paying(cost, battlefield).do("cast Spell"))).toEqual(left);
});

test("a Treasure is a choice, and the free way comes first", () => {
  const game = paying("{G}", ["Forest", TREASURE]).choose("cast Spell");
  expect(game.options).toEqual(["Forest", "Treasure"]);
  expect(untapped(game.resolve("Treasure"))).toEqual(["Forest"]);
});

test("a painland hurts only when its colour is wanted", () => {
  expect(paying("{1}", [PAINLAND]).do("cast Spell").life).toEqual([20, 20]);
  expect(paying("{R}", [PAINLAND]).do("cast Spell").life).toEqual([19, 20]);
  expect(paying("{R}", [PAINLAND, "Mountain"]).choose("cast Spell").options).toEqual(["Mountain", "Painland"]);
});

test("Phyrexian mana is paid with mana or with life", () => {
  const game = paying("{U/P}", ["Island"]).choose("cast Spell");
  expect(game.options).toEqual(["{0}{U}", "{0} and 2 life"]);
  expect(game.resolve("{0} and 2 life").life).toEqual([18, 20]);
});

test("Signets feed each other, but something has to start them", () => {
  const signets = [SIGNET("Dimir", "{U}{B}"), SIGNET("Boros", "{R}{W}")];
  expect(
    paying("{B}{R}{W}", ["Forest", ...signets])
      .do("cast Spell")
      .names("battlefield"),
  ).toContain("Spell");
  expect(paying("{U}{B}{R}{W}", ["Forest", ...signets]).options).not.toContain("cast Spell");
  expect(paying("{B}", signets).options).not.toContain("cast Spell");
});

test("floating mana is spent first, and what a source makes beyond the bill floats until the step ends", () => {
  const game = new TestGame({
    hand: [`2 ${spell("{1}")}`],
    battlefield: ["Ring | {1} | Artifact | | {T}: Add {C}{C}.", "Forest"],
  });
  expect(game.do("cast Spell").view.players[0].mana).toBe("{C}");
  const { state } = game;
  expect(untapped(game.do("cast Spell"))).toEqual(["Forest"]);
  game.state = state;
  expect(game.until("combat").view.players[0].mana).toBe("");
});

test("restricted mana pays only for what it names", () => {
  const cave = "Cave | | Land | | {T}: Add {G}. Spend this mana only to cast creature spells.";
  const game = new TestGame({ hand: [spell("{G}"), "Charm | {G} | Instant | | Draw a card."], battlefield: [cave] });
  expect(game.options.filter((option) => option.startsWith("cast"))).toEqual(["cast Spell"]);
});

test("a search can ask for every way to leave different mana", () => {
  const game = paying("{1}", ["Forest", "Forest", "Island"], { payments: "all" }).choose("cast Spell");
  expect(game.options.toSorted()).toEqual(["Forest", "Island"]);
});

test.each([
  ["{1}", ["Forest", DUAL], ["Forest"]],
  ["{1}", ["Forest", "Island", DUAL], ["Forest", "Island"]],
  ["{G}{1}", ["Forest", "Island", "Mountain", DUAL], ["Forest, Island", "Forest, Mountain"]],
])("or for those that no other betters: %s from %j", (cost, battlefield, plans) => {
  const game = paying(cost, battlefield, { payments: "undominated" }).choose("cast Spell");
  const tapped = game.view.battlefield.flatMap(({ name, tapped }) => (tapped ? name : []));
  const offered = game.question ? game.options.map((plan) => plan.split(", ").sort().join(", ")) : tapped;
  expect(offered.toSorted()).toEqual(plans);
});

test("either type that a source makes can be the one left floating", () => {
  const game = () =>
    paying("{1}", ["Karoo | | Land | | {T}: Add {U}{R}."], { payments: "undominated" }).choose("cast Spell");
  const left = game().decision.choices.map((choice) => apply(game().state, choice).players[0].mana[0].palette);
  expect(left.flatMap(symbolsOf).sort()).toEqual(["{R}", "{U}"]);
});
