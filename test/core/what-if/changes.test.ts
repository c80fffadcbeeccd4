import { expect, it } from "vitest";
import { placeOf } from "../../../src/core/decks/deck.ts";
import { parseDeck } from "../../../src/core/decks/parse.ts";
import { addChanges, applyChanges, changedText } from "../../../src/core/what-if/changes.ts";

const TOML = `# Mine.
cards = [
  { name = "Island", qty = 2 },
  { name = "Shock", qty = 4, in = ["Burn"] },  # keep these
  { name = "Island", qty = 18, finish = "foil" },
  { name = "Opt" },
  { name = "Ponder", in = ["Maybe", "Draw"] },
  { name = "Negate", qty = 2, in = ["Side"] },
]

[categories]
Burn = {}
Draw = {}
Maybe = { type = "maybeboard" }
Side = { type = "sideboard" }
`;

const CHANGES = [
  { name: "Island", by: -19 },
  { name: "Opt", by: 3 },
  { name: "Ponder", by: 2 },
  { name: "Negate", by: 1 },
  { name: 'Kongming, "Sleeping Dragon"', by: 1, category: "Burn" },
];

const lines = ({ entries }) =>
  entries.map((entry) =>
    `${entry.qty} ${entry.name} ${placeOf(entry)} ${entry.categories.map(({ name }) => name)}`.trim(),
  );

it("changes the main deck's counts, and a card from the maybeboard moves in with its categories", () => {
  expect(lines(applyChanges(parseDeck(TOML, ""), CHANGES))).toEqual([
    "1 Island in-deck",
    "4 Shock in-deck Burn",
    "4 Opt in-deck",
    "2 Negate sideboard Side",
    "2 Ponder in-deck Draw",
    "1 Negate in-deck",
    '1 Kongming, "Sleeping Dragon" in-deck Burn',
  ]);
});

it.each([TOML, "20 Island\n4 Shock [Burn]\n1 Opt\n\nMaybeboard\n1 Ponder\n"])(
  "saves the list that was tried",
  (text) => {
    const deck = parseDeck(text, "");
    expect(lines(parseDeck(changedText(text, deck, CHANGES), ""))).toEqual(lines(applyChanges(deck, CHANGES)));
  },
);

it("keeps a file's comments", () => {
  expect(changedText(TOML, parseDeck(TOML, ""), CHANGES)).toMatch(/^# Mine\..*# keep these/s);
});

it("refuses to take out more than the main deck has", () => {
  const take = (name, by) => () => applyChanges(parseDeck(TOML, ""), [{ name, by }]);
  expect(take("Island", -21)).toThrow("takes out 21 Island, but the deck has 20.");
  expect(take("Negate", -1)).toThrow("but the deck has none.");
});

it("drops changes that cancel out", () => {
  expect(addChanges(CHANGES.slice(0, 2), [{ name: "Island", by: 19 }])).toEqual([{ name: "Opt", by: 3 }]);
});
