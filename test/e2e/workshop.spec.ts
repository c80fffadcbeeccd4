import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { type App, expect, test } from "./fixture.ts";

const exact = (name: string) => ({ name, exact: true });

/** The editor as a user works it. Each change waits for the check, since its messages move the forms. */
function editor(page: Page) {
  const checked = () => expect(page.getByRole("main").locator("[aria-busy=true]")).toHaveCount(0);
  const press = async (within: Locator | Page, button: string, item?: string) => {
    await within.getByRole("button", exact(button)).click();
    if (item) await page.getByRole("menuitem", exact(item)).click();
    await checked();
  };
  return {
    press,
    panel: (name: string) => page.getByRole("region", exact(name)),
    group: (within: Locator, name: string) => within.getByRole("group", exact(name)),
    step: async (name: string) => {
      const link = page.getByRole("navigation", { name: "Steps" }).getByRole("link", { name });
      await link.click();
      await expect(link).toHaveAttribute("aria-current", "step");
    },
    unfold: (entry: Locator, name: string) => entry.getByRole("button", { name: new RegExp(`^${name}`) }).click(),
    type: async (within: Locator, label: string, text: string) => {
      await within.getByRole("textbox", exact(label)).fill(text);
      await page.keyboard.press("Enter");
      await checked();
    },
    choose: async (within: Locator, label: string, option: string) => {
      await within
        .getByRole("button", { name: new RegExp(` ${label}$`) })
        .and(page.locator("[aria-haspopup=listbox]"))
        .click();
      await page.getByRole("option", exact(option)).click();
      await checked();
    },
  };
}

const fileOf = (app: App, id: string) => join(app.home, "decks/_games", `${id}.game.toml`);

test("authors a game from blank in the forms, simulates it, renames a tracker and replays a game", async ({
  app,
  page,
}) => {
  test.slow();
  const { press, panel, group, step, unfold, type, choose } = editor(page);
  const saved = () => readFileSync(fileOf(app, "spell-duel"), "utf8");
  await app.open("/workshop");
  await page.getByRole("button", exact("New game")).click();
  await page.getByRole("dialog").getByRole("textbox").fill("Spell Duel");
  await page.keyboard.press("Enter");
  await expect(panel("Check")).toContainText("The game has no way to end.");

  await step("Skeleton");
  const damage = panel("Ready-made effects").getByRole("listitem", exact("Damage"));
  await expect(damage).toContainText("Needs a tracker that each player has");
  await expect(damage.getByRole("button")).toBeDisabled();
  await press(page, "Add tracker", "Life");
  await type(panel("Trackers"), "Start", "12");
  await press(panel("Suggestions"), "Damage effect");
  await expect(group(panel("Effects"), "Damage").getByRole("button", exact("Life Tracker"))).toBeVisible();
  for (const zone of ["Hand", "Discard pile", "Deck"]) await press(page, "Add zone", zone);
  await choose(panel("Zones"), "reshuffles from", "Discard pile");
  await press(panel("Suggestions"), "Draw effect");
  await press(page, "Add win condition");
  await type(panel("Win conditions"), "Name", "Worn out");
  await choose(panel("Win conditions"), "When, operator", "is less than");
  await type(panel("Win conditions"), "When, part 2", "1");

  await step("Card types");
  await press(page, "Add card type");
  await type(panel("Card types"), "Name", "Spell");

  await step("Decks");
  await press(page, "Add deck");
  await type(panel("Decks"), "Size", "8");
  await type(panel("Decks"), "Copies of each", "4");
  await press(page, "Fill with skeleton cards");
  await expect(panel("Decks")).toContainText("8 of 8 cards");

  // A half-finished game comes back as it was left.
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.reload();
  await step("Rules");
  await expect(panel("Phases")).toContainText("The game has no phase.");
  await press(page, "Add phase");
  await type(panel("Phases"), "Most actions", "1");
  await press(page, "Add a step to Steps at its start", "Draw");
  await press(page, "Enable Play");
  await expect(panel("Actions")).toContainText("from Hand, to Discard pile");

  await step("Cards");
  const card = group(panel("Cards"), "Spell 1");
  await unfold(card, "Spell 1");
  await press(card, "Add an ability");
  await press(card, "Add a step to Steps", "Damage");
  await type(card, "Amount", "3");
  await expect(page.getByRole("button", exact("Ready to play"))).toBeVisible();

  await step("Playtest");
  await type(page.getByRole("main"), "Games", "40");
  await page.getByRole("button", exact("Simulate")).click();
  // Every card that is played goes round again, so each game ends with a player worn out.
  await expect(panel("How games end").getByRole("row", { name: "Worn out" }).getByRole("cell").nth(2)).toHaveText("40");

  await step("Skeleton");
  await press(page, "More for Life", "Delete");
  const dependents = page.getByRole("dialog").getByRole("listitem");
  await expect(dependents).toHaveText(["Win condition: Worn out", "Effect: Damage"]);
  await page.getByRole("button", exact("Keep it")).click();
  await unfold(panel("Trackers"), "Life");
  await type(panel("Trackers"), "Name", "Resolve");
  await expect(panel("Win conditions")).toContainText("my Resolve is less than 1");
  await expect.poll(saved).toContain('when = { "<" = [{ var = "me.resolve" }, 1] }');
  expect(saved()).toContain('bind = { tracker = "resolve" }');
  await press(page, "Undo");
  await expect(panel("Win conditions")).toContainText("my Life is less than 1");
  await press(page, "Redo");
  await expect(panel("Win conditions")).toContainText("my Resolve is less than 1");

  await step("Playtest");
  const outdated = page.getByText("The game has changed since this run.");
  await expect(outdated).toBeVisible();
  await page.getByRole("button", exact("Simulate")).click();
  await expect(outdated).toBeHidden();
  await page.getByRole("link", exact("Replay game 1")).click();
  const seats = page.getByRole("listitem").filter({ hasText: /^Resolve / });
  await expect(seats).toHaveText(["Resolve 12", "Resolve 12"]);
  await page.getByRole("button", exact("To the end of the line")).click();
  await expect(seats.filter({ hasText: /^Resolve 0/ })).toHaveCount(1);
});

test("edits a copy of a shipped game in both views, and exports, deletes and imports it", async ({ app, page }) => {
  test.slow();
  const { press, panel, group, step, unfold, choose } = editor(page);
  const saved = () => readFileSync(fileOf(app, "drift-armada"), "utf8");
  await app.open("/workshop");
  await page.getByRole("button", exact("Open a copy of Drift Armada")).click();
  await step("Cards");
  const original = saved();
  const courier = group(panel("Cards"), "Courier");
  await unfold(courier, "Courier");
  await choose(courier, "Subtype", "Fortress");
  await expect(group(courier, "Behaviours")).toHaveText("Bulwark");
  await expect(courier.getByRole("textbox", exact("Armour"))).toHaveValue("5");

  await page.getByRole("radio", { name: "TOML" }).click();
  await page.getByRole("textbox", { name: "Game file" }).press("ControlOrMeta+Home");
  await page.keyboard.insertText("oops\n");
  await expect(page.getByRole("alert")).toContainText("drift-armada.game.toml, line 1");
  await page.getByRole("button", exact("Revisions")).click();
  const revisions = page.getByRole("list", { name: "Revisions" }).getByRole("listitem");
  await expect(revisions).toHaveText([/^Edit the file/, /^Change the card Courier/, /^Add the game/]);
  await revisions.last().getByRole("button", exact("Restore")).click();
  await expect.poll(saved).toBe(original);

  await page.getByRole("main").getByRole("link", exact("Workshop")).click();
  const download = page.waitForEvent("download");
  await press(page, "More for Drift Armada", "Export");
  const buffer = readFileSync(await (await download).path());
  expect(buffer.toString()).toBe(original);
  const games = page.getByRole("list", { name: "Your games" }).getByRole("listitem");
  await press(page, "More for Drift Armada", "Delete");
  await expect(games).toHaveCount(0);
  await page.getByRole("alertdialog", { name: "Deleted" }).getByRole("button", exact("Undo")).click();
  await expect(games).toHaveCount(1);
  await page.locator("input[type=file]").setInputFiles([
    { name: "again.game.toml", mimeType: "text/plain", buffer },
    { name: "bad.game.toml", mimeType: "text/plain", buffer: Buffer.from('name = "Bad"\nplayers = 0') },
  ]);
  await expect(page.getByRole("dialog")).toContainText("bad.game.toml, line 2");
  await page.getByRole("button", exact("Close")).click();
  await expect(games).toHaveCount(2);
});
