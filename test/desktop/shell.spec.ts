import { once } from "node:events";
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

  await page.evaluate(async () => {
    location.href = "foretell://app/other.html";
    // A page that was let go would be gone long before this ends, and the call would fail.
    await new Promise((resolve) => setTimeout(resolve, 1500));
  });
  expect([page.url(), electron.windows().length]).toEqual([address, 1]);
});

test("closing the window quits the app", async ({ desktop }) => {
  const { electron, page } = await desktop.launch();
  await expect(page.getByRole("link", { name: "Runs" })).toBeVisible();
  const exited = once(electron.process(), "exit");
  await page.evaluate(() => void setTimeout(() => window.close()));
  expect(await exited).toEqual([0, null]);
});
