import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { parseQuery } from "../../../../src/core/cards/query/parse.ts";
import { CardIndex } from "../../../../src/service/cards/card-index.ts";
import { MAX_LINE_LENGTH } from "../../../../src/service/cards/sync/json-lines.ts";
import { sync } from "../../../../src/service/cards/sync/sync.ts";
import { scratchFolder } from "../../../scratch.ts";
import { elves, jsonLines, quietly, record, syncFiles, tag } from "../bulk-data.ts";

async function indexOf(data) {
  const report = await syncFiles(scratchFolder(), data);
  const index = CardIndex.open(report.index);
  return { report, index, find: (query) => index.search(parseQuery(query)).map((id) => index.nameAt(id)) };
}

const text = jsonLines(elves(3));

test.each([
  ["gzipped", gzipSync(text)],
  ["plain", text],
  ["with a byte-order mark, CRLF and blank lines", `\ufeff${text.replaceAll("\n", "\r\n\r\n")}`],
  ["with no last line end", text.trim()],
  ["as the array that Scryfall once served", `[\n${text.trim().replaceAll("\n", ",\n")}\n]\n`],
])("reads a file %s", async (_, cards) => {
  expect((await indexOf({ cards })).find("elf")).toEqual(["Elf 1000", "Elf 1001", "Elf 1002"]);
});

test.each([
  ["cut in a line", { cards: text.slice(0, -9) }, /cards.jsonl:3: This line is not a whole JSON record/],
  ["an array with no end", { cards: `[\n${text}` }, /cut short/],
  ["cut at the end of a line", { cards: elves(20) }, /20 cards where the index has 30/],
  ["empty", { cards: "" }, /holds no cards/],
  ["in UTF-16", { cards: Buffer.from(`\ufeff${text}`, "utf16le") }, /not UTF-8/],
  ["all on one long line", { cards: " ".repeat(MAX_LINE_LENGTH + 1) }, /:1: This line is over/],
  ["tags given as cards", { cards: [tag("ramp", [])] }, /cards.jsonl:1: This is not one of Scryfall's cards/],
  ["cards given as tags", { cards: elves(30), tags: elves(1) }, /tags.jsonl:1: This is not one of Scryfall's oracle/],
  ["tags alone", { tags: [tag("ramp", [])] }, /Give --from or --cards-from/],
  ["of a format that has moved", { cards: elves(30).map((elf) => ({ ...elf, cmc: "2" })) }, /:1: .*\(cmc: /],
])("refuses a file that is %s, and keeps the old index", async (_, data, message) => {
  const folder = scratchFolder();
  const { index } = await syncFiles(folder, { cards: elves(30) });
  const before = readFileSync(index);
  await expect(syncFiles(folder, data)).rejects.toThrow(message);
  expect(readFileSync(index).equals(before)).toBe(true);
});

test("force accepts a smaller pool", async () => {
  const folder = scratchFolder();
  await syncFiles(folder, { cards: elves(30) });
  expect((await syncFiles(folder, { cards: elves(2) }, true)).kept.cards).toBe(2);
});

test("names a missing file, and an index that cannot be written", async () => {
  const folder = scratchFolder();
  const cards = join(folder, "cards.jsonl");
  const request = { index: join(cards, "cards.sqlite"), files: { cards } };
  await expect(sync(request, quietly)).rejects.toThrow(`${cards}: There is no such file.`);
  writeFileSync(cards, text);
  await expect(sync(request, quietly)).rejects.toThrow("cannot be written");
});

test("accounts for every record", async () => {
  const token = record("Moss Elf", { oracle_id: "a token", layout: "token", cmc: 0 });
  const cards = [
    token,
    record("Moss Elf"),
    record("Moss Elf", { oracle_id: "a playtest card", legalities: {} }),
    record("Elfe", { lang: "fr" }),
    record("Blank", { oracle_text: undefined }),
  ];
  const { report } = await indexOf({ cards, printings: [token] });
  expect(report.kept.cards).toBe(1);
  expect(report.skipped).toEqual({ not_a_card: 1, not_english: 1, same_name: 1, malformed: 1 });
  expect(report.warnings[0]).toMatch(/cards.jsonl:5: .*oracle_text.*skipped/);
});

test("printings alone give the cards too", async () => {
  const printings = [record("Moss Elf"), record("Moss Elf", { set: "two", collector_number: "7a" })];
  const { report, index } = await indexOf({ printings });
  expect(report.kept).toEqual({ cards: 1, printings: 2, tags: 0 });
  expect(index.byPrinting("TWO", "7A")?.name).toBe("Moss Elf");
});

test("a tag holds the cards of its descendants, and answers to its aliases", async () => {
  const tags = [
    tag("mana-dork", ["Elf 1000"], { parent_ids: ["mana-producer"], aliases: ["Mana Elf", "ramp"] }),
    tag("mana-producer", ["Elf 1001"], { parent_ids: ["mana-dork"] }),
    tag("ramp", ["Elf 1002"], { child_ids: ["mana-producer"], aliases: ["acceleration"] }),
  ];
  const { find, index } = await indexOf({ cards: elves(4), tags });
  expect(find("otag:acceleration")).toEqual(["Elf 1000", "Elf 1001", "Elf 1002"]);
  expect(find("otag:ramp -otag:mana-elf")).toEqual(["Elf 1002"]);
  expect(index.entryNamed("Elf 1000")?.card.tags).toEqual(["mana-dork", "mana-producer", "ramp"]);
});

test("refuses a query about what the files did not say, where it would count zero", async () => {
  const { find, report } = await indexOf({ cards: [record("Moss Elf", { reserved: false })] });
  expect(report.warnings.join()).toContain("No oracle tags");
  expect(() => find("otag:ramp")).toThrow("no oracle tags");
  expect(() => find("is:gamechanger")).toThrow("does not record");
  expect(() => find("f:pauper")).toThrow("does not record");
  expect(find("is:reserved or f:standard")).toEqual([]);
});
