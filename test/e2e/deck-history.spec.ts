import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { archidektDeck, startDeckSites } from "../service/decks/site-stand-in.ts";
import { GIT_ENV, startGitServer } from "../service/history/git-server.ts";
import { expect, test } from "./fixture.ts";

const partsOf = (page: Page) => ({
  button: (name: string) => page.getByRole("button", { name, exact: true }),
  region: (name: string) => page.getByRole("region", { name, exact: true }),
  tab: (name: string | RegExp) => page.getByRole("tab", { name }),
  list: page.getByRole("textbox", { name: "Deck list" }),
  dialog: page.getByRole("dialog"),
  versions: page.getByRole("listbox", { name: "Versions" }).getByRole("option"),
  async choose(select: RegExp, option: string) {
    await page.getByRole("button", { name: select }).click();
    await page.getByRole("option", { name: option, exact: true }).click();
  },
});

test("decks come in from a folder and an address, and a paste becomes a next version", async ({ app, page }) => {
  const { button, region, list, dialog, versions } = partsOf(page);
  const sites = await startDeckSites({ "/api/decks/7/": archidektDeck("Fetched", { Opt: 30, Forest: 30 }) });
  Object.assign(app.env, sites.env);
  const files = {
    "burn.dck": "[metadata]\nName=Burn\n[Main]\n40 Lightning Bolt|M10\n20 Mountain|M10",
    "old/blue.cod": '<cockatrice_deck><zone name="main"><card number="60" name="Islnd"/></zone></cockatrice_deck>',
    "README.md": "My decks.",
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(app.home, "mine", path)), { recursive: true });
    writeFileSync(join(app.home, "mine", path), text);
  }
  try {
    await app.open("/decks");
    const chooser = page.waitForEvent("filechooser");
    await button("Import folder").click();
    await (await chooser).setFiles(join(app.home, "mine"));
    await expect(dialog.getByRole("status")).toHaveText("1 failed, 1 added, 1 not a deck.");
    await button("Open to fix").click();
    await button("Convert to text to fix").click();
    await button("Use Island").click();
    await expect(region("Preview")).toContainText("60 in the library, with 60 lands");

    await list.fill("https://moxfield.com/decks/abc");
    await button("Fetch from Moxfield").click();
    await expect(region("Preview").getByRole("alert")).toContainText(/refused the request.*paste the text instead/);
    await list.fill("https://archidekt.com/decks/7/fetched");
    await button("Fetch from Archidekt").click();
    await expect(page.getByRole("textbox", { name: "Name" })).toHaveAttribute("placeholder", "Fetched");
  } finally {
    sites.close();
  }

  await list.fill("36 Lightning Bolt\n24 Mountain");
  await button("Review as its next version").click();
  await expect(region("Card changes")).toContainText(/\+4Mountain 20 → 24.*−4Lightning Bolt 40 → 36/);
  await expect(region("Odds that moved").getByRole("row", { name: /^3 lands in play on turn 3/ })).toContainText(
    /\+\d/,
  );
  await button("Save as next version").click();
  await expect(versions).toHaveText([/^\+4 Mountain, −4 Lightning Bolt/, /^Add Burn/]);
  await page.getByRole("radio", { name: "Odds across versions" }).click();
  await expect(region("Odds across versions")).toContainText("3 lands in play on turn 3");
});

test("a deck is edited, given a plan, exported, and restored from its history", async ({ app, page }) => {
  const { button, region, tab, dialog, versions, choose } = partsOf(page);
  const file = join(app.home, "decks/izzet-cantrips/deck.deck.toml");
  const quickAdd = page.getByRole("combobox", { name: "Quick add" });
  await app.open("/decks/izzet-cantrips/list");
  await expect(button("Legal in Modern")).toBeVisible();
  const original = readFileSync(file, "utf8");
  await button("Edit cards").click();

  await quickAdd.fill("sol r");
  await quickAdd.press("Enter");
  await button("1 Modern problem").click();
  await expect(page.getByRole("dialog", { name: "Legality" })).toContainText("Not in the format:Sol Ring");
  await page.keyboard.press("Escape");
  await button("Undo").click();
  await expect(button("Legal in Modern")).toBeVisible();

  await button("One fewer Opt").click();
  await page.getByRole("searchbox", { name: "Search cards" }).fill("t:basic t:island");
  await expect(page.getByRole("list", { name: "Search results" }).getByRole("listitem")).toHaveCount(1);
  await button("Add Island").click();
  await choose(/Where cards are added/, "To the sideboard");
  await quickAdd.fill("2 swamp");
  await quickAdd.press("Enter");
  await expect(region("Sideboard")).toContainText("Swamp");
  await button("Change Consider").click();
  await page.getByRole("menuitem", { name: /categories and printing/ }).click();
  await page.getByRole("textbox", { name: "New categories" }).fill("Surveil");
  await button("Done").click();
  await page.getByRole("radio", { name: "By category" }).click();
  await expect(region("Surveil")).toContainText("Consider");

  await tab("Plans").click();
  await button("New plan").click();
  await dialog.getByRole("textbox", { name: "Name" }).fill("Grind");
  await region("In").getByRole("textbox", { name: "Swamp" }).fill("2");
  await region("Out").getByRole("textbox", { name: "Mana Leak" }).fill("1");
  await page.keyboard.press("Tab");
  await button("Done").click();
  await button("Save").click();
  await expect(region("Sideboard plans")).toContainText("+2 Swamp−1 Mana Leak");

  await tab("Odds").click();
  await choose(/Sideboard plan/, "Grind");
  await expect(page.getByText("61-card library")).toBeVisible();
  await button("Deck actions").click();
  await page.getByRole("menuitem", { name: "Export" }).click();
  await choose(/Plain text/, "Cockatrice");
  await expect(page.getByRole("textbox", { name: "Exported list" })).toHaveValue(/<card number="3" name="Opt"\/>/);
  await button("Close").click();

  await tab("History").click();
  await expect(region("Card changes")).toContainText("Consider Categories: Cantrips → Cantrips, Surveil");
  writeFileSync(file, readFileSync(file, "utf8").replace('"Opt", qty = 3', '"Opt", qty = 1'));
  await expect(versions).toHaveText([/^Edited outside Foretell/, /^\+1 Island, −1 Opt/, /^Start the history/]);
  await versions.last().click();
  await button("Restore this version").click();
  await expect(versions).toHaveCount(4);
  expect(readFileSync(file, "utf8")).toBe(original);
});

test("a sync merges by card and asks about a true conflict", async ({ app, page }) => {
  const { button, dialog } = partsOf(page);
  const remote = await startGitServer(app.home, "s3cret");
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: app.home, env: GIT_ENV, encoding: "utf8", stdio: "pipe" });
  const change = (folder: string, counts: Record<string, number>) => {
    const file = join(app.home, folder, "izzet-cantrips/deck.deck.toml");
    for (const [name, qty] of Object.entries(counts)) {
      writeFileSync(file, readFileSync(file, "utf8").replace(`"${name}", qty = 4`, `"${name}", qty = ${qty}`));
    }
  };
  try {
    await app.open("/decks");
    await button("Sync decks").click();
    await dialog.getByRole("textbox", { name: "Remote address" }).fill(remote.url);
    await button("Sync now").click();
    await expect(dialog.getByRole("alert")).toContainText("The remote needs a token");
    await dialog.getByLabel("Access token").fill("s3cret");
    await button("Sync now").click();
    await expect(dialog.getByRole("status")).toContainText("Your changes were sent");

    git("clone", remote.bare, "elsewhere");
    change("elsewhere", { Opt: 3, Consider: 1 });
    git("-C", "elsewhere", "commit", "-am", "Fewer cantrips");
    git("-C", "elsewhere", "push");
    change("decks", { Opt: 2, Preordain: 3 });
    await button("Sync now").click();
    await expect(dialog.getByRole("radiogroup")).toHaveText(
      /^Opt in Izzet Cantrips, was 4 in Deck.*Here2 in Deck.*remote3 in Deck/,
    );
    await expect(button("Merge and sync")).toBeDisabled();
    await dialog.getByText("On the remote", { exact: true }).click();
    await button("Merge and sync").click();
    await expect(dialog.getByRole("status")).toContainText("These changed here:izzet-cantrips");
    expect(git("-C", remote.bare, "show", "main:izzet-cantrips/deck.deck.toml")).toMatch(
      /"Opt", qty = 3.*"Consider", in.*"Preordain", qty = 3/s,
    );
  } finally {
    remote.close();
  }
  const saved = page.waitForEvent("download");
  await button("Save a zip").click();
  expect(readFileSync(await (await saved).path()).includes("foretell-decks/.git/HEAD")).toBe(true);
});
