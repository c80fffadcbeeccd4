import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { summarise } from "../../../src/core/decks/diff.ts";
import { asEditableText } from "../../../src/core/decks/editing.ts";
import { type DeckAddress, parseDeckAddress } from "../../../src/core/decks/import/address.ts";
import { planImport } from "../../../src/core/decks/import/folder.ts";
import { editableDeck, saveEdits } from "../../../src/service/decks/card-edits.ts";
import { renameDeck } from "../../../src/service/decks/deck-changes.ts";
import { fetchDeck } from "../../../src/service/decks/deck-sites.ts";
import { importFolder } from "../../../src/service/decks/import-folder.ts";
import { nextVersions } from "../../../src/service/decks/next-version.ts";
import { resolveStoredDeck } from "../../../src/service/decks/stored-deck.ts";
import { catalogue, parse } from "../../core/decks/lists.ts";
import { openDecks, SAMPLE } from "../history/home.ts";
import { archidektDeck, startDeckSites } from "./site-stand-in.ts";

test("a folder's lists are added, and a second import adds and overwrites nothing", async () => {
  const { home, decks } = openDecks();
  const importing = async (files: Record<string, string>) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(home, "in", path)), { recursive: true });
      writeFileSync(join(home, "in", path), text);
    }
    const statuses: Record<string, string> = {};
    for await (const { file, status } of importFolder(decks, join(home, "in"), catalogue))
      statuses[file.slice(home.length + 4)] = status;
    return statuses;
  };
  const first = await importing({
    "a.txt": "4 Opt\n4 Sol Ring",
    "b.txt": "4 Opt\n4 Sol Ring",
    "new.txt": "4 Next Year's Card",
    "notes.md": "Things to try",
    ".git/x.txt": "1 Opt",
    "own/deck.deck.toml": 'cards = [{ name = "Opt" }]',
    "own/plan.criteria.toml": "# mine",
  });
  expect(first).toEqual({
    "a.txt": "added",
    "b.txt": "added",
    "new.txt": "failed",
    "notes.md": "skipped",
    "own/deck.deck.toml": "added",
  });
  expect(decks.questionFiles("own")).toEqual(["plan.criteria.toml", "starter.criteria.toml"]);

  const before = decks.readList("a").text;
  expect(await importing({ "a.txt": "3 Opt\n4 Sol Ring" })).toMatchObject({ "a.txt": "differs", "b.txt": "unchanged" });
  expect([decks.ids(), decks.readList("a").text]).toEqual([["a", "b", "own", "sample"], before]);

  renameDeck(decks, "b", "Renamed", catalogue);
  expect(await importing({ "Renamed.txt": "4 Opt\n4 Sol Ring" })).toMatchObject({ "Renamed.txt": "unchanged" });
  expect(() => planImport(Array.from({ length: 1_001 }, (_, index) => `${index}.txt`))).toThrow("At most 1,000 files");
});

test("a plain paste keeps the categories, printings and commander of the deck that it mostly is", () => {
  const { decks, add } = openDecks();
  add("Drakes", "1 Talrand, Sky Summoner *CMDR*\n4 Opt (TST) 1 [Draw]\n4 Sol Ring [Ramp]\n20 Island");
  const pasted = parse("1 talrand, sky summoner", "4 Opt", "3 Sol Ring", "1 Omniscience", "20 Island");
  const [offer, ...others] = nextVersions(decks, pasted, catalogue);
  expect([offer.id, summarise(offer.diff), others]).toEqual(["drakes", "+1 Omniscience, −1 Sol Ring", []]);
  expect(offer.notes.map(({ items }) => items)).toEqual([["categories", "printings", "commander"], ["Omniscience"]]);
  expect(nextVersions(decks, parse("4 Omniscience", "1 Opt", "20 Island"), catalogue)).toEqual([]);
});

test("the editor's save keeps what another program wrote meanwhile, comments and all", () => {
  const { decks } = openDecks();
  const { basedOn } = editableDeck(decks, "sample", catalogue);
  decks.writeList("sample", `# Mine\n${SAMPLE.replace("qty = 20", "qty = 18")}`);
  saveEdits(decks, "sample", SAMPLE.replace("qty = 4", "qty = 3"), basedOn, catalogue);
  expect(decks.readList("sample").text).toBe(
    `# Mine\n${SAMPLE.replace("qty = 20", "qty = 18").replace("qty = 4", "qty = 3")}`,
  );
});

test("a plan finds cards that are stored by printing, and outlives an edit as text", () => {
  const { decks, add, edit } = openDecks();
  const id = add("Tempo", "4 Opt (TST) 1\nSB: 2 Sol Ring (TST) 2");
  decks.writeList(id, `${decks.readList(id).text}\n[plans.Fast]\nin = { "Sol Ring" = 2 }\nout = { Opt = 1 }\n`);
  edit(id, "3 Opt (TST) 1\nSB: 2 Sol Ring (TST) 2");
  const { name, library } = resolveStoredDeck(decks, id, catalogue, "Fast");
  expect([name, ...library.map(({ card, qty }) => `${qty} ${card.name}`)]).toEqual([
    "Tempo (Fast)",
    "2 Opt",
    "2 Sol Ring",
  ]);
});

test("an address is fetched from its site's API, and every failure points to the site's export", async () => {
  const sites = await startDeckSites({
    "/api/decks/7/": archidektDeck("Tides", { Opt: 4 }),
    "/api/decks/8/": 404,
    "/api/decks/9/": "<html>Log in</html>",
    "/v3/decks/all/a-B_1": {
      name: "Mox",
      boards: { mainboard: { cards: { x: { quantity: 2, card: { name: "Opt" } } } } },
    },
  });
  for (const [name, url] of Object.entries(sites.env)) vi.stubEnv(name, url);
  onTestFinished(() => void vi.unstubAllEnvs());
  onTestFinished(sites.close);
  const fetched = async (address: string) => asEditableText(await fetchDeck(parseDeckAddress(address) as DeckAddress));

  expect(parse(await fetched(" https://www.archidekt.com/decks/7/tides#x\n"))).toMatchObject({
    name: "Tides",
    format: "modern",
    entries: [{ qty: 4 }],
  });
  expect(await fetched("moxfield.com/decks/a-B_1")).toBe("// Name: Mox\nDeck\n2 Opt\n");
  await expect(fetched("archidekt.com/decks/8")).rejects.toThrow(/no public deck.*paste the text instead/);
  await expect(fetched("archidekt.com/decks/9")).rejects.toThrow(/a page and not a deck.*paste the text instead/);
  await expect(fetched("moxfield.com/decks/other")).rejects.toThrow(
    /refused the request \(HTTP 403\).*paste the text instead/,
  );
  sites.close();
  await expect(fetched("archidekt.com/decks/7")).rejects.toThrow(/could not be reached.*paste the text instead/);
  expect(parseDeckAddress("https://archidekt.com.example.test/decks/7")).toBeUndefined();
});
