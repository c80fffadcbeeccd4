import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRouterClient } from "@orpc/server";
import { expect, it, onTestFinished } from "vitest";
import { router } from "../../../src/service/api/router.ts";
import { resolveStoredDeck } from "../../../src/service/decks/stored-deck.ts";
import { openHome } from "../../../src/service/home.ts";
import { Service } from "../../../src/service/service.ts";
import { scratchFolder } from "../../scratch.ts";

const spark = (name = "Ember Spark", text = "~ deals 4 damage to any target.") =>
  `name = "${name}"\ncost = "R"\ntype = "Instant"\ntext = "${text}"\ntags = ["My Burn"]\n`;

function open() {
  const service = new Service(openHome(scratchFolder()));
  onTestFinished(() => service.close());
  const folder = join(service.home.decksFolder, "_cards");
  const writeOutside = (file: string, text: string) => {
    service.decks.ids();
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, file), text);
  };
  return { service, folder, writeOutside, api: createRouterClient(router, { context: { service } }) };
}

it("finds a saved card by name, query and completion, and follows its edits", async () => {
  const { api, service } = open();
  expect((await api.customCards.check({ text: spark() })).read?.standing.status).toBe("exact");
  expect(await api.cards.get({ name: "Ember Spark" })).toBeNull();

  const id = await api.customCards.save({ text: spark() });
  const found = async (query: string) => (await api.cards.search({ query })).cards.map(({ name }) => name);
  expect(await api.cards.get({ name: "ember spark" })).toMatchObject({ name: "Ember Spark", custom: true });
  expect(await found("is:custom")).toEqual(["Ember Spark"]);
  expect(await found("otag:my-burn")).toEqual(["Ember Spark"]);
  expect(await found('t:instant o:"damage to any target"')).toEqual(
    expect.arrayContaining(["Ember Spark", "Lightning Bolt"]),
  );
  expect(await api.cards.complete({ text: "ember sp" })).toEqual(["Ember Spark"]);
  expect(service.cards.get().nearestName("Embre Spark")).toBe("Ember Spark");

  await api.customCards.save({ id, text: spark(undefined, "Frobnicate twice.") });
  expect(await api.customCards.list()).toMatchObject([{ id: "ember-spark", status: "unsupported" }]);
  const kept = await service.history.use(async (repository, head) => [...(await repository.tree(head)).keys()]);
  expect(kept).toContain("_cards/ember-spark.card.toml");
  expect(service.decks.ids()).not.toContain("_cards");
});

it("refuses a real card's name, another custom card's, and an id that leaves the folder", async () => {
  const { api, folder } = open();
  await api.customCards.save({ text: spark() });
  await expect(api.customCards.save({ text: spark("lightning bolt") })).rejects.toThrow(
    "name of a real card, Lightning Bolt",
  );
  await expect(api.customCards.save({ text: spark("EMBER spark") })).rejects.toThrow(
    "ember-spark.card.toml has a card called",
  );
  await expect(api.customCards.save({ id: "../out", text: spark("Out") })).rejects.toThrow("cannot be the name");
  expect(readdirSync(folder)).toEqual(["ember-spark.card.toml"]);
});

it("shows the decks that use a card, and renames it in their lists and plans", async () => {
  const { api, service } = open();
  const id = await api.customCards.save({ text: spark() });
  const text = `cards = [\n  # The test.\n  { name = "Ember Spark", qty = 4 },\n  { name = "Mountain", qty = 56 },\n  { name = "Opt", in = ["Sideboard"] },\n]\n[categories]\nSideboard = { type = "sideboard" }\n[plans.slow]\nin = { Opt = 1 }\nout = { "Ember Spark" = 1 }\n`;
  const { id: deck } = await api.decks.create({ name: "Sparks", text });
  service.decks.writeQuestions(deck, "mine.criteria.toml", "# ember spark by turn 1\n");
  expect(await api.customCards.uses({ id })).toEqual([
    { id: deck, name: "Sparks", qty: 4, questions: ["mine.criteria.toml"] },
  ]);

  await api.customCards.save({ id, text: spark("Cinder Spark") });
  expect(service.decks.readList(deck).text).toMatch(/# The test.\n.*Cinder Spark/);
  expect((await api.decks.get({ id: deck })).planDetails).toMatchObject([
    { out: [{ name: "Cinder Spark" }], faults: [] },
  ]);
  const { library, notes } = resolveStoredDeck(service.decks, deck, service.cards.get());
  expect(library[0]).toMatchObject({ qty: 4, card: { name: "Cinder Spark" } });
  expect(notes).toMatchObject([{ code: "custom-cards", items: ["Cinder Spark"] }]);

  await api.customCards.delete({ id });
  expect((await api.decks.get({ id: deck })).review?.unknown).toMatchObject([{ name: "Cinder Spark" }]);
  await api.customCards.restore({ id, text: spark("Cinder Spark") });
  expect((await api.decks.get({ id: deck })).review?.unknown).toEqual([]);
});

it("lets a broken or clashing file stop only the decks that name its card", async () => {
  const { api, service, writeOutside } = open();
  writeOutside("bolt.card.toml", spark("Lightning Bolt"));
  writeOutside("junk.card.toml", "name = Junk");
  const resolve = (id: string) => resolveStoredDeck(service.decks, id, service.cards.get());
  expect(() => resolve("red-burn")).toThrow('bolt.card.toml:1: "Lightning Bolt" is the name of a real card.');
  expect((await api.decks.get({ id: "red-burn" })).review?.notes[0].code).toBe("custom-card-fault");
  expect(resolve((await api.decks.create({ name: "Lands", text: "60 Mountain" })).id).library).toHaveLength(1);
  await expect(api.decks.create({ name: "Junk", text: "60 Junk" })).rejects.toThrow(
    "junk.card.toml:1: This is not TOML",
  );

  await api.customCards.save({ id: "bolt", text: spark("Better Bolt") });
  expect(resolve("red-burn").library.map(({ card }) => card.name)).toContain("Lightning Bolt");
});
