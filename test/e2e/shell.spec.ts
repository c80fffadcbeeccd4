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
