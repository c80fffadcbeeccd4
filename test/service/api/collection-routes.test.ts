import { createRouterClient } from "@orpc/server";
import { expect, it, onTestFinished } from "vitest";
import { router } from "../../../src/service/api/router.ts";
import { readImport } from "../../../src/service/collection/read-import.ts";
import { openHome } from "../../../src/service/home.ts";
import { Service } from "../../../src/service/service.ts";
import { scratchFolder } from "../../scratch.ts";
import { record, syncFiles } from "../cards/bulk-data.ts";

const printed = (name: string, set: string, number: string, fields = {}) =>
  record(name, { set, collector_number: number, ...fields });
const held = (qty: number, name: string, fields = {}) =>
  ({ name, set: "", number: "", finish: "nonfoil", guessed: false, qty, ...fields }) as const;

async function open() {
  const home = openHome(scratchFolder());
  const cards = [
    printed("Moss Warden", "aaa", "1"),
    printed("Ember Tide", "aaa", "2", { type_line: "Instant" }),
    printed("Forest", "aaa", "3", { type_line: "Basic Land — Forest" }),
    printed("Moss Warden", "taaa", "1", { layout: "token", oracle_id: "token" }),
    printed("Clue", "taaa", "2", { layout: "token" }),
  ];
  await syncFiles(home.folder, { cards, printings: [...cards, printed("Moss Warden", "bbb", "9a")] });
  const service = new Service(home);
  onTestFinished(() => service.close());
  const api = createRouterClient(router, { context: { service } });
  const found = async (query: string, foilsOnly = false) =>
    (await api.collection.search({ query, foilsOnly })).cards.map(({ qty, name, set }) =>
      `${qty} ${name} ${set}`.trim(),
    );
  return { home, service, api, found };
}

it("resolves rows to the index's names and printings, and accounts for every other row", async () => {
  const { api } = await open();
  const text = `Qty,Name,Set,Number
    1,moss warden,BBB,9A
    2,Moss Warden (Showcase),bbb,
    1,Moss Warden,aaa,2
    1,,aaa,2
    1,Ember Tide,new,5
    4,Clue Token,taaa,2
    1,Moss Warden,taaa,1
    1,Embre Tide,,`;
  const { holdings, unresolved, notes } = await api.collection.readImport({ text, file: "mine.csv" });
  expect(holdings).toEqual([
    held(1, "Ember Tide", { set: "aaa", number: "2" }),
    held(1, "Ember Tide", { set: "new", number: "5" }),
    held(1, "Moss Warden", { set: "aaa", number: "1" }),
    held(3, "Moss Warden", { set: "bbb", number: "9a" }),
  ]);
  expect(unresolved.map(({ line, qty, cause }) => [line, qty, cause])).toEqual([
    [7, 4, "It is a token, emblem or art card."],
    [8, 1, "It is a token, emblem or art card."],
    [9, 1, "No card has this name. Is it Ember Tide?"],
  ]);
  expect(notes.map(({ code }) => code)).toEqual(["unknown-printing"]);
});

it("imports a deck list too", async () => {
  const { home } = await open();
  const { holdings } = await readImport({ home, text: "2 Moss Warden (BBB) 9a *F*\n", file: "box.txt" });
  expect(holdings).toEqual([held(2, "Moss Warden", { set: "bbb", number: "9a", finish: "foil" })]);
});

it("searches by card, by the printing held and by finish, and follows the file", async () => {
  const { service, api, found } = await open();
  const foil = held(1, "Moss Warden", { set: "bbb", finish: "foil" });
  await api.collection.change({ holdings: [held(2, "Moss Warden", { set: "aaa" }), foil, held(4, "Ember Tide")] });
  expect(await found("t:creature")).toEqual(["2 Moss Warden aaa", "1 Moss Warden bbb"]);
  expect(await found("set:bbb or t:instant")).toEqual(["4 Ember Tide", "1 Moss Warden bbb"]);
  expect(await found("moss -set:bbb")).toEqual(["2 Moss Warden aaa"]);
  expect(await found("", true)).toEqual(["1 Moss Warden bbb"]);

  await api.collection.change({ holdings: [{ ...foil, qty: -1 }] });
  expect(service.collection.owned()).toEqual(
    new Map([
      ["Ember Tide", 4],
      ["Moss Warden", 2],
    ]),
  );
  await expect(api.collection.change({ holdings: [held(99_999, "Ember Tide")] })).rejects.toThrow("over 99,999");

  service.decks.writeFile("collection.csv", "Count,Name\nmany,Forest\n", "Edit by hand");
  await expect(api.collection.change({ holdings: [foil] })).rejects.toThrow("collection.csv:2");
  await api.collection.replace({ holdings: [foil] });
  expect(await found("")).toEqual(["1 Moss Warden bbb"]);
});

it("tells what a deck lacks, as scanned cards join it", async () => {
  const { api } = await open();
  const text = "3 Moss Warden\n5 Forest\n\nSideboard\n1 Moss Warden\n\nMaybeboard\n1 Ember Tide";
  const { id } = await api.decks.create({ name: "Moss", text, commanders: [] });
  expect(await api.collection.lacks({ deckId: id })).toBeNull();
  await api.collection.change({ holdings: [held(1, "Moss Warden", { set: "aaa" }), held(1, "Moss Warden")] });
  expect(await api.collection.lacks({ deckId: id })).toEqual([
    { name: "Forest", qty: 5, owned: 0, isBasic: true },
    { name: "Moss Warden", qty: 2, owned: 2, isBasic: false },
  ]);

  const before = await api.decks.text({ id });
  const cards = [held(1, "Moss Warden"), held(2, "Ember Tide", { set: "aaa", number: "2", guessed: true })];
  const { previous } = await api.scan.addToDeck({ id, place: "in-deck", cards });
  expect(await api.decks.text({ id })).toContain(
    "Deck\n4 Moss Warden\n5 Forest\n2 Ember Tide\n\nSideboard\n1 Moss Warden",
  );
  await api.decks.restoreList({ id, previous });
  expect(await api.decks.text({ id })).toBe(before);
});

it("keeps a deck's comments when scanned cards join it", async () => {
  const { api, service } = await open();
  const id = service.decks.create("Moss", 'cards = [\n  # The whole plan.\n  { name = "Moss Warden" },\n]\n');
  await api.scan.addToDeck({ id, place: "in-deck", cards: [held(1, "Moss Warden")] });
  expect(service.decks.readList(id).text).toContain('# The whole plan.\n  { name = "Moss Warden", qty = 2 }');
});
