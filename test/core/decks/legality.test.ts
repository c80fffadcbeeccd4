import { expect, test } from "vitest";
import type { Card } from "../../../src/core/cards/card.ts";
import { checkLegality } from "../../../src/core/decks/legality.ts";
import { reviewDeck } from "../../../src/core/decks/review.ts";
import { catalogue, parse } from "./lists.ts";

const legal = { modern: "legal", vintage: "legal", commander: "legal" } as const;
const CHANGES: Record<string, Partial<Card>> = {
  "Sol Ring": { legalities: { vintage: "restricted", commander: "legal" } },
  Omniscience: { legalities: { modern: "banned" } },
  Shapeshifter: {
    faces: [
      { name: "", manaCost: "", typeLine: "Creature", text: "A deck can have up to seven cards named Shapeshifter." },
    ],
  },
};
const byName = (name: string) => {
  const card = catalogue.byName(name);
  return card && { ...card, legalities: legal, ...CHANGES[name] };
};

function check(format: string | undefined, list: string, unrecorded?: string[]) {
  return checkLegality(reviewDeck(parse(...list.split("|")), { ...catalogue, byName }).cards, format, unrecorded);
}

test.each([
  ["Modern", "49 Island|4 Opt|7 Shapeshifter|Maybeboard|9 Omniscience", []],
  [
    "modern",
    "55 Island|4 Opt|SB: 1 Opt|SB: 15 Island",
    [
      "The deck has 59 cards, and needs at least 60.",
      "The sideboard has 16 cards, and can have 15.",
      "Too many copies: Opt",
    ],
  ],
  [
    "modern",
    "60 Island|1 Sol Ring|8 Shapeshifter|SB: 1 Omniscience",
    ["Banned: Omniscience", "Not in the format: Sol Ring", "Too many copies: Shapeshifter"],
  ],
  ["vintage", "60 Island|2 Sol Ring", ["Restricted to one copy: Sol Ring"]],
  [undefined, "1 Talrand, Sky Summoner *CMDR*|99 Island|SB: 4 Omniscience", []],
  [
    "EDH",
    "1 Talrand, Sky Summoner *CMDR*|1 Tatyova, Benthic Druid|2 Opt|97 Island",
    [
      "The deck has 101 cards, and needs exactly 100.",
      "Too many copies: Opt",
      "Outside the commander's colour identity: Tatyova, Benthic Druid",
    ],
  ],
  ["commander", "1 Sol Ring *CMDR*|99 Island", ["Cannot be a commander: Sol Ring"]],
  ["commander", "100 Island", ["The deck has no commander."]],
])("%s: %s", (format, list, expected) => {
  expect(check(format, list)?.breaches.map(({ text, cards }) => [text, ...cards].join(" "))).toEqual(expected);
});

test("what the index cannot say is not called legal or illegal", () => {
  expect(check("pauper", "60 Island|1 Next Year's Card", ["pauper"])).toMatchObject({
    breaches: [],
    unchecked: ["the format's card pool", "Next Year's Card"],
  });
  expect([check("kitchen table", "1 Opt"), check(undefined, "1 Opt")]).toEqual([undefined, undefined]);
});
