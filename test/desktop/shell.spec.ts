import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./fixture.ts";

test("the page has no Node, no permissions and nowhere else to go", async ({ desktop }) => {
  const { electron, page } = await desktop.launch();
  await expect(page.getByRole("link", { name: "Runs" })).toBeVisible();
  const address = page.url();

  expect(await page.evaluate("[typeof require, typeof process]")).toEqual(["undefined", "undefined"]);
  expect(await page.evaluate(() => Notification.requestPermission())).toBe("denied");
  expect(await page.evaluate(() => window.open("foretell://app/other.html"))).toBeNull();
  const ranInline = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ranInline = true" }));
    return "ranInline" in window;
  });
  expect(ranInline).toBe(false);
  const fetched = (url: string) => page.evaluate((to) => fetch(to).then(({ status }) => status, String), url);
  expect(await fetched("/index.html")).toBe(200);
  expect(await fetched("/%2e%2e/main/index.js")).toBe(404);
  expect(await fetched(pathToFileURL(import.meta.filename).href)).toContain("Failed to fetch");
  expect(await fetched(desktop.env.FORETELL_SCRYFALL_URL)).toContain("Failed to fetch");
  expect(await page.evaluate(() => "loadURL" in document.createElement("webview"))).toBe(false);

  await page.evaluate(async () => {
    location.href = "foretell://app/other.html";
    // A page that was let go would be gone long before this ends, and the call would fail.
    await new Promise((resolve) => setTimeout(resolve, 1500));
  });
  expect([page.url(), electron.windows().length]).toEqual([address, 1]);
});

test("the one window opens the decks that the system names, quits when closed, and keeps its place", async ({
  desktop,
}) => {
  test.slow();
  writeFileSync(join(desktop.home, "Mono Red.dec"), "20 Mountain\n4 Lightning Bolt\n");
  writeFileSync(join(desktop.home, "Elves – été.txt"), "20 Forest\n4 Llanowar Elves\n");
  const { electron, page } = await desktop.launch(join(desktop.home, "Mono Red.dec"));
  const name = page.getByRole("textbox", { name: "Name" });
  await expect(name).toHaveAttribute("placeholder", "Mono Red");

  expect(await desktop.launchAgain("Elves – été.txt", "gone.dek")).toBe(0);
  await expect(name).toHaveAttribute("placeholder", "Elves – été");
  await expect(page.getByText("gone.dek: There is no such file.")).toBeVisible();
  expect(electron.windows()).toHaveLength(1);

  await page.evaluate(() => window.resizeTo(1100, 760));
  await expect.poll(() => page.evaluate("[outerWidth, outerHeight]")).toEqual([1100, 760]);
  const exited = once(electron.process(), "exit");
  await page.evaluate(() => void setTimeout(() => window.close()));
  expect(await exited).toEqual([0, null]);

  const { page: reopened } = await desktop.launch();
  await expect(reopened.getByRole("link", { name: "Runs" })).toBeVisible();
  await expect.poll(() => reopened.evaluate("[outerWidth, outerHeight]")).toEqual([1100, 760]);
});
