import { describe, expect, test } from "vitest";
import { placeOf } from "../../../../src/core/decks/deck.ts";
import { labelsOf, printEdition } from "../../../../src/core/decks/diff.ts";
import { loadReader, parseDeck } from "../../../../src/core/decks/parse.ts";

async function read(text: string) {
  await loadReader(text);
  return parseDeck(text, "deck");
}

/** Such as `3: 4 Opt sideboard xln/65 foil #Draw`, with its line first. */
async function lines(...text: string[]) {
  return (await read(text.join("\r\n"))).entries.map((entry) => {
    const place = placeOf(entry) === "in-deck" ? "" : placeOf(entry);
    const parts = [
      `${entry.line}:`,
      entry.qty,
      entry.name,
      place,
      printEdition(entry),
      ...labelsOf(entry).map((name) => `#${name}`),
    ];
    return parts.filter(Boolean).join(" ");
  });
}

const dek = (...cards: string[]) => [
  '<?xml version="1.0" encoding="utf-8"?>',
  '<Deck xmlns:xsd="x">',
  ...cards,
  "</Deck>",
];
const cod = (...body: string[]) => ['<cockatrice_deck version="1">', ...body, "</cockatrice_deck>"];

describe("programs that write text", () => {
  test("Forge", async () => {
    const text = [
      "[metadata]",
      "Name=A = B",
      "Comment=4 of a kind",
      "[Commander]",
      "1 Talrand|M13|1",
      "[main]",
      "# cheap",
      "4 Opt+|XLN|[65]",
      "Island",
      "[Planes]",
      "1 Naya|HOP",
      "[Sideboard]",
      "2 Fire // Ice",
    ];
    expect(await lines(...text)).toEqual([
      "5: 1 Talrand commander",
      "8: 4 Opt xln/65 foil",
      "9: 1 Island",
      "11: 1 Naya not-in-deck #Planes",
      "13: 2 Fire // Ice sideboard",
    ]);
    expect((await read(text.join("\n"))).name).toBe("A = B");
  });

  test("XMage, whose layout repeats the cards and whose sideboard holds the commander", async () => {
    const layout = `LAYOUT MAIN:(1,1)(NONE,false,50)|(${"[XLN:264],".repeat(99)})`;
    const text = ["NAME:Mono Blue", "AUTHOR:Ann", "99 [XLN:264*] Island", "SB: 1 [M13:72] Talrand", layout];
    expect(await lines(...text)).toEqual(["3: 99 Island xln/264*", "4: 1 Talrand commander m13/72"]);
    expect(await read(text.join("\n"))).toMatchObject({ name: "Mono Blue", notes: [{ code: "sideboard-commander" }] });
  });

  test("a short sideboard of a 60-card deck is no commander", async () => {
    expect(await lines("4 Opt", "55 Island", "SB: 1 Talrand")).toContain("3: 1 Talrand sideboard");
  });

  test("Magic Workstation", async () => {
    const text = [
      "// NAME : Tides",
      "// FORMAT : Duel Commander",
      "// Lands",
      "    9 [ZEN] Island (2)",
      "    1 [] Opt",
      "SB:  2 [AP] Fire/Ice",
    ];
    expect(await lines(...text)).toEqual(["4: 9 Island", "5: 1 Opt", "6: 2 Fire // Ice sideboard"]);
    expect(await read(text.join("\n"))).toMatchObject({ name: "Tides", format: "duel" });
  });

  test("deckstats, where a comment is never a tag", async () => {
    const text = [
      "//NAME: Tides from deckstats.net",
      "",
      "//Tokens",
      "1 [XLN#65] Opt <cost=2;> #!Foil keep",
      "",
      "//Lands",
      "9 Island #too few",
      "",
      "//Sideboard",
      "SB: 1 Talrand # !Commander",
      "",
      "//Maybeboard",
      "1 Ponder",
    ];
    expect(await lines(...text)).toEqual([
      "4: 1 Opt xln/65 foil #Tokens",
      "7: 9 Island",
      "10: 1 Talrand commander",
      "13: 1 Ponder maybeboard",
    ]);
    expect((await read(text.join("\n"))).name).toBe("Tides");
  });

  test("Arena in French", async () => {
    expect(await lines("Deck", "4 Option (XLN) 65", "", "Réserve", "1 Île (XLN) 264")).toEqual([
      "2: 4 Option xln/65",
      "5: 1 Île sideboard xln/264",
    ]);
  });
});

describe("XML", () => {
  test("MTGO", async () => {
    const cards = [
      '<Cards CatID="1" Quantity="99" Sideboard="false" Name="Fire/Ice" />',
      '<Cards Quantity="1" Sideboard="true" Name="Minsc &amp; B&#246;o" />',
    ];
    expect(await lines("", ...dek(...cards))).toEqual(["4: 99 Fire // Ice", "5: 1 Minsc & Böo commander"]);
  });

  test("Cockatrice, with a plan", async () => {
    const move = (name: string, to: string) =>
      `<move_card_to_zone><card_name>${name}</card_name><target_zone>${to}</target_zone></move_card_to_zone>`;
    const text = cod(
      "<deckname>1996</deckname>",
      '<zone name="main"><card number="4" name="Opt" setShortName="XLN" collectorNumber="65"/><card number="0" name="Ponder"/></zone>',
      '<zone name="side"><card number="2" name="Negate"/></zone>',
      '<zone name="tokens"><card number="1" name="Drake"/></zone>',
      `<sideboard_plan><name></name>${move("Opt", "side")}${move("Negate", "main").repeat(2)}</sideboard_plan>`,
    );
    expect(await lines(...text)).toEqual([
      "3: 4 Opt xln/65",
      "4: 2 Negate sideboard",
      "5: 1 Drake not-in-deck #Tokens",
    ]);
    expect(await read(text.join("\n"))).toMatchObject({
      name: "1996",
      plans: [{ name: "Sideboarded", in: [{ name: "Negate", qty: 2 }], out: [{ name: "Opt", qty: 1 }] }],
      notes: [{ code: "no-copies", items: ["line 3: Ponder"] }],
    });
  });
});

describe("CSV", () => {
  test.each([",", ";", "\t"])("TappedOut, with %j between cells and a title above", async (delimiter) => {
    const rows = [
      "Board|Qty|Name|Printing|Foil|Commander",
      'main|1|"Talrand, Sky Summoner"|M13||True',
      "|||||",
      "side|2|Opt||f-etch|",
      "maybe|1|Ponder||foil|FALSE",
      "acquire|1|Opt|||",
    ];
    expect(await lines("My deck", ...rows.map((row) => row.replaceAll("|", delimiter)))).toEqual([
      "3: 1 Talrand, Sky Summoner commander",
      "5: 2 Opt sideboard etched",
      "6: 1 Ponder maybeboard foil",
      "7: 1 Opt not-in-deck",
    ]);
  });

  test("MTGO", async () => {
    const header = "Card Name,Quantity,ID #,Rarity,Set,Collector #,Premium,Sideboarded,";
    expect(await lines(header, '"Opt",4,1,Common,XLN,65/279,No,No', '"Negate",2,2,Common,,,Yes,Yes')).toEqual([
      "2: 4 Opt xln/65",
      "3: 2 Negate sideboard foil",
    ]);
  });
});

describe("JSON", () => {
  test("Archidekt places a card by its first category", async () => {
    const card = (name: string, categories: string[] | null, more = {}) => ({
      quantity: 1,
      categories,
      card: { oracleCard: { name } },
      ...more,
    });
    const deck = {
      deckFormat: 15,
      categories: [
        { name: "Boss", isPremier: true },
        { name: "Ideas", includedInDeck: false },
      ],
      cards: [
        card("Talrand", ["Boss"]),
        card("Opt", ["Draw", "Ideas"], { modifier: "Foil" }),
        card("Ponder", ["Ideas"]),
        card("Lutri", ["Sideboard"], { companion: true }),
        card("Island", null),
        card("Gone", [], { deletedAt: "2024" }),
      ],
    };
    expect(await lines(JSON.stringify(deck))).toEqual([
      "1: 1 Talrand commander",
      "1: 1 Opt foil #Draw #Ideas",
      "1: 1 Ponder not-in-deck",
      "1: 1 Lutri companion",
      "1: 1 Island",
    ]);
    expect((await read(JSON.stringify(deck))).format).toBe("pioneer");
  });

  test("both versions of Moxfield's, with tags as categories", async () => {
    const mainboard = { a: { quantity: 4, finish: "etched", card: { name: "Opt", set: "xln", cn: "65" } } };
    const commanders = { b: { quantity: 1, card: { name: "Talrand" } } };
    const authorTags = { Opt: ["Draw", "!Cheap"] };
    const expected = ["1: 1 Talrand commander", "1: 4 Opt xln/65 etched #Draw #Cheap"];
    expect(await lines(JSON.stringify({ mainboard, commanders, authorTags, tokens: [] }))).toEqual(expected);
    expect(
      await lines(
        JSON.stringify({ boards: { commanders: { cards: commanders }, mainboard: { cards: mainboard } }, authorTags }),
      ),
    ).toEqual(expected);
  });
});

test.each([
  ["a maybeboard column", ["Qty,Name,Category,Maybeboard", "4,Opt,,false", "1,Ponder,,true"], "maybeboard"],
  ["Scryfall's sections", ["section,count,name", "nonlands,4,Opt", "outside,1,Ponder"], "not-in-deck"],
  ["Deckbox's scratchpad", ["Count,Name,Section", "4,Opt,main", "1,Ponder,scratchpad"], "maybeboard"],
])("a table with %s", async (_, text, place) => {
  expect(await lines(...text)).toEqual(["2: 4 Opt", `3: 1 Ponder ${place}`]);
});

test("a title above JSON changes nothing, and a card there is not taken for one", async () => {
  const json = JSON.stringify({ mainboard: { a: { quantity: 4, card: { name: "Opt" } } } });
  expect(await lines("My deck", "", json)).toEqual(["3: 4 Opt"]);
  await expect(lines("4 Shock", json)).rejects.toThrow("deck:2:");
});

test("MTGGoldfish's exact versions keep their foils and their sideboard", async () => {
  expect(await lines("4 Opt <showcase> [ELD] (F)", "56 Island <254> [ELD]", "", "2 Negate [M20]")).toEqual([
    "1: 4 Opt foil #ELD",
    "2: 56 Island #ELD",
    "4: 2 Negate sideboard #M20",
  ]);
});

test.each([
  [["Qty,Name,Board", "4,Opt,main"]],
  [dek('<Cards Quantity="4" Name="Opt"/>')],
  [cod('<zone name="main"><card number="4" name="Opt"/></zone>')],
])("a card typed above %j is not left out in silence", async (text) => {
  const { notes } = await read(["My deck", "4 Shock", ...text].join("\n"));
  expect(notes).toMatchObject([{ level: "warning", items: ["line 2: 4 Shock"] }]);
});

test.each([
  [dek('<Sideboard><Cards Quantity="2" Name="Opt"/></Sideboard>'), /deck:3: This card is not where/],
  [cod('<zone name="main"/>', '<card number="1" name="Opt"/>'), /deck:3: This card is not where/],
  [["[metadata]", "[Extras]", "1 Opt"], /deck:3: Forge keeps no cards under \[Extras\]/],
  [dek('<Cards Quantity="four" Name="Opt"/>'), /deck:3: The quantity of "Opt" is "four"/],
  [dek('<Cards Quantity="4" CatID="7"/>'), /deck:3: This card has no name/],
  [dek('<Cards Quantity="4" Name="Opt" Sideboard="maybe"/>'), /deck:3: Sideboard is "maybe"/],
  [dek('<Cards Quantity="4" Name="Opt">'), /deck:4: This is not valid XML/],
  [['<!DOCTYPE d [<!ENTITY a "b">]>', ...cod()], /entities/],
  [cod('<zone name="exile"><card number="1" name="Opt"/></zone>'), /deck:2: .*no zone called "exile"/],
  [cod(), /no cards/],
  [["Board,Qty,Name", "main,1,Talrand, Sky Summoner"], /deck:2: This row has more cells/],
  [["Board,Qty,Name", "main,1,Opt", "binder,1,Opt"], /deck:3: "binder" is not a board/],
  [["Board,Qty,Name", 'main,1,"Opt'], /deck:2: A double quote/],
  [["Board,Set,Name", "main,XLN,Opt"], /deck:1: .*no quantity column/],
  [['{"cards": [', '{"oracleCard"'], /deck:2: This is not valid JSON/],
  [['{"cards": [{"oracleCard": 1}]}'], /not a deck as Archidekt gives one \(cards.0.quantity/],
])("refusal %#", async (text, message) => {
  await expect(lines(...text)).rejects.toThrow(message);
});
