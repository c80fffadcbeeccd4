import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { limitedRun } from "../../src/core/limited/limited-run.ts";
import { printLimited } from "../../src/core/limited/print-report.ts";
import { openDatabase } from "../../src/service/database.ts";
import { openHome } from "../../src/service/home.ts";
import { inlineWhenSmall } from "../../src/service/runs/executor.ts";
import { Scheduler } from "../../src/service/runs/scheduler.ts";
import { RunStore } from "../../src/service/runs/store.ts";
import { runThrough, TOY, TOY_RECORDS } from "../core/limited/toy-set.ts";
import { syncFiles } from "../service/cards/bulk-data.ts";
import { foretellWith } from "./foretell.ts";

async function withToys(files = {}) {
  const foretell = foretellWith(files);
  const home = openHome(foretell.home);
  await syncFiles(home.folder, { cards: TOY_RECORDS });
  writeFileSync(join(home.folder, "settings.toml"), "workers = 1\n");
  return { foretell, home };
}

it("resumes a killed run to the digits of an unbroken one", async () => {
  const { foretell, home } = await withToys({ "real.csv": "Name,GIH WR,# GIH\nRed Ox,55%,900\n" });
  const database = openDatabase(home.databaseFile);
  onTestFinished(() => void database.close());
  const store = new RunStore(database, []);
  const { child, ended } = foretell.start(..."limited toy --pods 8 --games 48 --seed 5 --real real.csv".split(" "));
  const { id } = await vi.waitUntil(() => store.list().find(({ unitsDone }) => unitsDone > 2), {
    timeout: 50_000,
    interval: 1,
  });
  child.kill("SIGKILL");
  await ended;
  expect(store.get(id).status).not.toBe("done");

  // It finishes on this thread, which spares starting a second command and its worker.
  const inline = inlineWhenSmall(() => Promise.reject());
  const runs = new Scheduler(database, [limitedRun], (work) =>
    inline({ ...work, stage: { ...work.stage, small: true } }),
  );
  await runs.resume(id);
  await runs.ended(id);
  const settings = { format: "draft", pods: 8, games: 48, rounds: 3, seed: 5 };
  const { cards, pairs, on_play, length } = runThrough(limitedRun, { set: TOY, settings }).report;
  const report = JSON.parse(store.document(id, "report"));
  expect(report).toMatchObject({ games: 48, cards, pairs, on_play, length, trust: { real_cards: 1 } });
  expect(printLimited(report)).toMatch(/^Toy Box draft: 48 games by bots in 8 pods\..*Against real games.*17Lands/s);
});

it("compares two builds, and builds a pool", async () => {
  const { foretell } = await withToys({
    "a.txt": "17 Mountain\n23 Red Bear",
    "b.txt": "17 Mountain\n22 Red Bear\n1 Starter Wurm",
  });
  const [compared, built] = await Promise.all([
    foretell.json(..."limited TOY --games 4 --compare a.txt b.txt".split(" ")),
    foretell.json(..."limited TOY --pool a.txt".split(" ")),
  ]);
  expect(compared).toMatchObject({
    games: 4,
    better: null,
    builds: [{ name: "a" }, { only: [{ name: "Starter Wurm", qty: 1 }] }],
  });
  expect(built.builds[0]).toMatchObject({
    spells: [{ name: "Red Bear", qty: 23 }],
    lands: [{ name: "Mountain", qty: 17 }],
  });
});
