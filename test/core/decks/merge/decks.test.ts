import fc from "fast-check";
import { expect, test } from "vitest";
import type { Deck } from "../../../../src/core/decks/deck.ts";
import { diffDecks } from "../../../../src/core/decks/diff.ts";
import { mergeDecks } from "../../../../src/core/decks/merge/decks.ts";
import { mergeLines } from "../../../../src/core/decks/merge/lines.ts";
import { mapThree, type Side, type Three } from "../../../../src/core/decks/merge/three-way.ts";
import { printDeckText } from "../../../../src/core/decks/text/print.ts";
import { parse } from "../lists.ts";

const list = (text: string) => parse("1 Wastes", ...text.split("|"));

function merge(decks: Three<Deck>, side: Side = "theirs") {
  const asked: string[] = [];
  const deck = mergeDecks(decks, ({ subject }) => {
    asked.push(subject);
    return side;
  });
  return { deck, asked };
}

test.each([
  [
    "different cards",
    "4 Opt|4 Ponder",
    "3 Opt|4 Ponder|1 Brainstorm",
    "4 Opt|2 Preordain",
    "3 Opt|1 Brainstorm|2 Preordain",
  ],
  ["the same change", "4 Opt", "2 Opt|1 Ponder", "2 Opt|1 Ponder", "2 Opt|1 Ponder"],
  [
    "a count, a printing and categories",
    "4 Opt [A,B]",
    "3 Opt [A,C]",
    "4 Opt (XLN) 65 *F* [A,B,D]",
    "3 Opt (XLN) 65 *F* [A,C,D]",
  ],
  ["a move and a category", "1 Opt", "SB: 1 Opt", "1 Opt [Draw]", "SB: 1 Opt [Draw]"],
  ["the deck and the sideboard", "4 Opt", "3 Opt", "4 Opt|SB: 2 Opt", "3 Opt|SB: 2 Opt"],
  ["a new card in two places", "", "2 Opt", "SB: 1 Opt", "2 Opt|SB: 1 Opt"],
  [
    "two printings",
    "5 Island (A1) 1|5 Island (B1) 2",
    "4 Island (A1) 1|5 Island (B1) 2",
    "5 Island (A1) 1|7 Island (B1) 2",
    "4 Island (A1) 1|7 Island (B1) 2",
  ],
])("%s merge with no question", (_, base, ours, theirs, expected) => {
  const { deck, asked } = merge(mapThree({ base, ours, theirs }, list));
  expect([printDeckText(deck), asked]).toEqual([printDeckText(list(expected)), []]);
});

test.each([
  ["two counts", "4 Opt", "3 Opt", "2 Opt", "Opt"],
  ["a removal and a change", "4 Opt", "", "4 Opt [Draw]", "Opt"],
  ["a move and a removal", "1 Opt", "SB: 1 Opt", "", "Opt"],
  ["two moves", "1 Opt", "SB: 1 Opt", "1 Opt [Maybeboard]", "Opt"],
  ["a new card in two printings", "", "4 Opt (A1) 1", "4 Opt (B1) 2", "Opt"],
  ["two commanders", "1 Talrand *CMDR*", "1 Tatyova *CMDR*", "1 Talrand|1 Jace *CMDR*", "The commander"],
  ["two names", "Name: A", "Name: B", "Name: C", "The deck's name"],
])("%s are one question, and the answer decides", (_, base, ours, theirs, subject) => {
  const decks = mapThree({ base, ours, theirs }, list);
  for (const side of ["ours", "theirs"] as const) {
    const { deck, asked } = merge(decks, side);
    expect([diffDecks(decks[side], deck), asked]).toEqual([{ cards: [], about: [] }, [subject]]);
  }
});

test("plans merge by card too", () => {
  const planned = (swaps: string) => parse('cards = [{ name = "Opt" }]', "[plans.Red]", swaps);
  const clean = merge(
    mapThree({ base: "in = { A = 1 }", ours: "in = { A = 2 }", theirs: "in = { A = 1, B = 1 }" }, planned),
  );
  expect(clean).toMatchObject({
    asked: [],
    deck: {
      plans: [
        {
          in: [
            { name: "A", qty: 2 },
            { name: "B", qty: 1 },
          ],
        },
      ],
    },
  });
  expect(
    merge(mapThree({ base: "in = { A = 1 }", ours: "in = { A = 2 }", theirs: "in = { A = 3 }" }, planned)).asked,
  ).toEqual(['The plan "Red"']);
});

test("which side is ours changes neither the cards nor the questions", () => {
  const line = fc.tuple(
    fc.constantFrom("", "SB: "),
    fc.constantFrom(1, 2),
    fc.constantFrom(" Opt", " Ponder"),
    fc.constantFrom("", " (A1) 1"),
    fc.constantFrom("", " [Draw]"),
  );
  const deck = fc.array(line, { maxLength: 3 }).map((lines) => list(lines.map((parts) => parts.join("")).join("|")));
  const property = fc.property(deck, deck, deck, (base, ours, theirs) => {
    const [one, other] = [merge({ base, ours, theirs }, "ours"), merge({ base, ours: theirs, theirs: ours }, "theirs")];
    expect([diffDecks(one.deck, other.deck).cards, one.asked.sort()]).toEqual([[], other.asked.sort()]);
    expect(diffDecks(merge({ base, ours: base, theirs }).deck, theirs).cards).toEqual([]);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test("questions that both sides add are both kept, and one line changed twice is asked about", () => {
  const question = (name: string, turn = 1) => `\n[[criterion]]\nname = "${name}"\nturn = ${turn}\n`;
  const texts = { base: question("a"), ours: question("a", 2) + question("b"), theirs: question("a") + question("c") };
  const never = () => expect.unreachable();
  expect(mergeLines({ ...texts, ours: question("a") + question("b") }, "q", never)).toBe(
    question("a") + question("b") + question("c"),
  );
  expect(
    mergeLines({ base: question("a"), ours: question("a", 2), theirs: question("a", 3) }, "q", () => "theirs"),
  ).toBe(question("a", 3));
});
