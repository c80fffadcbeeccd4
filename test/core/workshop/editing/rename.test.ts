import fc from "fast-check";
import { expect, it } from "vitest";
import { surveyGame } from "../../../../src/core/workshop/definition/references.ts";
import { KINDS } from "../../../../src/core/workshop/definition/schema.ts";
import { draftOf } from "../../../../src/core/workshop/editing/draft.ts";
import { changeId, rename, renameParameter } from "../../../../src/core/workshop/editing/rename.ts";
import { usesOf } from "../../../../src/core/workshop/editing/uses.ts";
import { ALL_SHIPPED, shipped, written } from "./games.ts";

it("changes an id in every use and nowhere else, and changing it back gives the same bytes", () => {
  const entries = ALL_SHIPPED.flatMap((draft) =>
    KINDS.flatMap((kind) =>
      draft.game[kind].map((_, index) => ({ draft, kind, index, uses: usesOf(draft.game, kind, index).length })),
    ),
  ).filter(({ uses }) => uses > 0);
  const ids = fc.constantFrom("zz9", "Z-z", "constructor", "toString", "count_");
  const property = fc.property(fc.constantFrom(...entries), ids, ({ draft, kind, index, uses }, id) => {
    const renamed = draftOf(changeId(draft, kind, index, id));
    expect(surveyGame(renamed.game).flaws).toEqual([]);
    expect(usesOf(renamed.game, kind, index)).toHaveLength(uses);
    expect(changeId(renamed, kind, index, draft.game[kind][index].id)).toBe(draft.text);
  });
  fc.assert(property, { seed: 9, numRuns: 40 });
});

it("finds an id in dotted keys, headers and variables, and spares a zone and a text that share it", () => {
  const body = (id: string) => `
tracker = [{ id = "${id}" }] # gold is money
zone = [{ id = "gold" }]
[[action]]
id = "pay"
name = "gold"
cost.${id} = { "+" = [{ var = "me.${id}" }, { var = "me.gold.count" }, { var = ["me.gold.top.cost.${id}"] }] }
[[action]]
id = "again"
[action.cost.${id}]
var = "opponent.${id}"\r
`;
  expect(changeId(written(body("gold")), "tracker", 0, "silver")).toBe(written(body("silver")).text);
});

it("leaves the uses to the first of two entries that had one id", () => {
  const draft = written('zone = [{ id = "a" }, { id = "a" }]\ndeck = [{ id = "d", zone = "a" }]');
  const { game } = draftOf(changeId(draft, "zone", 1, "b"));
  expect([game.zone[1].id, game.deck[0].zone]).toEqual(["b", "a"]);
});

it.each([
  ["buys", 'Another tracker has the id "buys"'],
  ["seat", "a word of the format"],
  ["two words", "starts with a letter"],
])("refuses the id %s", (id, cause) => {
  expect(() => changeId(shipped("market-town"), "tracker", 2, id)).toThrow(cause);
});

it.each([
  ["Doubloons d'Or", "doubloons_dor"],
  ["Buys", "buys_2"],
  ["Seat", "seat_2"],
  ["金", "coins"],
])("gives a tracker named %s the id %s", (name, id) => {
  const { game } = draftOf(rename(shipped("market-town"), "tracker", 2, name));
  expect(game.tracker[2]).toMatchObject({ id, name });
  expect(game.action[2].bind).toMatchObject({ currency: id });
});

it("keeps an id that was chosen to differ from the name", () => {
  const { game } = draftOf(rename(shipped("market-town"), "zone", 2, "Stall"));
  expect(game.zone[2]).toMatchObject({ id: "table", name: "Stall" });
});

it("renames a parameter in its effect and in the calls", () => {
  const draft = shipped("four-winds");
  expect(renameParameter(draft, 1, 0, "might")).toBe(draft.text.replace(/(?<=["$\n])strength/g, "might"));
  expect(() => renameParameter(draft, 1, 0, "times")).toThrow("already has a key");
});
