import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRouterClient } from "@orpc/server";
import { expect, it, onTestFinished } from "vitest";
import { router } from "../../../src/service/api/router.ts";
import { openHome } from "../../../src/service/home.ts";
import { Service } from "../../../src/service/service.ts";
import { scratchFolder } from "../../scratch.ts";

const name = "Sol Ring";
const weaker = { name, texts: ['{T}: Add {C}.\nCreatures you control have "{T}: Add {G}."'], leavesOut: ["One mana."] };

function open(overrides?: string) {
  const service = new Service(openHome(scratchFolder()));
  onTestFinished(() => service.close());
  const file = join(service.home.folder, "overrides.toml");
  if (overrides !== undefined) writeFileSync(file, overrides);
  const { abilities } = createRouterClient(router, { context: { service } });
  const standing = async () => (await abilities.standings({ names: [name] }))[0];
  return { service, abilities, standing, file, stored: () => readFileSync(file, "utf8") };
}

it("checks an override without storing it, then saves, replaces and removes it", async () => {
  const { abilities, standing, file } = open();
  expect((await abilities.check(weaker)).standing.status).toBe("approximated");
  expect(existsSync(file)).toBe(false);
  expect(await standing()).toMatchObject({ status: "exact", override: undefined });

  await abilities.saveOverride(weaker);
  expect(await standing()).toMatchObject({ status: "approximated", override: "user", missing: ["One mana."] });
  expect((await abilities.script({ name })).own?.texts).toEqual(weaker.texts);
  await abilities.saveOverride({ ...weaker, leavesOut: [] });
  expect(await standing()).toMatchObject({ status: "exact", override: "user" });
  await abilities.removeOverride({ name });
  expect((await standing())?.override).toBeUndefined();
  await abilities.saveOverride(weaker);
  expect((await standing())?.override).toBe("user");
});

it("keeps comments and the overrides of unknown cards", async () => {
  const mine = '# Mine\n[[override]]\ncard = "Not Printed Yet" # soon\ntext = "Flying"\n';
  const { abilities, stored } = open(mine);
  await abilities.saveOverride(weaker);
  expect(stored().startsWith(mine)).toBe(true);
  await abilities.removeOverride({ name });
  expect(stored().trim()).toBe(mine.trim());
});

it("refuses a broken file with its line, leaves it alone, and reads it once it is mended", async () => {
  const broken = '[[override]]\ncard = "Sol Ring"\ntxt = "Flying"\n';
  const { abilities, standing, file, stored } = open(broken);
  await expect(standing()).rejects.toThrow(/overrides.toml:3: There is no key called "txt" here. Did you mean text/);
  await expect(abilities.saveOverride(weaker)).rejects.toThrow(/overrides.toml:3/);
  await expect(abilities.removeOverride({ name })).rejects.toThrow(/overrides.toml:3/);
  expect(stored()).toBe(broken);
  writeFileSync(file, broken.replace("txt", "text"));
  expect((await standing())?.override).toBe("user");
});

it("does not use an override written for other text, even after its removal is undone", async () => {
  const { abilities, standing } = open('[[override]]\ncard = "sol ring"\ntext = "~ gurgles."\noracle = "00000000"\n');
  const { own } = await abilities.script({ name });
  await abilities.removeOverride({ name });
  await abilities.restoreOverride({ name, ...own });
  expect(await standing()).toMatchObject({ status: "exact", warnings: [expect.stringMatching(/text has changed/)] });
});

it("refuses text that is too long or has the wrong number of faces, and an unknown card", async () => {
  const { abilities, file } = open();
  await expect(abilities.saveOverride({ ...weaker, texts: ["a".repeat(2001)] })).rejects.toThrow(/validation/);
  await expect(abilities.saveOverride({ ...weaker, texts: ["", ""] })).rejects.toThrow(/one text for each face/);
  await expect(abilities.saveOverride({ ...weaker, name: "Nothing" })).rejects.toThrow(/no card called/);
  expect(await abilities.standings({ names: ["Nothing"] })).toEqual([null]);
  expect(existsSync(file)).toBe(false);
});

it("covers a deck's library and commander, and counts its unknown cards apart", async () => {
  const { service, abilities } = open();
  const cards =
    '{ name = "Sol Ring", in = ["C"] }, { name = "Island", qty = 9 }, { name = "Nothing", qty = 2 }, { name = "Forest", in = ["S"] }';
  const id = service.decks.create(
    "Deck",
    `cards = [${cards}]\n[categories]\nC = { type = "commander" }\nS = { type = "sideboard" }\n`,
  );
  expect(await abilities.deck({ id })).toMatchObject({
    cards: [
      { name, commander: true },
      { name: "Island", qty: 9, land: true },
    ],
    unknown: 2,
  });
});
