import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { matchesOrNone } from "../../../../../src/core/odds/criteria/deck-matches.ts";
import { describeQuery, hasPart, toggleCard, togglePart } from "../../../../../src/core/odds/criteria/editing/picks.ts";
import { deckOf } from "../../starter/decks.ts";

const { library } = deckOf(
  "1 Sol Ring [Ramp]",
  "1 Nature's Lore [Ramp]",
  "1 Opt",
  "1 Island",
  "1 Llanowar Elves [Ramp]",
);
const [solRing, lore, opt] = library;

describe("clicking", () => {
  it("builds a query that reads as the clicks did", () => {
    const query = toggleCard(toggleCard(togglePart("", 'cat:"Ramp"'), opt), lore);
    expect(query).toBe(`(cat:"Ramp" or !"Opt") -!"Nature's Lore"`);
    expect(describeQuery(query)).toBe("Ramp or Opt, but not Nature's Lore");
    expect(hasPart(query, 'cat:"ramp"')).toBe(true);
  });

  it("twice leaves the query as it was", () => {
    for (const query of ["", "t:artifact", "t:land or mv=2"]) {
      expect(toggleCard(toggleCard(query, solRing), solRing)).toBe(query);
      expect(togglePart(togglePart(query, "t:instant"), "t:instant")).toBe(query);
    }
  });

  it("a card changes that card and no other, whatever was typed first", () => {
    const term = fc.constantFrom("t:land", "cat:ramp", "mv=1", '!"Opt"', '!"sol ring"', "c:g");
    const { query } = fc.letrec((tie) => ({
      query: fc.oneof(
        { maxDepth: 3 },
        term,
        term.map((one) => `-${one}`),
        tie("query").map((inner) => `(${inner})`),
        tie("query").map((inner) => `-(${inner})`),
        fc.tuple(tie("query"), fc.constantFrom(" ", " or ", " and "), tie("query")).map((parts) => parts.join("")),
      ),
    }));
    const property = fc.property(query, fc.array(fc.constantFrom(...library), { minLength: 1 }), (typed, clicks) => {
      const chosen = new Set(matchesOrNone(typed, library));
      for (const entry of clicks) chosen.delete(entry) || chosen.add(entry);
      expect(new Set(matchesOrNone(clicks.reduce(toggleCard, typed), library))).toEqual(chosen);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

it("puts into words only what words say exactly", () => {
  expect(["t:sorcery", "-t:land", "otag:mana-rock"].map(describeQuery)).toEqual(["sorceries", "nonlands", "mana rock"]);
  for (const query of ["", "t:land mv=0", "name:opt", "-t:creature", 't:"', "t:land or"]) {
    expect(describeQuery(query)).toBeUndefined();
  }
});
