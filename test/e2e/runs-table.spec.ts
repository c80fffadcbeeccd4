import { expect, test } from "./fixture.ts";
import { addManyRuns } from "./many-runs.ts";

test("with no runs, the table says where they come from", async ({ app, page }) => {
  await app.open("/runs");
  await expect(page.getByRole("heading", { name: "No runs yet" })).toBeVisible();
});

test("ten thousand runs sort and filter, with only those in view drawn", async ({ app, page }) => {
  addManyRuns(app.home, 10_000).close();
  await app.open("/runs");
  const rows = page.getByRole("rowgroup").getByRole("row");
  await expect(page.getByText("10,000 runs")).toBeVisible();
  await expect(rows.first()).toContainText("Deck 10000");
  expect(await rows.count()).toBeLessThan(50);

  await page.getByRole("button", { name: "Deck", exact: true }).click();
  await expect(page.getByRole("columnheader", { name: "Deck" })).toHaveAttribute("aria-sort", "ascending");
  await expect(rows.nth(1)).toContainText("Deck 2plan");
  await page.getByRole("grid").press("End");
  await expect(rows.last()).toContainText("Deck 10000");
  await expect(rows.last()).toBeInViewport();

  await page.keyboard.press("/");
  await page.keyboard.type("DRAW 999");
  await expect(page.getByText("5 of 10,000 runs")).toBeVisible();
  await page.getByRole("button", { name: "All runs" }).click();
  await page.getByRole("option", { name: "Targets met" }).click();
  await expect(rows).toHaveText([/Deck 9992/, /Deck 9996/]);

  await page.getByRole("searchbox").fill("no such deck");
  await page.getByRole("button", { name: "Clear the filter" }).click();
  await expect(page.getByText("10,000 runs", { exact: true })).toBeVisible();
});

test("runs are picked and deleted by keyboard, and the rest survive a restart", async ({ app, page }) => {
  addManyRuns(app.home, 3).close();
  await app.open("/runs");
  const rows = page.getByRole("rowgroup").getByRole("row");
  for (const key of ["Space", "ArrowDown", "ArrowDown", "Space"]) await page.getByRole("grid").press(key);
  await page.getByRole("button", { name: "Delete 2" }).press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).press("Enter");
  await expect(rows).toHaveText([/Deck 2/]);
  await app.restart();
  await expect(rows).toHaveText([/Deck 2/]);
});
