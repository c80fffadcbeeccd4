import { expect, it } from "vitest";
import { checkGame } from "../../../../src/core/workshop/check.ts";
import { surveyGame } from "../../../../src/core/workshop/definition/references.ts";
import { KINDS } from "../../../../src/core/workshop/definition/schema.ts";
import { draftOf } from "../../../../src/core/workshop/editing/draft.ts";
import {
  addEntry,
  blankGame,
  duplicateEntry,
  templatesFor,
} from "../../../../src/core/workshop/editing/new-entries.ts";
import { STAGES } from "../../../../src/core/workshop/editing/places.ts";
import { applySubtypes } from "../../../../src/core/workshop/editing/subtypes.ts";
import { plain, shipped, written } from "./games.ts";

it("can add one of everything to a blank game, in the editor's order, with no broken reference", () => {
  let draft = draftOf(blankGame('My "game"'));
  const kinds = STAGES.flatMap(({ holds }) => KINDS.filter((kind) => holds.some((held) => held === kind)));
  expect(kinds).toEqual(KINDS);
  for (const kind of kinds) {
    const templates = templatesFor(draft.game, kind);
    if ("lacks" in templates) throw new Error(templates.lacks);
    for (const template of [...templates, templates[0]]) draft = draftOf(addEntry(draft, kind, template));
  }
  expect(surveyGame(draft.game).flaws).toEqual([]);
  expect(checkGame(draft.game).errors.map(({ cause }) => cause)).toEqual([
    'The action "action" does nothing.',
    'The action "action_2" does nothing.',
  ]);
});

it("says what must come first", () => {
  expect(templatesFor(written("").game, "deck")).toEqual({ lacks: expect.stringContaining("zone") });
  expect(templatesFor(written("").game, "card")).toEqual({ lacks: expect.stringContaining("card type") });
});

it("puts a duplicate after its original, abilities and all", () => {
  const draft = shipped("market-town");
  const { card } = draftOf(duplicateEntry(draft, "card", 0)).game;
  const copy = { ...draft.game.card[0], id: "penny_2", name: "Penny 2" };
  expect(plain(card)).toEqual(plain(draft.game.card.toSpliced(1, 0, copy)));
});

it("writes a subtype into a card, and keeps the card's own figures", () => {
  const draft = written(`
subtype = [{ id = "fort", type = "base", behaviours = ["wall"], cost = 4, attributes = { armour = 5, guns = 1 } }]
[[card]]
id = "keep"
type = "ship"
subtype = "fort"
attributes = { armour = 7 } # sturdy`);
  const saved = draftOf(applySubtypes(draft, [0]));
  expect(saved.game.card[0]).toMatchObject({
    type: "base",
    behaviours: ["wall"],
    cost: 4,
    attributes: { armour: 7, guns: 1 },
  });
  expect(saved.text).toContain("# sturdy");
  expect(applySubtypes(saved, [0])).toBe(saved.text);
});
