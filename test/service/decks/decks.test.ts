import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import {
  addDeck,
  renameDeck,
  replaceList,
  restoreList,
  setCommanders,
} from "../../../src/service/decks/deck-changes.ts";
import { DeckStore } from "../../../src/service/decks/deck-store.ts";
import { listDecks, textToEdit, viewDeck } from "../../../src/service/decks/deck-view.ts";
import { STARTER_FILE } from "../../../src/service/decks/file-names.ts";
import { catalogue, problems } from "../../core/decks/lists.ts";

let home: string;
let store: DeckStore;
const open = () => new DeckStore(join(home, "decks"), join(home, "samples"));
const pasted = (text: string) => ({ text, file: "paste" });
const add = (name: string, text = "20 Island\n20 Opt") => addDeck(store, name, pasted(text), catalogue);

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "foretell-decks-"));
  mkdirSync(join(home, "samples/sample"), { recursive: true });
  writeFileSync(join(home, "samples/sample/deck.deck.toml"), 'cards = [{ name = "Opt" }]');
  store = open();
});
afterEach(() => rmSync(home, { recursive: true }));

test("samples are copied in once", () => {
  expect(store.ids()).toEqual(["sample"]);
  store.delete("sample");
  expect(open().ids()).toEqual([]);
});

test("a new deck is a folder with its list and starter questions", () => {
  expect(add("Blue Skies")).toBe("blue-skies");
  expect(readdirSync(join(home, "decks/blue-skies")).sort()).toEqual(["deck.deck.toml", STARTER_FILE]);
  expect(listDecks(store, catalogue)[0]).toMatchObject({ name: "Blue Skies", colours: ["U"], size: 40 });
});

test.each([
  ["Éowyn's Ride!", "eowyns-ride"],
  ["../../up", "up"],
  ["青", "deck"],
  ["CON", "con-deck"],
  ["New", "new-deck"],
  ["Sample", "sample-2"],
])("the deck %s has the id %s, and keeps its name", (name, id) => {
  expect(add(name)).toBe(id);
  expect(viewDeck(store, id, catalogue).name).toBe(name);
});

test("a list with an unknown card changes nothing", () => {
  const before = store.readList("sample").text;
  expect(problems(() => add("Bad", "1 Islnd"))).toMatchObject([{ file: "paste", line: 1 }]);
  expect(problems(() => replaceList(store, "sample", pasted("1 Islnd"), catalogue))).toHaveLength(1);
  expect([store.ids(), store.readList("sample").text]).toEqual([["sample"], before]);
});

test("a deleted deck keeps its id, and comes back with its questions", () => {
  const id = add("Mine");
  store.delete(id);
  expect(add("Mine")).toBe("mine-2");
  store.restore(id);
  expect(store.questionFiles(id)).toEqual([STARTER_FILE]);
});

test("renaming keeps the id and the comments", () => {
  const id = add("Old", '# Keep me\ncards = [{ name = "Opt" }]\n');
  renameDeck(store, id, 'The "new" one', catalogue);
  expect(viewDeck(store, id, catalogue).name).toBe('The "new" one');
  expect(store.readList(id).text).toContain("# Keep me");
});

test("editing as text keeps the name and format, and can be undone", () => {
  const id = add("Mine", 'format = "pauper"\ncards = [{ name = "Opt" }]');
  const previous = replaceList(store, id, pasted(`${textToEdit(store, id, catalogue)}9 Island`), catalogue);
  expect(listDecks(store, catalogue)[0]).toMatchObject({ name: "Mine", format: "pauper", size: 10 });
  restoreList(store, id, previous, catalogue);
  expect(listDecks(store, catalogue)[0].size).toBe(1);
});

test("starter questions follow the list until they are edited", () => {
  const id = add("Mine", "1 Talrand, Sky Summoner\n59 Opt\n40 Island");
  const starter = () => store.readQuestions(id, STARTER_FILE).text;
  expect(starter()).toContain("players = 2");
  setCommanders(store, id, ["Talrand, Sky Summoner"], catalogue);
  expect(starter()).toContain("players = 4");
  const edited = `${starter()}# Mine now\n`;
  store.writeQuestions(id, STARTER_FILE, edited);
  setCommanders(store, id, [], catalogue);
  expect(starter()).toBe(edited);
});

test("a broken file is that deck's problem, and can be mended", () => {
  const id = add("Mine");
  writeFileSync(join(home, "decks", id, "deck.deck.toml"), "cards = [\n{ nmae = 1 }]");
  writeFileSync(join(home, "decks", "notes.txt"), "");
  const [broken, sample] = listDecks(store, catalogue);
  expect([broken.problems[0].line, sample.problems]).toEqual([2, []]);
  expect(textToEdit(store, id, catalogue)).toContain("nmae");
  replaceList(store, id, pasted("4 Opt"), catalogue);
  expect(viewDeck(store, id, catalogue).problems).toEqual([]);
});

test("question files are written, listed and deleted", () => {
  store.writeQuestions("sample", "My plan.criteria.toml", "# é");
  expect(store.questionFiles("sample")).toEqual(["My plan.criteria.toml"]);
  expect(store.readQuestions("sample", "My plan.criteria.toml").text).toBe("# é");
  store.deleteQuestions("sample", "My plan.criteria.toml");
  expect(readdirSync(join(home, "decks/sample"))).toEqual(["deck.deck.toml"]);
});

test.each(["../x.criteria.toml", "a\\b.criteria.toml", ".criteria.toml", "deck.deck.toml", ""])(
  "%j is no question file",
  (file) => {
    expect(problems(() => store.writeQuestions("sample", file, ""))[0].cause).toMatch(/cannot be the name/);
  },
);

test.each(["../samples/sample", "..", "", "absent"])("%j is no deck", (id) => {
  expect(problems(() => store.delete(id))[0].cause).toMatch(/no deck/);
  expect(problems(() => store.restore(id))[0].cause).toMatch(/no deleted deck/);
});
