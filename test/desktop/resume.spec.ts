import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { FILES } from "../cli/odds-files.ts";
import { untilUnderWay } from "../e2e/under-way.ts";
import { expect, test } from "./fixture.ts";

const LAUNCHER = join(import.meta.dirname, "../../bin/foretell.js");

test("a run that is killed with the app resumes to the digits that the command line gives", async ({ desktop }) => {
  test.slow();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(desktop.home, name), text);
  const options = { cwd: desktop.home, env: desktop.env, encoding: "utf8" } as const;
  const foretell = (...args: string[]) => JSON.parse(spawnSync(process.execPath, [LAUNCHER, ...args], options).stdout);
  const newest = () => foretell("runs", "list").runs[0];
  const unbroken = foretell("test", "deck.txt", "easy.toml", "--simulate", "--trials", "4000000");

  const { page } = await desktop.launch();
  await page.goto(`foretell://app/#/runs/${newest().id}`);
  await page.getByRole("button", { name: "More actions" }).click();
  await page.getByRole("menuitem", { name: "Run again" }).press("Enter");
  await untilUnderWay(desktop.home);
  await desktop.kill();

  const { page: reopened } = await desktop.launch();
  await reopened.goto(`foretell://app/#/runs/${newest().id}`);
  await expect(reopened.getByText("This run was interrupted")).toBeVisible();
  const killed = newest();
  expect(killed.units_done).toBeGreaterThan(0);
  expect(killed.units_done).toBeLessThan(killed.units);

  await reopened.getByRole("button", { name: "Resume" }).click();
  await expect(reopened.getByText("A land").first()).toBeVisible({ timeout: 120_000 });
  expect(newest()).toMatchObject({ id: killed.id, status: "done", units_done: killed.units });
  expect(foretell("runs", "show", killed.id)).toEqual(unbroken);
});
