import { existsSync } from "node:fs";
import { expect, test } from "./fixture.ts";

test("the theme follows the system until one is chosen, and the choice outlasts a reload", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("/runs");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.getByRole("radio", { name: "Light theme" }).click();
  await page.reload();
  await expect(page.getByRole("radio", { name: "Light theme" })).toBeChecked();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

test("the keyboard reaches each section, and About carries the notice and the credits", async ({ app, page }) => {
  await app.open("/nowhere");
  await expect(page.getByText("There is no screen at this address")).toBeVisible();
  await page.keyboard.press("Alt+2");
  await expect(page.getByRole("link", { name: "Runs" })).toHaveAttribute("aria-current", "page");

  const about = page.getByRole("button", { name: "About Foretell" });
  await about.press("Enter");
  for (const words of ["unofficial Fan Content", "Scryfall", "17Lands", app.home]) {
    await expect(page.getByRole("dialog")).toContainText(words);
  }
  await page.keyboard.press("Escape");
  await expect(about).toBeFocused();
});

test("the palette reaches decks, tabs, cards and files, and settings outlast the server", async ({ app, page }) => {
  test.slow();
  await app.open("/runs");
  await expect(page.getByRole("heading", { name: "Runs", exact: true })).toBeVisible();
  const jump = async (typed: string, first: RegExp) => {
    await page.keyboard.press("ControlOrMeta+K");
    await page.getByRole("dialog").getByRole("combobox").fill(typed);
    await expect(page.getByRole("option", { selected: true })).toHaveText(first);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toBeHidden();
  };
  await jump("tatyova deck", /^Simic/);
  await expect(page.getByRole("tab", { name: "Overview" })).toBeVisible();
  await jump("cover", /^CoverageTab/);
  await expect(page).toHaveURL(/simic-landfall\/coverage$/);
  await jump("lightning bo", /^Lightning BoltCard/);
  await expect(page.getByRole("heading", { name: "Lightning Bolt", level: 1 })).toBeVisible();

  const choosing = page.waitForEvent("filechooser");
  await jump("open", /^Open a deck file/);
  await (await choosing).setFiles({ name: "Burn.dec", mimeType: "text/plain", buffer: Buffer.from("20 Mountain") });
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveAttribute("placeholder", "Burn");

  await jump("dark", /^Dark theme/);
  await page.keyboard.press("ControlOrMeta+,");
  const workers = page.getByRole("textbox", { name: "Workers" });
  await workers.fill("251");
  await workers.press("Enter");
  await expect(page.getByRole("button", { name: "One for each core" })).toBeVisible();
  await page.getByRole("button", { name: "Back up now" }).click();
  expect(
    existsSync(
      await page
        .getByRole("status")
        .getByText(/\.zip$/)
        .innerText(),
    ),
  ).toBe(true);
  await app.restart();
  await expect(workers).toHaveValue("251");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
