import fc from "fast-check";
import { expect, test } from "vitest";
import type { Card } from "../../../../src/core/cards/card.ts";
import { type Deck, moveTo, type Place } from "../../../../src/core/decks/deck.ts";
import { diffDecks, NO_CARDS } from "../../../../src/core/decks/diff.ts";
import { exportDeck } from "../../../../src/core/decks/export/export.ts";
import type { ExportFormat } from "../../../../src/core/decks/export/formats.ts";
import { listingOf } from "../../../../src/core/decks/export/listing.ts";
import { loadReader, parseDeck } from "../../../../src/core/decks/parse.ts";
import { parse, catalogue as plain } from "../lists.ts";

const twoFaced = (layout: string, names: string[], keywords: string[] = []): Card => {
  const opt = plain.byName("Opt") as Card;
  const [front, back] = names.map((name) => ({ ...opt.faces[0], name }));
  return { ...opt, name: names.join(" // "), layout, keywords, faces: [front, back] };
};
const EXTRA = [twoFaced("split", ["Cut", "Ribbons"], ["Aftermath"]), twoFaced("transform", ["Delver", "Aberration"])];
const catalogue = {
  ...plain,
  byName: (name: string) => EXTRA.find((card) => name.startsWith(card.faces[0].name)) ?? plain.byName(name),
};

const DECK = parse(
  "Name: Tides & <Co>",
  "Companion",
  "1 Sol Ring",
  "",
  "Deck",
  "2 Opt (TST) 1 *F* [Draw]",
  "1 Opt",
  "1 Cut",
  "1 Delver",
  "Sideboard",
  "1 Sol Ring",
  "2 Island",
  "Maybeboard",
  "1 Omniscience",
);
const exported = async (format: ExportFormat, deck = DECK) => (await exportDeck(deck, format, catalogue)).text;

async function again(deck: Deck, format: ExportFormat) {
  const text = await exported(format, deck);
  await loadReader(text);
  return parseDeck(text, "export");
}

test.each([
  [
    "text",
    "Companion|1 Sol Ring||Deck|3 Opt|1 Cut // Ribbons|1 Delver // Aberration||Sideboard|2 Island||Maybeboard|1 Omniscience|",
  ],
  [
    "arena",
    "About|Name Tides & <Co>||Companion|1 Sol Ring||Deck|2 Opt (TST) 1|1 Opt|1 Cut /// Ribbons|1 Delver||Sideboard|1 Sol Ring|2 Island|",
  ],
  ["mtgo", "3 Opt|1 Cut/Ribbons|1 Delver||Sideboard|1 Sol Ring|2 Island|"],
  ["cardmarket", "1 Sol Ring|3 Opt|1 Cut // Ribbons|1 Delver // Aberration|2 Island|"],
  [
    "archidekt",
    "1x Sol Ring [Companion{noDeck}{noPrice}]|2x Opt (tst) 1 *F* [Draw]|1x Opt|1x Cut // Ribbons|1x Delver // Aberration|2x Island [Sideboard]|1x Omniscience [Maybeboard{noDeck}{noPrice}]|",
  ],
] as const)("%s", async (format, expected) => {
  expect((await exported(format)).replaceAll("\n", "|")).toBe(expected);
});

test("cards that a format has no place for are named", async () => {
  expect((await exportDeck(DECK, "arena", catalogue)).notes).toMatchObject([{ items: ["1 Omniscience (maybeboard)"] }]);
  expect((await exportDeck(DECK, "mtgo", catalogue)).notes[1].items).toEqual(["1 Sol Ring (companion)"]);
  expect((await exportDeck(DECK, "archidekt", catalogue)).notes).toEqual([]);
});

test("a printing that the index lacks cannot be named, so it is refused", async () => {
  await expect(exported("text", parse('cards = [{ printing = "new/1" }]'))).rejects.toThrow("no printing new/1");
});

test("Tabletop Simulator gets a pile for each part, with every card's picture on its sheet", async () => {
  const [library, companion, sideboard] = JSON.parse(await exported("tts")).ObjectStates;
  expect([library.Nickname, companion.Name, sideboard.DeckIDs.length]).toEqual(["Tides & <Co>", "Card", 2]);
  expect(
    library.DeckIDs.map((id: number) => library.CustomDeck[id / 100].FaceURL.match(/cards\/(.*).format/)[1]),
  ).toEqual([
    "tst/1",
    "tst/1",
    "named?exact=Opt",
    "named?exact=Cut%20%2F%2F%20Ribbons",
    "named?exact=Delver%20%2F%2F%20Aberration",
  ]);
  expect(library.ContainedObjects.at(-1).States[2].Nickname).toBe("Aberration");
});

test("Cockatrice keeps the name and the plans", async () => {
  const plans = [{ name: "vs <Red>", in: [{ name: "Island", qty: 2 }], out: [{ name: "Opt", qty: 2 }] }];
  expect(await again({ ...DECK, plans }, "cockatrice")).toMatchObject({ name: "Tides & <Co>", plans });
});

test("MTGO keeps a commander beside a sideboard", async () => {
  const deck = parse("Commander", "1 Talrand, Sky Summoner", "", "99 Island", "Sideboard", "2 Opt");
  expect(diffDecks(deck, await again(deck, "mtgo")).cards).toEqual([]);
});

test.each<[ExportFormat, Place[], boolean]>([
  ["text", ["commander", "companion", "sideboard", "maybeboard", "attractions"], false],
  ["arena", ["commander", "companion", "sideboard"], false],
  ["mtgo", ["sideboard"], false],
  ["cockatrice", ["commander", "companion", "sideboard"], false],
  ["archidekt", ["commander", "companion", "sideboard", "maybeboard", "attractions", "not-in-deck"], true],
])("any deck comes back from %s", async (format, places, withDetails) => {
  const names = [
    "Opt",
    "Island",
    "Cut // Ribbons",
    "Delver // Aberration",
    'Kongming, "Sleeping" & Co',
    "Lim-Dûl's Vault",
  ];
  const line = fc.record({
    name: fc.constantFrom(...names),
    qty: fc.integer({ min: 2, max: 9 }),
    place: fc.constantFrom<Place>("in-deck", ...places),
    finish: fc.constantFrom("nonfoil" as const, "foil" as const),
    labels: fc.subarray(["Draw", "Card Advantage"]),
  });
  const property = fc.asyncProperty(
    fc.uniqueArray(line, { selector: ({ name }) => name, minLength: 1 }),
    async (lines) => {
      const entries = lines.map(({ place, labels, ...entry }, index) => {
        const alone = place === "commander" || place === "companion";
        const categories = labels.map((name) => ({ name, flags: [] }));
        return moveTo(
          { ...entry, line: 1, categories, qty: alone ? 1 : entry.qty },
          alone && index > 1 ? "in-deck" : place,
        );
      });
      const deck = { ...NO_CARDS, entries };
      const { cards } = diffDecks(deck, {
        ...NO_CARDS,
        entries: listingOf(await again(deck, format), catalogue).lines,
      });
      expect(cards.filter(({ before, after }) => withDetails || before !== after)).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 60 });
});
