import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixture.ts";

test("a batch fills a heat map that sorts, opens its runs, and runs again only what changed", async ({ app, page }) => {
  await app.open("/batches");
  await page.getByRole("button", { name: "New batch" }).click();
  const dialog = page.getByRole("dialog", { name: "New batch" });
  await dialog.getByText("plan of Izzet Cantrips").click();
  await dialog.getByText("On the draw").click();
  await dialog.getByRole("button", { name: "Select none" }).click();
  for (const name of ["Izzet Cantrips", "Rakdos Reanimator", "Simic Landfall"]) {
    await dialog.getByText(name, { exact: true }).click();
  }
  await dialog.getByRole("textbox", { name: "Name" }).fill("Weekly");

  // One deck is spoilt from outside, and the snapshot is taken only now.
  const listFile = join(app.home, "decks/rakdos-reanimator/deck.deck.toml");
  const list = readFileSync(listFile, "utf8");
  writeFileSync(listFile, list.replace('"Swamp"', '"Swmap"'));
  await dialog.getByRole("button", { name: "Run batch" }).click();

  const header = page.locator("header").filter({ has: page.getByRole("heading", { name: "Weekly" }) });
  await expect(header).toContainText(/Done.*4 failed.*12 cells/, { timeout: 30_000 });
  const map = page.getByRole("table", { name: "Heat map" });
  const row = (name: string) => map.getByRole("row").filter({ hasText: name });
  await row("Rakdos")
    .getByRole("button", { name: /^Failed/ })
    .first()
    .click();
  await expect(page.getByRole("dialog")).toContainText('Did you mean "Swamp"?');
  await page.keyboard.press("Escape");

  // Simic has the more lands, and a failed deck comes last either way.
  const decks = map.getByRole("rowheader");
  const landDrops = map.getByRole("button", { name: "4 lands in play on turn 4" }).first();
  await landDrops.click();
  await expect(decks).toHaveText([/Simic/, /Izzet/, /Rakdos/]);
  await landDrops.click();
  await expect(decks).toHaveText([/Izzet/, /Simic/, /Rakdos/]);

  const figure = row("Izzet")
    .getByTitle(/^Mana for Counterspell on turn 2: .*, exact/)
    .last();
  const digits = (await figure.innerText()).trim();
  await figure.click();
  await expect(page).toHaveURL(/#\/runs\/\w+$/);
  await expect(page.getByRole("main")).toContainText(digits);
  await expect(page.getByRole("main")).toContainText(/on the draw/i);
  await page.goBack();

  writeFileSync(listFile, list);
  await page.getByRole("button", { name: "Re-run what changed" }).click();
  await expect(header).toContainText(/Done.*12 cells · 8 unchanged/, { timeout: 30_000 });
  await expect(header).not.toContainText("failed");
  await page.getByRole("radio", { name: "Targets" }).click();
  await expect(row("Izzet").getByRole("link")).toHaveText([/No targets/, /No targets/, /target/, /target/]);

  await page.getByRole("button", { name: "Delete batch" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("table", { name: "Batches" }).getByRole("link")).toHaveText(["Weekly"]);
});
