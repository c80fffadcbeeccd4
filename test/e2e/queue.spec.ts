import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { certificateIn, startRedis } from "../queue/redis.ts";
import { expect, test } from "./fixture.ts";

test("tells of a database set aside, and chooses a queue whose password never shows", async ({ app, page }) => {
  const tls = certificateIn(app.home, "server");
  const redis = await startRedis(app.home, { password: "sesame", tls });
  writeFileSync(join(app.home, "foretell.sqlite"), "not a database ".repeat(99));
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  try {
    await app.open("/settings");
    await expect(page.getByRole("alert").filter({ hasText: "The database of runs was damaged" })).toBeVisible();
    await button("Dismiss").click();

    const [panel, dialog] = [page.getByRole("region", { name: "Other machines" }), page.getByRole("dialog")];
    await button("Use a queue…").click();
    await dialog.getByLabel("Address").fill(redis.url.replace("//", "//:sesame@"));
    await expect(dialog.getByLabel("Address")).toHaveValue(redis.url);
    await button("Connect").click();
    await expect(dialog.getByRole("alert")).toContainText("give the certificate of your authority");
    await dialog.locator("input[type=file]").setInputFiles(tls.cert);
    await button("Connect").click();
    await expect(panel).toContainText("Long runs will wait for a worker");

    const address = redis.url.replace("//", "//:sesame@");
    const worker = app.spawn("worker", "--queue", address, "--queue-ca", tls.cert, "--threads", "3");
    try {
      await expect(panel.getByRole("cell", { name: "3 threads" })).toBeVisible({ timeout: 30_000 });
    } finally {
      if (worker.kill("SIGKILL")) await once(worker, "exit");
    }
    expect(await page.content()).not.toContain("sesame");
    await button("Turn off").click();
    await expect(panel).toContainText("Runs stay on this computer");
  } finally {
    await redis.kill();
  }
});
