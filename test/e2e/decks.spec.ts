import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { jsonLines, record } from "../service/cards/bulk-data.ts";
import { expect, test } from "./fixture.ts";

const ARENA = "Deck\n4 Opt (ELD) 59\n36 Lightning Bolt\n20 Mountain\n\nSideboard\n2 Counterspell";
const ARCHIDEKT = "1x Tatyova, Benthic Druid [Commander{top}]\n1x Sol Ring [Rocks]\n98x Forest [Land]";
const TOML = 'name = "<i>Mono</i> Blue"\ncards = [{ name = "Island", qty = 24 }, { name = "Opt", qty = 36 }]';

const partsOf = (page: Page) => ({
  list: page.getByRole("textbox", { name: "Deck list" }),
  preview: page.getByRole("region", { name: "Preview" }),
  title: page.getByRole("heading", { level: 1 }),
  button: (name: string) => page.getByRole("button", { name, exact: true }),
  answer: (name: string) => page.getByRole("listitem", { name }),
});

const forest = () => record("Forest", { type_line: "Basic Land — Forest", mana_cost: "", cmc: 0, colors: [] });

test("the sample decks are there at first launch, and answer offline", async ({ app, page, scryfall }) => {
  await app.open();
  const decks = page.getByRole("list", { name: "Decks" }).getByRole("link");
  await expect(decks).toHaveText([/Izzet Cantrips/, /Rakdos Reanimator/, /Red Burn/, /Ritual Storm/, /Simic Landfall/]);
  await decks.filter({ hasText: "Rakdos Reanimator" }).click();
  await page.getByRole("tab", { name: "Odds" }).click();
  await expect(page.getByRole("heading", { name: /^All \d+ targets met/ })).toBeVisible({ timeout: 45_000 });
  expect(scryfall.requests).toEqual([]);
});

test("a list pasted anywhere becomes a deck, answered with nothing to write", async ({ app, page, context }) => {
  const { preview, title, button, answer } = partsOf(page);
  await context.grantPermissions(["clipboard-write"]);
  await app.open("/decks");
  await expect(page.getByText("Simic Landfall")).toBeVisible();
  await page.evaluate((text) => navigator.clipboard.writeText(text), ARENA);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(preview).toContainText("60 in the library, with 20 lands");
  await page.getByRole("textbox", { name: "Name" }).fill("Burn");
  await button("Add deck").click();
  await expect(title).toHaveText("Burn");
  for (const question of ["lands in the hand you keep", "3 lands in play on turn 3", "Red on time", "Removal"]) {
    await expect(answer(question)).toContainText(/\d%\s*exact/);
  }
  await page.getByRole("link", { name: "Open this run" }).click();
  await expect(page.getByRole("tab", { name: "Provenance" })).toBeVisible();
});

test("a dropped Archidekt list keeps its commander, and each category is asked about", async ({ app, page }) => {
  const { preview, title, button, answer } = partsOf(page);
  await app.open("/decks");
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "Big Forest.txt"));
    return dragged;
  }, ARCHIDEKT);
  const decks = page.getByRole("list", { name: "Decks" });
  await decks.dispatchEvent("dragover", { dataTransfer });
  await expect(page.getByText("Drop the deck list here")).toBeVisible();
  await decks.dispatchEvent("drop", { dataTransfer });
  await expect(preview).toContainText("99 in the library, with 98 lands");
  await button("Add deck").click();
  await expect(title).toHaveText("Big Forest");
  for (const question of ["Commander on time", "Rocks"]) await expect(answer(question)).toContainText(/\d%\s*exact/);
});

test("a file is opened, or refused with its cause", async ({ app, page }) => {
  const { preview, title, button } = partsOf(page);
  const open = async (name: string, text: string) => {
    const chooser = page.waitForEvent("filechooser");
    await button("Open file").click();
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  };
  await app.open("/decks");
  await open("blue.deck.toml", TOML.replace("qty = 24", "qyt = 24"));
  await expect(preview.getByRole("alert")).toContainText(/line 2.*qyt.*Did you mean qty\?/);
  await expect(button("Add deck")).toBeDisabled();

  await open("blue.deck.toml", TOML);
  await expect(preview).toContainText("60 in the library, with 24 lands");
  await button("Add deck").click();
  await expect(title).toHaveText("<i>Mono</i> Blue");
});

test("an unknown card has its line and the nearest name, and a sync when that helps", async ({ app, page }) => {
  const { list, preview, button } = partsOf(page);
  app.scryfall.files.oracle_cards.push(forest(), record("Llanowar Elves"), record("Brand New Druid"));
  await app.open("/decks/new");
  await list.fill("20 Forest\n36 Brand New Druid\n4 Lanowar Elves");
  await expect(preview.getByRole("region", { name: "2 unknown cards" })).toContainText("Line 2Brand New Druid");
  await expect(button("Add deck")).toBeDisabled();

  await preview.getByRole("button", { name: "Download all cards" }).click();
  await expect(preview.getByRole("region", { name: "1 unknown card" })).toContainText("Line 3Lanowar Elves");
  // No sync mends a slip of the keyboard.
  await expect(preview.getByText("A download may find these cards")).toBeHidden();
  await button("Use Llanowar Elves").click();
  await expect(list).toContainText("4 Llanowar Elves");
  await expect(button("Add deck")).toBeEnabled();

  await list.fill("20 Forest\n40 Next Year's Dragon");
  await expect(preview.getByRole("button", { name: "Update cards" })).toBeVisible();
});

test("a hundred cards with no commander ask which it is", async ({ app, page }) => {
  const { list, title, button, answer } = partsOf(page);
  await app.open("/decks/new");
  await list.fill("50 Forest\n1 Tatyova, Benthic Druid\n49 Island");
  const question = page.getByRole("region", { name: "Which card is the commander?" });
  await expect(question).toBeVisible();
  await expect(button("Add deck")).toBeDisabled();
  await question.getByRole("checkbox", { name: "Tatyova, Benthic Druid" }).press("Space");
  await button("Add deck").click();
  await expect(title).toHaveText("Tatyova, Benthic Druid");
  await expect(answer("Commander on time")).toContainText(/\d%/);
  await expect(page.getByText("99-card library")).toBeVisible();
});

test("cards that are never in a library are left out and listed", async ({ app, page }) => {
  const { list, preview, button } = partsOf(page);
  const ride = record("Log Ride", { type_line: "Artifact — Attraction" });
  writeFileSync(join(app.home, "bulk.jsonl"), jsonLines([forest(), record("Elf"), ride]));
  expect(app.cli("sync", "--from", join(app.home, "bulk.jsonl")).status).toBe(0);
  await app.open("/decks/new");
  await list.fill("20 Forest\n2 Log Ride\n40 Elf");
  await expect(preview).toContainText(/2 cards left out.*2 Log Ride \(Attraction\).*60 in the library/);
  await button("Add deck").click();
  await expect(page.getByText("60-card library")).toBeVisible();
  await page.getByRole("tab", { name: "Overview" }).click();
  await expect(page.getByText("2 Log Ride (Attraction)")).toBeVisible();
});

test("a deck's list is edited, and a deleted deck is brought back", async ({ app, page }) => {
  const { list, preview, button } = partsOf(page);
  const file = join(app.home, "decks/izzet-cantrips/deck.deck.toml");
  await app.open("/decks/izzet-cantrips/list");
  await button("Edit as text").click();
  await list.fill("24 Swamp\n36 Opt");
  await expect(preview).toContainText("with 24 lands");
  await button("Save").click();
  await expect(list).toBeHidden();
  expect(readFileSync(file, "utf8")).toContain('{ name = "Swamp", qty = 24 }');

  await button("Deck actions").click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await expect(page.getByText("Simic Landfall")).toBeVisible();
  expect(existsSync(file)).toBe(false);
  await page
    .getByRole("alertdialog", { name: /Deleted/ })
    .getByRole("button", { name: "Undo" })
    .click();
  await expect(page.getByRole("link", { name: "Izzet Cantrips" })).toBeVisible();
});
