import fc from "fast-check";
import { expect, it } from "vitest";
import { OPERATORS } from "../../../../src/core/workshop/definition/logic.ts";
import { surveyGame } from "../../../../src/core/workshop/definition/references.ts";
import type { GameDefinition, Logic } from "../../../../src/core/workshop/definition/schema.ts";
import { describeRule, OPERATOR_WORDS } from "../../../../src/core/workshop/editing/describe.ts";
import { linksOf, nodeOf, typeOfRule, withWord, wrapIn } from "../../../../src/core/workshop/editing/rules.ts";
import { ALL_SHIPPED, shipped, written } from "./games.ts";

const flawsOf = (game: GameDefinition, rule: Logic) =>
  surveyGame({ ...game, behaviour: [...game.behaviour, { id: "b", abilities: [{ on: "play", if: rule, steps: [] }] }] })
    .flaws;

it("gives a whole variable after any choice in any of its lists", () => {
  const games = fc.constantFrom(...ALL_SHIPPED, written('zone = [{ id = "a" }]'));
  const property = fc.property(games, fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 8 }), ({ game }, picks) => {
    let variable = "round";
    for (const [link, choice] of picks) {
      const links = linksOf(game, variable);
      const { choices } = links[link % links.length];
      variable = withWord(links, link % links.length, choices[choice % choices.length]);
    }
    const rule = { var: variable };
    const isNumber = typeOfRule(game, rule)?.is === "number";
    const causes = flawsOf(game, rule).map(({ cause }) => cause);
    expect(causes).toEqual(isNumber ? [] : [expect.stringContaining("where a number or a truth is needed")]);
  });
  fc.assert(property, { seed: 9, numRuns: 150 });
});

it("keeps the rest of a variable when an earlier word changes", () => {
  const links = linksOf(shipped("market-town").game, "me.hand.sum.acres");
  expect(withWord(links, 0, links[0].choices[1])).toBe("opponent.hand.sum.acres");
  expect(withWord(links, 1, links[1].choices[2])).toBe("me.coins");
});

it("offers an effect's parameter where an id of its kind could be", () => {
  const links = linksOf(shipped("market-town").game, "me.$where.count", [{ id: "where", kind: "zone" }]);
  expect(links.map(({ chosen }) => chosen?.word)).toEqual(["me", "$where", "count"]);
});

it("has words for every operator, and starts each as a rule that passes the check", () => {
  const { game } = shipped("drift-armada");
  for (const operator of [...OPERATORS.keys()].filter((one) => one !== "var")) {
    expect(operator === "if" || OPERATOR_WORDS.has(operator)).toBe(true);
    expect(flawsOf(game, wrapIn(game, operator, { var: "me.hull" }))).toEqual([]);
  }
  expect(wrapIn(game, "in", { var: "card.type" })).toEqual({ in: [{ var: "card.type" }, ["ship"]] });
  expect(wrapIn(game, "in", { var: "card.families" })).toEqual({ in: ["brood", { var: "card.families" }] });
});

it.each([new Date(0), {}, { a: 1, b: 2 }, { map: [] }, { var: 3 }, undefined])("finds %j unreadable", (rule) => {
  expect(nodeOf(rule)).toEqual({ is: "unreadable" });
});

it("says a rule in the game's own names", () => {
  const { game } = shipped("drift-armada");
  expect(describeRule(game, game.ending[0].when)).toBe("my Hull is at most 0");
  expect(describeRule(game, game.action[3].where)).toBe(
    "(Bulwark is among the card's behaviours) or not the opponent's Orbit count of behaviour Bulwark",
  );
  expect(describeRule(game, { if: [{ var: "me.gone" }, 3, 5] })).toBe("if my gone then 3, else 5");
});
