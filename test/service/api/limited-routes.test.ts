import { createRouterClient } from "@orpc/server";
import Sqlite from "better-sqlite3";
import { expect, it, onTestFinished } from "vitest";
import { meanOf } from "../../../src/core/limited/correlation.ts";
import { router } from "../../../src/service/api/router.ts";
import { openHome } from "../../../src/service/home.ts";
import { Service } from "../../../src/service/service.ts";
import { compiledToy, idOf, TOY_RECORDS } from "../../core/limited/toy-set.ts";
import { scratchFolder } from "../../scratch.ts";
import { record, syncFiles } from "../cards/bulk-data.ts";

// Red Pup's main printing is a rare in a Commander deck.
const PRECON = { set: "cmd", set_name: "Commander", set_type: "commander" };
const CARDS = TOY_RECORDS.map((one) => (one.name === "Red Pup" ? { ...one, ...PRECON, rarity: "rare" } : one));

async function open(prepare = (_: string) => {}, printings = TOY_RECORDS) {
  const home = openHome(scratchFolder());
  await syncFiles(home.folder, { cards: [...CARDS, record("Lone Elf", { set: "one" })], printings });
  prepare(home.indexFile);
  const service = new Service(home);
  onTestFinished(() => service.close());
  const { limited, customCards } = createRouterClient(router, { context: { service } });
  return { limited, customCards, runs: service.runs };
}

const code = "toy";

it("covers a set's boosters at their printed rarities, with the user's own cards", async () => {
  const { limited, customCards } = await open();
  const own = (name, set) =>
    `name = "${name}"\ncost = "R"\ntype = "Instant"\ntext = "Draw a card."\nrarity = "rare"\nset = "${set}"`;
  await customCards.save({ text: own("Member", "toy") });
  await customCards.save({ text: own("Guest", "custom") });
  await customCards.save({ text: own("Stranger", "custom") });
  expect(await limited.sets()).toEqual([{ code: "TOY", name: "Toy Box", released: null }]);
  const { cards, notes } = await limited.coverage({ code, added: ["guest", "Red Ox"] });
  const found = (name) => cards.find((card) => card.name === name);
  expect(cards).toHaveLength(59);
  expect(["Red Pup", "Gurgler", "Guest", "Starter Wurm"].map(found)).toMatchObject([
    { rarity: "common" },
    { status: "unsupported" },
    { rarity: "rare", status: "exact" },
    undefined,
  ]);
  expect(notes.find((note) => note.code === "added").items).toEqual(["Member", "Guest"]);

  const refusals = {
    nope: 'has the code "nope"',
    "toy box": "Toy Box is TOY.",
    cmd: "not made to be drafted",
    one: "ONE cannot fill boosters",
  };
  for (const [other, message] of Object.entries(refusals))
    await expect(limited.coverage({ code: other })).rejects.toThrow(message);
  await expect(limited.coverage({ code, added: ["Guets"] })).rejects.toThrow("Did you mean Guest?");
});

it("drafts from an index that knows no printing's rarity, and warns", async () => {
  const { limited } = await open((file) => new Sqlite(file).exec("DELETE FROM documents WHERE name = 'sets'").close());
  const { cards, notes } = await limited.coverage({ code });
  expect(cards.find(({ name }) => name === "Red Pup").rarity).toBe("rare");
  expect(notes).toContainEqual(expect.objectContaining({ code: "main-rarity", level: "warning" }));
});

it("adds a set's bonus sheet to its boosters, at the sheet's rarities", async () => {
  const reprints = ["Lone Elf", "Red Ox"].map((name, at) =>
    record(name, { set: "otp", collector_number: `${at + 1}`, rarity: "mythic" }),
  );
  const { limited } = await open(undefined, [...TOY_RECORDS.map((one) => ({ ...one, set: "otj" })), ...reprints]);
  const { cards } = await limited.coverage({ code: "otj" });
  expect(cards.filter(({ name }) => ["Lone Elf", "Red Ox"].includes(name))).toMatchObject([
    { name: "Red Ox", rarity: "common" },
    { name: "Lone Elf", rarity: "mythic" },
  ]);
  expect(await limited.openPool({ code: "otj" })).toMatch(/^6 Lone Elf$/m);
});

it("warns of a card that the index lacks", async () => {
  const { limited } = await open((file) => new Sqlite(file).exec("DELETE FROM printings WHERE number = '7'").close());
  const { notes } = await limited.coverage({ code });
  expect(notes).toContainEqual(expect.objectContaining({ code: "missing-numbers", level: "warning", items: ["7"] }));
});

it("builds a pool by real rates where it has them, with cards that the bots cannot play", async () => {
  const { limited } = await open();
  const text = "8 Red Bear\n7 Green Boar\n4 Green Ox\n4 Gurgler\n\nSideboard\n8 Blue Nap\n4 Starter Wurm\n3 Forest";
  const best = async () => (await limited.buildPool({ code, pool: { file: "Pool", text } }))[0];
  const before = await best();
  expect(before.pair).toBe("RG");
  expect(before.spells).toContainEqual(expect.objectContaining({ name: "Gurgler", basis: "guess" }));
  await limited.importReal({ code, file: "a.csv", text: "Name,GIH WR,# GIH\nBlue Nap,70%,900\nRed Bear,40%,900" });
  // The table's two cards are below the set's mean by their scripts, and are centred there.
  const starting = compiledToy().startingRatings();
  const playable = starting.filter((_, id) => id >= 5 && id !== idOf("Gurgler"));
  const centre = (starting[idOf("Blue Nap")] + starting[idOf("Red Bear")]) / 2 - meanOf(playable);
  expect((await best()).spells).toContainEqual(
    expect.objectContaining({ name: "Blue Nap", qty: 8, basis: "real", rating: expect.closeTo(15 + centre, 0) }),
  );

  const refused = (list) => expect(limited.buildPool({ code, pool: { file: "Pool", text: list } })).rejects;
  await refused("22 Red Bear").toThrow("A pool has 23 to 300 cards, and this has 22.");
  await refused("5 Red Bear\n30 Forest").toThrow("A deck needs 23 spells, and this pool has 5 beside its lands.");
  await refused("30 Red Bear\nSideboard\n1 Red Baer").toThrow(/Pool:3: .*Red Bear/);
});

it("refuses builds whose comparison would say nothing, or mislead", async () => {
  const { limited } = await open();
  const against = (text) => {
    const lists = [
      { file: "A", text: "17 Mountain\n23 Red Bear" },
      { file: "B", text },
    ];
    return expect(limited.compare({ code, lists, settings: { format: "draft", games: 1, seed: 0 } })).rejects;
  };
  await against("23 Red Bear\n17 Mountain").toThrow("The two lists hold the same cards.");
  await against("23 Red Ox").toThrow(
    "B: This deck has 23 cards, and a build needs 40 to 60. List its basic lands too.",
  );
  await against("17 Mountain\n22 Red Bear\n1 Gurgler").toThrow("would mislead: Gurgler.");
});

it("gives the field the ratings and leans of the last run, for the cards that it played", async () => {
  const { limited, runs } = await open();
  const stored = (id, name) => JSON.parse(runs.store.document(id, name));
  const first = await limited.start({ code, settings: { format: "draft", pods: 1, games: 2, rounds: 1, seed: 0 } });
  await expect.poll(() => runs.store.get(first.id).status, { timeout: 60_000 }).toBe("done");
  const { cards, leans } = stored(first.id, "report");
  const lists = ["Red Bear", "Starter Wurm"].map((file) => ({ file, text: `17 Mountain\n23 ${file}` }));
  const { id } = await limited.compare({ code, lists, settings: { format: "draft", games: 1, seed: 0 } });
  const spec = stored(id, "spec");
  expect(leans.some((lean) => lean !== 0)).toBe(true);
  expect(spec.leans).toEqual(leans);
  expect(cards.map(({ name }) => spec.ratings[idOf(name)])).toEqual(
    cards.map(({ gih_games, rating }) => (gih_games > 0 ? rating : null)),
  );
  expect(spec.notes).toContainEqual(expect.objectContaining({ code: "outsiders", items: ["Starter Wurm"] }));
}, 90_000);
