import fc from "fast-check";
import { expect, it } from "vitest";
import { copiesIn } from "../../../../src/core/workshop/definition/coherence.ts";
import { appendEntries, draftOf } from "../../../../src/core/workshop/editing/draft.ts";
import { apportion, sharesOf, skeletonCards } from "../../../../src/core/workshop/editing/skeleton-cards.ts";
import { plain, written } from "./games.ts";

const withDeck = (keys: string, cards = "") =>
  written(`card_type = [{ id = "ship" }, { id = "base" }]\ndeck = [{ id = "d", zone = "z", ${keys} }]\n${cards}`);

it("apportions a total exactly, each part within one of its share", () => {
  const weights = fc.array(fc.nat(1_000_000), { minLength: 1 }).filter((all) => all.some(Boolean));
  const property = fc.property(fc.nat(5_000), weights, (total, weights) => {
    const parts = apportion(total, weights);
    const sum = weights.reduce((a, b) => a + b);
    expect(parts.reduce((a, b) => a + b)).toBe(total);
    for (const [at, part] of parts.entries()) expect(Math.abs(part - (total * weights[at]) / sum)).toBeLessThan(1);
  });
  fc.assert(property, { seed: 9 });
});

it("fills a deck by its distribution, around the cards that it has", () => {
  const { game } = withDeck(
    "size = 10, distribution = { ship = 70, base = 30 }",
    'card = [{ id = "ship_1", type = "ship", copies = { d = 2 } }]',
  );
  expect(skeletonCards(game, game.deck[0], 3)).toEqual([
    { id: "ship_2", name: "ship 2", type: "ship", copies: { d: 3 } },
    { id: "ship_3", name: "ship 3", type: "ship", copies: { d: 2 } },
    { id: "base_1", name: "base 1", type: "base", copies: { d: 3 } },
  ]);
});

it("shares equally with no distribution, and never overfills", () => {
  const { game } = withDeck("size = 10", 'card = [{ id = "big", type = "ship", copies = { d = 8 } }]');
  expect(sharesOf(game, game.deck[0])).toMatchObject([
    { wanted: 5, held: 8, added: 0 },
    { wanted: 5, held: 0, added: 2 },
  ]);
});

it("reaches the size in one go, however the cards are written", () => {
  const own = fc.constantFrom("", 'card = [{ id = "x", type = "base" }]', '[[card]]\r\nid = "x"\r\ntype = "ship"');
  const property = fc.property(
    fc.integer({ min: 1, max: 30 }),
    fc.nat(9),
    fc.nat(3),
    own,
    (size, ships, more, cards) => {
      const draft = withDeck(`size = ${size}, distribution = { ship = ${ships}, base = 2 }`, cards);
      const added = skeletonCards(draft.game, draft.game.deck[0], 1 + more);
      const { game } = draftOf(appendEntries(draft, "card", added));
      expect(plain(game.card)).toEqual(plain([...draft.game.card, ...added]));
      expect(copiesIn(game, "d")).toBe(size);
      expect(skeletonCards(game, game.deck[0], 1)).toEqual([]);
    },
  );
  fc.assert(property, { seed: 9, numRuns: 30 });
});
