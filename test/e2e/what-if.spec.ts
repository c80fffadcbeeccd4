import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixture.ts";

test("a change is tried, swept, tuned, discarded, saved and plotted", async ({ app, page }) => {
  await app.open("/decks/izzet-cantrips/what-if");
  const odds = page.getByRole("table", { name: "Odds before and after" });
  const counterspell = odds.getByRole("row").filter({ hasText: "Mana for Counterspell" }).getByRole("cell");
  const unsaved = page.getByRole("region", { name: "Unsaved changes" });
  await expect(counterspell).toHaveText([/% exact/], { timeout: 30_000 });
  const stored = () => readFileSync(join(app.home, "decks/izzet-cantrips/deck.deck.toml"), "utf8");
  const original = stored();

  await page.getByRole("button", { name: "One more Island" }).click();
  await expect(unsaved).toContainText("61 cards, was 60");
  await page.getByRole("button", { name: "One fewer Mountain" }).click();
  await expect(unsaved).not.toContainText("61 cards");
  await expect(odds.getByRole("row").filter({ hasText: "Flooded" })).toContainText("No change");
  await expect(counterspell.last()).toHaveText(/^\+\d\.\d pts exact$/);

  await page.getByRole("button", { name: "Swap Mana Leak" }).click();
  await page.getByRole("combobox", { name: "For" }).fill("swam");
  await page.getByRole("option", { name: "Swamp", exact: true }).click();
  await expect(unsaved).toContainText("+1 Swamp");

  // The sweep starts from the list as changed, which has one land more than the 19 that are saved.
  await page.getByRole("radio", { name: "Sweep lands" }).click();
  const plot = page.getByRole("slider", { name: /^Flooded/ });
  await plot.press("End");
  await expect(plot).toHaveAttribute("aria-valuetext", /^23 lands: \d+\.\d%$/, { timeout: 30_000 });

  await unsaved.getByRole("button", { name: "Discard" }).click();
  await expect(unsaved).toBeHidden();
  expect(stored()).toBe(original);

  await page.getByRole("radio", { name: "Tune" }).click();
  await page.getByRole("radio", { name: "Lands", exact: true }).click();
  await page.getByRole("button", { name: "Find swaps" }).click();
  await expect(page.getByText("10 swaps tried.")).toBeVisible({ timeout: 30_000 });
  await page.getByRole("button", { name: "Rank by" }).click();
  await page.getByRole("option", { name: /^Mana for Counterspell/ }).click();
  const best = page.getByRole("table", { name: "Swaps" }).getByRole("row").nth(1);
  await expect(best).toContainText("Island for Mountain");
  const gain = await best.getByRole("cell").first().textContent();
  await best.getByRole("button", { name: "Try Island for Mountain" }).click();
  await expect(counterspell.last()).toHaveText(gain);

  const tried = await counterspell.nth(1).textContent();
  await unsaved.getByRole("button", { name: "Save" }).click();
  await expect(counterspell).toHaveText([tried]);
  expect(stored()).toBe(
    original.replace('"Island", qty = 4', '"Island", qty = 5').replace('"Mountain", qty = 2', '"Mountain"'),
  );

  await page.getByRole("tab", { name: "History" }).click();
  await page.getByRole("radio", { name: "Odds across versions" }).click();
  const history = page.getByRole("slider", { name: /^Mana for Counterspell/ });
  await history.press("End");
  await expect(history).toHaveAttribute("aria-valuetext", new RegExp(`\\+1 Island.*: ${tried.match(/[\d.]+%/)[0]}$`));
  await expect(history).toHaveAttribute("aria-valuemax", "1");
});
