import { describe, expect, test } from "vitest";
import { placeOf } from "../../../src/core/decks/deck.ts";
import { MAX_ENTRIES } from "../../../src/core/decks/limits.ts";
import { parseDeck } from "../../../src/core/decks/parse.ts";
import { parse, problems, sizes } from "./lists.ts";

const categories = (...lines: string[]) =>
  parse(...lines).entries.map((entry) => entry.categories.map(({ name }) => name));

describe("a card line", () => {
  test.each([
    "4 Opt",
    "4x Opt",
    "4X Opt",
    "4 x Opt",
    "4xOpt",
    "4 × Opt",
    "4\tOpt\t",
    "  4   Opt ",
    "4,Opt,,",
    "4;Opt",
    "- 4 Opt",
    "Opt x4",
    "Opt\t4",
    "4\u00a0Opt\u200b",
    "4 [XLN] Opt",
    "4 Opt # the best",
  ])("%j is four Opt", (line) => {
    expect(parse(line).entries).toMatchObject([{ qty: 4, name: "Opt", categories: [] }]);
  });

  test.each([
    ["Xenagos, the Reveler"],
    ["X, Mystery Racer"],
    ["Library"],
    ["+2 Mace"],
    ["1996 World Champion"],
    ["Pain 101"],
    ["_____"],
    ["Borrowing 100,000 Arrows"],
    ["Hazmat Suit (Used)"],
    ["Opt (xln)"],
    ["Summon: Choco/Mog"],
    ["SP//dr, Piloted by Peni"],
    ["Fire // Ice"],
    ["Fire/Ice", "Fire // Ice"],
    ["Cut /// Ribbons", "Cut // Ribbons"],
  ])("keeps the name %s", (written, name = written) => {
    expect(parse(`1 ${written}`).entries).toMatchObject([{ qty: 1, name, printing: undefined }]);
  });

  test("has a printing, a finish, categories, a label and tags", () => {
    const [entry] = parse(
      "2x Hazmat Suit (Used) (PLST) UST-57★ *E* [Gear,Maybe{noDeck,noPrice}] ^Own,#00ff00^ #!Fun #Bad Ideas",
    ).entries;
    expect(entry).toMatchObject({
      name: "Hazmat Suit (Used)",
      printing: { set: "PLST", number: "UST-57★" },
      finish: "etched",
      brackets: "Gear,Maybe{noDeck,noPrice}",
      categories: [
        { name: "Gear" },
        { name: "Maybe", flags: ["nodeck", "noprice"] },
        { name: "Fun" },
        { name: "Bad Ideas" },
      ],
    });
  });

  test.each([
    ["0 Opt", /quantity is 0/],
    ["4 Opt *Z*", /\*Z\*/],
    ["4 Opt [Draw", /square bracket/],
    ["4 Opt [Draw{top]", /not a category/],
    ["4 [Draw]", /no card name/],
    ["4", /no quantity|no card name/],
    ["Opt", /no quantity/],
    ["1.5 Opt", /no quantity/],
    ["-1 Opt", /no quantity/],
    ["4,Opt,XLN,65", /row of a table/],
    ["24 Lands", /reads as a heading/],
    ["99999999999999999999 Opt", /at most/],
  ])("%j is refused on its line", (line, cause) => {
    expect(problems(() => parse("1 Island", "", line))).toMatchObject([
      { file: "deck.txt", line: 3, cause: expect.stringMatching(cause) },
    ]);
  });

  test("every bad line is named at once", () => {
    expect(problems(() => parse("1 Island", "Opt", "1 Island", "0 Opt")).map(({ line }) => line)).toEqual([2, 4]);
  });
});

describe("headers", () => {
  test.each([
    "Sideboard",
    "SIDEBOARD:",
    "sideboard (2)",
    "Sideboard: 2",
    "// Sideboard",
    "# Sideboard",
    "2 Sideboard",
    "== Side Board ==",
    "[Sideboard]",
    "SB:",
  ])("%j starts the sideboard", (header) => {
    expect(sizes("4 Opt", header, "1 Negate", "", "1 Duress")).toEqual({ "in-deck": 4, sideboard: 2 });
  });

  test.each(["\n", "\r\n", "\r"])("Arena's sections, with lines ending in %j", (end) => {
    const text =
      "About|Name Test Pilot||Commander|1 Talrand||Companion|1 Lutri||Deck|4 Opt||Sideboard|2 Negate|Maybeboard|3 Duress";
    const deck = parse(text.replaceAll("|", end));
    expect(deck.name).toBe("Test Pilot");
    expect(deck.notes).toEqual([]);
    expect(deck.entries.map((entry) => [entry.line, placeOf(entry)])).toEqual([
      [5, "commander"],
      [8, "companion"],
      [11, "in-deck"],
      [14, "sideboard"],
      [16, "maybeboard"],
    ]);
  });

  test("a line can say its own place", () => {
    expect(sizes("Commander: Talrand", "1 Lutri *CMDR*", "SB: 2 Negate", "4 Opt")).toEqual({
      commander: 2,
      sideboard: 2,
      "in-deck": 4,
    });
  });

  test("a commander section ends at a blank line, and is refused if it runs on", () => {
    expect(sizes("// COMMANDER", "1 Talrand", "", "4 Opt")).toEqual({ commander: 1, "in-deck": 4 });
    expect(problems(() => parse("Commander", "1 Talrand", "4 Opt"))).toMatchObject([{ line: 1 }]);
  });

  test("type headings give no category, and other headings do", () => {
    expect(
      categories(
        "Creatures (1)",
        "1 Mulldrifter",
        "2 INSTANTS and SORC.",
        "2 Opt",
        "Ramp:",
        "1 Sol Ring",
        "# Draw",
        "1 Ponder [Cheap]",
      ),
    ).toEqual([[], [], ["Ramp"], ["Draw", "Cheap"]]);
    expect(categories("Ramp", "1 Sol Ring", "", "Card Draw", "1 Opt")).toEqual([["Ramp"], ["Card Draw"]]);
  });

  test("a heading whose count is wrong gets a warning", () => {
    expect(parse("Lands (20)", "18 Island").notes).toMatchObject([{ code: "heading-count", level: "warning" }]);
  });

  test("a type heading after a sideboard divides it, ends it, or is refused", () => {
    expect(sizes("4 Opt", "Sideboard", "Instants", "2 Negate", "Lands", "1 Wastes")).toEqual({
      "in-deck": 4,
      sideboard: 3,
    });
    expect(sizes("Sideboard (2)", "2 Negate", "Lands", "9 Island")).toEqual({ "in-deck": 9, sideboard: 2 });
    expect(sizes("Sideboard", "2 Negate", "", "Sorcery", "4 Ponder [Sorcery]")).toEqual({ "in-deck": 4, sideboard: 2 });
    expect(problems(() => parse("Sideboard", "2 Negate", "Lands", "9 Island"))).toMatchObject([{ line: 3 }]);
  });

  test("a title on top names the deck, with a note", () => {
    const deck = parse("Blue Skies", "by a friend", "", "4 Opt", "Total: 4");
    expect(deck).toMatchObject({ name: "Blue Skies", entries: [{ name: "Opt" }] });
    expect(deck.notes).toMatchObject([{ code: "title", items: ["Blue Skies", "by a friend"] }]);
  });

  test("a list of names alone has one of each", () => {
    expect(sizes(...Array.from("ABCDEFGHIJKL", (letter) => `Card ${letter}`), "30 Island")).toEqual({ "in-deck": 42 });
  });
});

describe("Archidekt places a card by its first category", () => {
  test.each([
    ["Commander{top}", "commander"],
    ["Commander", "in-deck"],
    ["Ramp,Commander{top}", "in-deck"],
    ["Sideboard", "sideboard"],
    ["sideboard", "in-deck"],
    ["Removal,Sideboard", "in-deck"],
    ["Maybeboard", "maybeboard"],
    ["Companion", "in-deck"],
    ["Companion{noDeck}", "companion"],
    ["Tokens & Extras{noDeck}{noPrice}", "not-in-deck"],
  ])("[%s] is %s", (brackets, place) => {
    expect(sizes(`1x Opt [${brackets}]`)).toEqual({ [place]: 1 });
  });

  test("flags hold for every line of their category", () => {
    expect(sizes("1x Tymna [Leaders]", "1x Thrasios [Leaders{top}]")).toEqual({ commander: 2 });
  });

  test("a category is not a place for having the name of one", () => {
    expect(sizes("Stickers", "1x Pin Collection [Stickers]", "# Attractions", "1x Line Cutter")).toEqual({
      "in-deck": 2,
    });
  });

  test("a Moxfield tag never moves a card", () => {
    expect(sizes("1 Opt #Sideboard")).toEqual({ "in-deck": 1 });
  });
});

describe("whole files", () => {
  test.each([
    ["", /no cards/],
    ["// nothing\n\nSideboard", /no cards/],
    ['<?xml version="1.0"?>', /neither/],
    ['"sep=,"\r\nCount,"Card Name",Set\r\n4,Opt,XLN', /three or more columns/],
    ['[[criterion]]\nname = "lands"', /criteria file/],
    ["\u001b[32m1 Tatyova\u001b[0m\n99 Island", /control character/],
    ["l Tatyova [Commander{top}]\n99 Island", /no quantity/],
    ["x Sol Ring\n99 Island", /no quantity/],
    ["1 Opt\n".repeat(MAX_ENTRIES + 1), /at most/],
    [`4 ${"o".repeat(1000)}`, /longer than/],
    [`1 Opt${" #a".repeat(31)}`, /30 categories/],
    ["1 Opt\n\n".repeat(100_000), /at most/],
    ["1 Opt\n".repeat(200_000), /1 MB/],
  ])("refusal %#", (text, cause) => {
    expect(problems(() => parseDeck(text, "deck.txt"))[0].cause).toMatch(cause);
  });
});
