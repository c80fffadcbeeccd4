import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { poolHome, ROOT, SHARED } from "../../bench/measurement.ts";
import { BatchStore } from "../../src/service/batches/store.ts";
import { openDatabase } from "../../src/service/database.ts";
import { openHome } from "../../src/service/home.ts";
import { RUN_KINDS } from "../../src/service/runs/kinds.ts";
import { RunStore } from "../../src/service/runs/store.ts";
import { run } from "../core/odds/table.ts";
import { scratchFolder } from "../scratch.ts";

const DECKS = join(SHARED, "data/decks");

test("every real deck runs as one batch, which is killed halfway and resumes to the same digits", async () => {
  const home = openHome(scratchFolder());
  copyFileSync(openHome(poolHome()).indexFile, home.indexFile);
  const database = openDatabase(home.databaseFile);
  onTestFinished(() => database.close());
  const runs = new RunStore(database, RUN_KINDS);
  const batches = new BatchStore(database, runs);
  const foretell = (...args) => {
    const command = ["--experimental-strip-types", "--no-warnings", join(ROOT, "src/cli/index.ts"), "batch", ...args];
    const env = { ...process.env, FORETELL_HOME: home.folder };
    const child = spawn(process.execPath, command, { env, stdio: ["ignore", "pipe", "ignore"] });
    onTestFinished(() => void child.kill("SIGKILL"));
    return child;
  };

  const killed = foretell(DECKS);
  await vi.waitUntil(() => batches.list()[0]?.settled >= 30, { timeout: 600_000, interval: 20 });
  killed.kill("SIGKILL");
  await once(killed, "exit");
  const [{ id, settled, cells: total }] = batches.list();
  expect(settled).toBeLessThan(total);

  const { status, cells } = JSON.parse(await text(foretell("resume", id).stdout));
  const lists = (folder) => readdirSync(join(DECKS, folder)).map((name) => join(DECKS, folder, name));
  const sources = (wanted) => cells.filter((cell) => cell.status === wanted).map(({ source }) => source);
  expect(status).toBe("done");
  expect(sources("failed")).toEqual(lists("newer"));
  expect(sources("done")).toEqual([...lists("commander"), ...lists("constructed")]);
  expect(runs.list()).toHaveLength(sources("done").length);
  for (const { run: id, source } of cells.filter((cell) => cell.run)) {
    const unbroken = run(JSON.parse(runs.document(id, "spec")));
    expect(JSON.parse(runs.document(id, "report")), source).toEqual(unbroken.report);
  }
});
