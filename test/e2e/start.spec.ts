import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "./fixture.ts";

const START = join(import.meta.dirname, "../../bin/start.js");

const OBSTACLES = [
  { reason: "there is no display", display: "" },
  { reason: "its binary is missing", display: ":stand-in" },
  { reason: "it ended with 127", display: ":stand-in", electron: "#!/bin/sh\nexit 127\n" },
];

test.skip(process.platform !== "linux", "Only Linux can lack a display.");

for (const { reason, display, electron } of OBSTACLES) {
  test(`npm start serves the app when Electron cannot start because ${reason}`, async ({ app, page }) => {
    if (electron) writeFileSync(join(app.home, "electron"), electron, { mode: 0o755 });
    // With this set, the electron package looks in that folder and downloads nothing.
    const standIn = { DISPLAY: display, WAYLAND_DISPLAY: "", ELECTRON_OVERRIDE_DIST_PATH: app.home };
    const start = spawn(process.execPath, [START], { env: { ...process.env, ...app.env, ...standIn } });
    const exited = once(start, "exit");
    let told = "";
    start.stderr.on("data", (text) => {
      told += text;
    });
    try {
      const [line] = await once(createInterface(start.stdout), "line");
      await page.goto(JSON.parse(line).url);
      await expect(page.getByRole("link", { name: "Runs" })).toBeVisible();
      expect(told).toContain(`Electron cannot start here (${reason})`);
    } finally {
      await page.close();
      start.kill("SIGINT");
    }
    expect(await exited).toEqual([0, null]);
  });
}
