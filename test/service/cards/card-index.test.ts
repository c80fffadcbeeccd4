import { truncateSync, writeFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { parseQuery } from "../../../src/core/cards/query/parse.ts";
import { CardIndex, openIndex } from "../../../src/service/cards/card-index.ts";
import { CurrentIndex } from "../../../src/service/cards/current-index.ts";
import { openHome } from "../../../src/service/home.ts";
import { scratchFolder } from "../../scratch.ts";
import { elves, record, syncFiles } from "./bulk-data.ts";

const face = (name, fields = {}) => ({ name, type_line: "Instant", mana_cost: "{U}", oracle_text: "", ...fields });
const twoFaced = (front, back, fields = {}) =>
  record(`${front} // ${back}`, { layout: "split", card_faces: [face(front), face(back)], ...fields });

const CARDS = [
  record("Æther Jötun's Ward", { edhrec_rank: 9 }),
  record("Ward", { edhrec_rank: 500 }),
  record("Warden, the Patient", { edhrec_rank: 30 }),
  record("Steward", { edhrec_rank: 1 }),
  twoFaced("Ebb", "Tide"),
  twoFaced("Scholar", "Ward"),
  twoFaced("Tide", "Time"),
  record("Herring", {
    oracle_id: "a",
    legalities: { modern: "not_legal" },
    set: "joke",
    collector_number: "1",
    cmc: 9,
  }),
  record("Herring", { oracle_id: "b" }),
  record("Herring", { oracle_id: "c", layout: "token", cmc: 0 }),
  record("Sprout", { layout: "token" }),
];

async function open(cards = CARDS, printings = undefined) {
  return CardIndex.open((await syncFiles(scratchFolder(), printings ? { cards, printings } : { cards })).index);
}

test.each([
  ["  aether JOTUN’S   ward ", "Æther Jötun's Ward"],
  ["ebb/tide", "Ebb // Tide"],
  ["Ebb /// Tide", "Ebb // Tide"],
  ["Ebb", "Ebb // Tide"],
  ["Time", "Tide // Time"],
  ["Tide", "Tide // Time"],
  ["Ward", "Ward"],
  ["Ward // Ward", "Ward"],
  ["Sprout", undefined],
  ["%", undefined],
])("%s finds %s", async (written, name) => {
  expect((await open()).byName(written)?.name).toBe(name);
});

test("a shared name goes to the real card in any order of the file, and a printing still finds the other", async () => {
  for (const index of [await open(), await open(CARDS.toReversed())]) {
    expect(index.byName("Herring")?.manaValue).toBe(2);
    expect(index.byPrinting("joke", "1")?.manaValue).toBe(9);
    expect(index.search(parseQuery("herring"))).toHaveLength(1);
    expect([index.isToken("sprout"), index.isToken("Ward")]).toEqual([true, false]);
  }
});

test("a printing with another name or two like sides leads to its card", async () => {
  const side = face("Ward", { oracle_id: "id of Ward" });
  const index = await open(CARDS, [
    record("Steward", { flavor_name: "The Butler" }),
    record("Ward // Ward", {
      oracle_id: undefined,
      layout: "reversible_card",
      card_faces: [side, side],
      set: "sld",
      collector_number: "5",
    }),
  ]);
  expect(index.byName("the butler")?.name).toBe("Steward");
  expect(index.byPrinting("sld", "5")?.name).toBe("Ward");
});

test("a card with two sides has the colours and pictures of both", async () => {
  const side = (name, colour) =>
    face(name, { colors: [colour], image_uris: { display: `${name}.webp`, normal: "old" } });
  const index = await open([
    record("Day // Dusk", { layout: "transform", card_faces: [side("Day", "G"), side("Dusk", "W")] }),
  ]);
  expect(index.entryNamed("Day")).toMatchObject({ card: { colours: ["W", "G"] }, pictures: ["Day.webp", "Dusk.webp"] });
});

test("suggests the nearest name, and none for nonsense", async () => {
  const index = await open();
  const nearest = ["Stewrad", "Scholr", "Warden", "Qqqqqqq"].map((name) => index.nearestName(name));
  expect(nearest).toEqual(["Steward", "Scholar // Ward", "Warden, the Patient", undefined]);
});

test("completes whole names first, then starts of names, of words, and the rest", async () => {
  expect((await open()).completeName("ward", 9)).toEqual([
    "Ward",
    "Scholar // Ward",
    "Warden, the Patient",
    "Æther Jötun's Ward",
    "Steward",
  ]);
});

const alter = (sql) => (file) => new Sqlite(file).exec(sql).close();

test.each([
  ["cut short", (file) => truncateSync(file, 50_000), "is damaged"],
  ["overwritten", (file) => writeFileSync(file, "Deck\n".repeat(99)), "is damaged"],
  ["empty", (file) => writeFileSync(file, ""), "not a card index"],
  ["garbled within", alter("UPDATE cards SET json = '{'"), "is damaged"],
  ["from another version", alter("PRAGMA user_version = 99"), "Another version"],
])("an index that is %s is refused with the remedy", async (_, damage, cause) => {
  const { index } = await syncFiles(scratchFolder(), { cards: CARDS });
  damage(index);
  expect(() => CardIndex.open(index).byName("Ward")).toThrow(new RegExp(`cards.sqlite: .*${cause}.*foretell sync`));
});

test("columns stored by another version are worked out again", async () => {
  const { index } = await syncFiles(scratchFolder(), { cards: CARDS });
  alter(
    `DELETE FROM column_values; UPDATE documents SET json = json_set(json, '$.columnsVersion', 0) WHERE name = 'about'`,
  )(index);
  expect(CardIndex.open(index).search(parseQuery("t:instant"))).toHaveLength(3);
});

test("the starter set stands in for the home's index, but never for one that was asked for", () => {
  const home = openHome(scratchFolder());
  expect(openIndex(home)).toMatchObject({ isStarter: true, updatedAt: null });
  expect(() => openIndex(home, home.indexFile)).toThrow("no card index here");
});

test("a chosen file that is no database is the wrong file, not a damaged index", () => {
  const home = openHome(scratchFolder());
  writeFileSync(home.indexFile, "1 Sol Ring\n".repeat(99));
  for (const file of [home.indexFile, home.folder]) expect(() => openIndex(home, file)).toThrow("not a card index");
  expect(() => openIndex(home)).toThrow("is damaged");
});

test("a service follows the file as it is synced, damaged and synced again", async () => {
  const home = openHome(scratchFolder());
  const current = new CurrentIndex(home);
  onTestFinished(() => current.close());
  expect(current.get().isStarter).toBe(true);
  await syncFiles(home.folder, { cards: elves(2) });
  expect(current.get().byName("Elf 1001")).toBeDefined();
  truncateSync(home.indexFile, 100);
  expect(current.status().state).toBe("unreadable");
  await syncFiles(home.folder, { cards: elves(3) });
  expect(current.status()).toMatchObject({ state: "ready", about: { counts: { cards: 3 } } });
});
