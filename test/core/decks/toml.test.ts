import fc from "fast-check";
import { expect, test } from "vitest";
import { type Deck, placeOf } from "../../../src/core/decks/deck.ts";
import { printDeckText } from "../../../src/core/decks/text/print.ts";
import { droppedCategories, printDeckToml } from "../../../src/core/decks/toml/print.ts";
import { parse, problems, sizes } from "./lists.ts";

const CATEGORIES = [
  "[categories]",
  'side = { type = "sideboard" }',
  'pal = { type = "companion" }',
  'boss = { type = "commander" }',
  "draw = {}",
];
const withCard = (card: string) => ["cards = [", '  { name = "Island" },', `  ${card},`, "]", ...CATEGORIES];

test("the most specific category places a card", () => {
  expect(sizes(...withCard('{ name = "Lurrus", in = ["draw", "side", "pal"] }'))).toEqual({
    "in-deck": 1,
    companion: 1,
  });
});

test("a card may be a printing", () => {
  expect(parse(...withCard('{ printing = "tst/1a", qty = 2, finish = "foil" }')).entries[1]).toMatchObject({
    printing: { set: "tst", number: "1a" },
    qty: 2,
    finish: "foil",
    line: 3,
  });
});

test.each([
  ["{ qty = 2 }", /exactly one/],
  ['{ name = "Opt", printing = "tst/1" }', /exactly one/],
  ['{ printing = "tst" }', /set and a number/],
  ['{ name = "Opt", qty = 0 }', /qty/],
  ['{ name = "Opt", count = 2 }', /count/],
  ['{ name = "Opt", in = ["Draw"] }', /not declared/],
  ['{ name = "Opt", in = ["constructor"] }', /not declared/],
  ['{ name = "Opt", in = ["draw", "draw"] }', /twice/],
  ['{ name = "Opt", in = ["boss", "side"] }', /different places/],
  ['{ name = "Opt }', /not TOML/],
])("%s is refused on its line", (card, cause) => {
  expect(problems(() => parse(...withCard(card)))).toMatchObject([{ line: 3, cause: expect.stringMatching(cause) }]);
});

test("prints one card a line", () => {
  expect(printDeckToml(parse("My Deck", "1x Talrand [Commander{top}]", "4x Opt (TST) 1 *F* [Card Draw]"))).toBe(
    `name = "My Deck"

cards = [
  { name = "Talrand", in = ["Commander"] },
  { printing = "tst/1", qty = 4, finish = "foil", in = ["Card Draw"] },  # Opt
]

[categories]
Commander = { type = "commander" }
"Card Draw" = {}
`,
  );
});

test("a later category that would move its card is dropped, and the line is named", () => {
  const deck = parse("1x Opt [Draw,Sideboard]", "1x Negate [Sideboard]");
  expect(sizes(printDeckToml(deck))).toEqual({ "in-deck": 1, sideboard: 1 });
  expect(droppedCategories(deck)).toMatchObject([{ items: ["line 1: Sideboard"] }]);
});

const cardsOf = (deck: Deck) => deck.entries.map((entry) => [entry.name, entry.qty, entry.finish, placeOf(entry)]);

const textList = fc
  .array(
    fc.record({
      header: fc.constantFrom("Deck", "Deck", "Sideboard", "Maybeboard", "Companion", "Commander", "# Ramp"),
      name: fc.constantFrom("Opt", '"Ach! Hans, Run!"', "Fire // Ice", "Éowyn's \\ Horse"),
      finish: fc.constantFrom("", "*F*", "*E*"),
      categories: fc.shuffledSubarray(["Ramp", "Commander", "Boss{top}", "Sideboard", "Wish{noDeck}", 'It\'s "good"']),
    }),
    { minLength: 1, maxLength: 8 },
  )
  .map((cards) => parse(...cards.map((card) => `${card.header}\n1 ${card.name} ${card.finish} [${card.categories}]`)));

test("any text list keeps its cards and their places as TOML, which then prints the same", () => {
  fc.assert(
    fc.property(textList, fc.string({ unit: "grapheme" }), (deck, name) => {
      const toml = printDeckToml({ ...deck, name });
      expect(parse(toml).name).toBe(name);
      expect(cardsOf(parse(toml))).toEqual(cardsOf(deck));
      expect(printDeckToml(parse(toml))).toBe(toml);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("text prints as it reads", () => {
  const text =
    "Commander\n1 Talrand [Draw]\n\nDeck\n4 Opt (TST) 1 *F* [Draw,Cheap]\n\nSideboard\n2 Negate\n\nMaybeboard\n1 Duress [Maybeboard{noDeck},Sideboard]\n\n// Outside the deck\n1 Treasure [Tokens{noDeck}]\n";
  expect(printDeckText(parse(text))).toBe(text);
});
