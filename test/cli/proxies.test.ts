import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { readPdf } from "../service/proxies/read-pdf.ts";
import { foretellWith } from "./foretell.ts";

const TWO_SIDED = `name = "Łódź 稲妻"\ncost = "R"\ntype = "Instant"\nlayout = "modal_dfc"\n[back]\nname = "Пепел"\ntype = "Land"\ntext = "{T}: Add {R}."`;
const DECK = "2 Łódź 稲妻\n5 Mountain\n\nSideboard\n1 Opt\n";

function open(files = {}) {
  const foretell = foretellWith({ "deck.txt": DECK, "two.card.toml": TWO_SIDED, ...files });
  const output = join(dirname(foretell.home), "out.pdf");
  return { ...foretell, output, pdf: () => readPdf(readFileSync(output)) };
}

it("prints a deck and the card beside it at 63 × 88 mm, with a mark at both ends of each cut", async () => {
  const { json, pdf } = open();
  expect(await json("proxies", "deck.txt", "-o", "out.pdf")).toMatchObject({
    pages: 2,
    cards: 10,
    pictures: 0,
    notes: [{ code: "missing-letters", items: ["Łódź 稲妻 // Пепел"] }],
  });
  const { pages, cards, title } = await pdf();
  expect([title, pages[0].size, pages[1].cards.length]).toEqual(["deck", [210, 297], 1]);
  expect(cards.map(({ size }) => size)).toEqual(Array(10).fill([63, 88]));
  expect(new Set(cards.map(({ x, y }) => `${x} ${y}`)).size).toBe(9);
  const { lines } = pages[0];
  for (const { x, y } of cards) {
    for (const edge of [x, x + 63])
      expect(lines.filter(([a, b, c, d]) => a === edge && c === edge && (b < 16.5 || d > 280.5))).toHaveLength(2);
    for (const edge of [y, y + 88])
      expect(lines.filter(([a, b, c, d]) => b === edge && d === edge && (c < 10.5 || a > 199.5))).toHaveLength(2);
  }
});

it("prints a Workshop game on Letter, with a starting deck for each player", async () => {
  const game = `name = "Duel"\nplayers = 3\nzone = [{ id = "own" }, { id = "row", scope = "shared" }]
deck = [{ id = "start", zone = "own" }, { id = "market", zone = "row" }]
card = [{ id = "coin", type = "money", copies = { start = 2, market = 1 } }]`;
  const { json, pdf } = open({ "duel.game.toml": game });
  expect(await json("proxies", "duel.game.toml", "two.card.toml", "-o", "out.pdf", "--paper", "Letter")).toMatchObject({
    cards: 9,
  });
  expect((await pdf()).pages.map(({ size }) => size)).toEqual([[215.9, 279.4]]);
});

it.each([
  [["deck.txt", "-o", "deck.txt"], "must end in .pdf"],
  [["short.txt", "-o", "out.pdf"], 'short.txt:1: No known card is called "Nothing Like It"'],
])("refuses %j and writes nothing", async (args, message) => {
  const { run, output } = open({ "short.txt": "1 Nothing Like It" });
  expect(await run("proxies", ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(existsSync(output)).toBe(false);
});

it("finds the card beside a deck in a test, and adds both from a folder", async () => {
  const criteria = `[[criterion]]\nname = "both"\nrequire = [{ turn = 1, query = "is:custom", min = 2 }]`;
  const { json } = open({ "deck.txt": "2 Пепел\n6 Mountain", "q.criteria.toml": criteria });
  const { criteria: answers } = await json("test", "deck.txt", "q.criteria.toml");
  expect(answers[0].probability).toBeCloseTo(6 / 8, 5);
  expect((await json("import", ".")).files.filter(({ file }) => !file.startsWith("home"))).toMatchObject([
    { file: "two.card.toml", status: "added" },
    { file: "deck.txt", status: "added" },
  ]);
});
