import { expect, test } from "vitest";
import { diffDecks, likeness, summarise } from "../../../src/core/decks/diff.ts";
import { addCards, changeLine, moveCards, parseQuickAdd } from "../../../src/core/decks/edits.ts";
import { withIndexNames } from "../../../src/core/decks/review.ts";
import { printDeckText } from "../../../src/core/decks/text/print.ts";
import { printWithComments } from "../../../src/core/decks/toml/comments.ts";
import { catalogue, parse } from "./lists.ts";

const deck = parse("4 Opt [Draw]", "20 Island", "SB: 1 Opt [Draw]");
const [opt, island, spare] = deck.entries;

test.each([
  ["Opt", 1, "Opt"],
  ["4 Opt", 4, "Opt"],
  ["4x opt", 4, "opt"],
  ["2 Xenagos", 2, "Xenagos"],
  ["1996 World Champion", 1, "1996 World Champion"],
])("quick add reads %j", (typed, qty, name) => {
  expect(parseQuickAdd(typed)).toEqual({ qty, name });
});

test("added and moved copies join the line that is there", () => {
  expect(summarise(diffDecks(deck, addCards(deck, { name: "Opt", qty: 2 }, "sideboard")))).toBe("+2 Opt (sideboard)");
  expect(printDeckText(moveCards(deck, opt, 3, "sideboard"))).toBe(
    "Deck\n1 Opt [Draw]\n20 Island\n\nSideboard\n4 Opt [Draw]\n",
  );
  expect(printDeckText(moveCards(deck, island, 1, "commander"))).toMatch(
    /^Commander\n1 Island\n\nDeck\n4 Opt \[Draw\]\n19 Island/,
  );
});

test("a line keeps its place through other changes, and goes at a count of 0", () => {
  const changed = changeLine(deck, spare, { labels: ["Cheap"], printing: { set: "tst", number: "1" }, finish: "foil" });
  expect(diffDecks(deck, changed).cards).toEqual([
    {
      name: "Opt",
      place: "sideboard",
      before: 1,
      after: 1,
      details: ["Categories: Draw → Cheap", "Printing: none → tst/1 foil"],
    },
  ]);
  expect(changeLine(deck, opt, { qty: 0 }).entries).toEqual([island, spare]);
});

test("basic lands and sideboards make no two decks alike", () => {
  expect([
    likeness(deck, parse("20 Island", "4 Ponder", "SB: 1 Opt")),
    likeness(deck, parse("3 Opt", "1 Ponder")),
  ]).toEqual([0, 0.75]);
});

test("comments stay with their cards and keys when a list is written anew", () => {
  const text = [
    "# Mine",
    'name = "A"',
    "cards = [",
    "  # Lands",
    '  { name = "Island" }, # too few',
    '  { printing = "tst/1" },  # Opt',
    "  # Cut next",
    '  { name = "Sol Ring" },',
    "]",
    "# The end",
  ].join("\n");
  const old = withIndexNames(parse(text), catalogue);
  const printed = printWithComments({ ...old, entries: old.entries.slice(0, 2).reverse() }, { text, deck: old });
  expect(printed.split("\n")).toEqual([
    "# Mine",
    'name = "A"',
    "",
    "cards = [",
    '  { printing = "tst/1" },  # Opt',
    "  # Lands",
    "  # too few",
    '  { name = "Island" },',
    "  # Cut next",
    "]",
    "# The end",
    "",
  ]);
});
