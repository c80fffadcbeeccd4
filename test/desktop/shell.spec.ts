import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./fixture.ts";

test("the page has no Node, no permissions and nowhere else to go", async ({ desktop }) => {
  const { windows, page } = await desktop.launch();
  await expect(page.getByRole("link", { name: "Runs" })).toBeVisible();
  const address = page.url();

  expect(await page.evaluate("[typeof require, typeof process]")).toEqual(["undefined", "undefined"]);
  // An empty frame has the browser's globals and no others. Those excepted are libraries' state, and two polyfills.
  const added = await page.evaluate(() => {
    const names = Object.keys(window);
    const empty = document.body.appendChild(document.createElement("iframe")).contentWindow as Window;
    return names.filter((name) => !(name in empty));
  });
  expect(added.filter((name) => !/^__|Immediate$/.test(name))).toEqual([]);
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
  expect([page.url(), windows.pages().length]).toEqual([address, 1]);
});

test("the one window opens the decks that the system names, quits when closed, and keeps its place", async ({
  desktop,
}) => {
  test.slow();
  writeFileSync(join(desktop.home, "Mono Red.dec"), "20 Mountain\n4 Lightning Bolt\n");
  writeFileSync(join(desktop.home, "Elves – été.txt"), "20 Forest\n4 Llanowar Elves\n");
  const { main, windows, page } = await desktop.launch(join(desktop.home, "Mono Red.dec"));
  const name = page.getByRole("textbox", { name: "Name" });
  await expect(name).toHaveAttribute("placeholder", "Mono Red");

  expect(await desktop.launchAgain("Elves – été.txt", "gone.dek")).toBe(0);
  await expect(name).toHaveAttribute("placeholder", "Elves – été");
  await expect(page.getByText("gone.dek: There is no such file.")).toBeVisible();
  expect(windows.pages()).toHaveLength(1);

  await page.getByRole("link", { name: "Decks", exact: true }).first().click();
  await page.getByRole("link", { name: /Red Burn/ }).click();
  await page.getByRole("tab", { name: "Odds" }).click();
  await expect(page.getByText(/^All \d targets met/)).toBeVisible({ timeout: 60_000 });

  await page.evaluate(() => window.resizeTo(1100, 760));
  await expect.poll(() => page.evaluate("[outerWidth, outerHeight]")).toEqual([1100, 760]);
  const exited = once(main, "exit");
  await page.evaluate(() => void setTimeout(() => window.close()));
  expect(await exited).toEqual([0, null]);

  const { page: reopened } = await desktop.launch();
  await expect(reopened.getByRole("link", { name: "Runs" })).toBeVisible();
  await expect.poll(() => reopened.evaluate("[outerWidth, outerHeight]")).toEqual([1100, 760]);
});
