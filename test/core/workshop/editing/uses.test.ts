import fc from "fast-check";
import { expect, it } from "vitest";
import { surveyGame } from "../../../../src/core/workshop/definition/references.ts";
import { KINDS } from "../../../../src/core/workshop/definition/schema.ts";
import { draftOf } from "../../../../src/core/workshop/editing/draft.ts";
import { ownerOf, placeName } from "../../../../src/core/workshop/editing/places.ts";
import { deleteEntry, dependentsOf } from "../../../../src/core/workshop/editing/uses.ts";
import { ALL_SHIPPED, plain, shipped, written } from "./games.ts";

it("lists what depends on an entry once each, and says which would break", () => {
  const { game } = shipped("market-town");
  const named = dependentsOf(game, "behaviour", 0).map(({ path, breaks }) => [placeName(game, path), breaks]);
  expect(named).toEqual([
    ["Effect: Each other player with no ward in hand", true],
    ["Card: Night Watch", false],
  ]);
});

it("breaks exactly the dependents that it said would break", () => {
  const entries = ALL_SHIPPED.flatMap((draft) =>
    KINDS.flatMap((kind) => draft.game[kind].slice(0, 4).map((_, index) => ({ draft, kind, index }))),
  );
  const property = fc.property(fc.constantFrom(...entries), ({ draft, kind, index }) => {
    const { game } = draftOf(deleteEntry(draft, kind, index));
    const broken = new Set(surveyGame(game).flaws.map(({ path }) => placeName(game, ownerOf(path))));
    const foretold = dependentsOf(draft.game, kind, index).filter(({ breaks }) => breaks);
    expect(game[kind].map(({ id }) => id)).toEqual(draft.game[kind].map(({ id }) => id).toSpliced(index, 1));
    expect(broken).toEqual(new Set(foretold.map(({ path }) => placeName(draft.game, path))));
  });
  fc.assert(property, { seed: 9, numRuns: 40 });
});

it.each([
  ["inline", 'card = [{ id = "c", type = "t", copies = { a = 1, b = 2 } }]\n[[deck]]\nid = "a"\nzone = "z"'],
  ["apart", '[[card]]\nid = "c"\ntype = "t"\n[[deck]]\nid = "a"\nzone = "z"\n[card.copies]\na = 1\nb = 2'],
  ["last", '[[deck]]\r\nid = "a"\r\nzone = "z"\r\n[[card]]\r\nid = "c"\r\ntype = "t"\r\ncopies.a = 1\r\ncopies.b = 2'],
])("takes a deck off a card that is written %s", (_, body) => {
  const { game } = draftOf(deleteEntry(written(body), "deck", 0));
  expect(plain([game.deck, game.card])).toEqual([[], [{ id: "c", type: "t", copies: { b: 2 } }]]);
});
