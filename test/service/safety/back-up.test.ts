import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openHome } from "../../../src/service/home.ts";
import { Lease } from "../../../src/service/runs/lease.ts";
import { backUp } from "../../../src/service/safety/back-up.ts";
import { Service } from "../../../src/service/service.ts";
import { scratchFolder } from "../../scratch.ts";
import { git } from "../history/home.ts";
import { SUBJECT } from "../runs/toy-host.ts";
import { toyKind } from "../runs/toy-kind.ts";
import { unpack } from "./unpack.ts";

function open(folder: string) {
  const service = new Service(openHome(folder));
  onTestFinished(() => service.close());
  return service;
}

it("zips a home that is in use into one that opens, without secrets, downloads or other backups", async () => {
  const home = scratchFolder();
  mkdirSync(join(home, "decks"));
  const service = open(home);
  service.decks.create("Élves", 'name = "Élves"\n');
  await service.settings.change({ theme: "dark" });
  const { run } = Lease.onNewRun(service.database, toyKind, "{}", SUBJECT);
  for (const name of ["remote-token", "queue-password", "cards.sqlite"]) writeFileSync(join(home, name), "left out");
  symlinkSync(home, join(home, "loop"));
  mkdirSync(join(home, "backups"));
  writeFileSync(join(home, "backups/older.zip"), "left out");

  const folder = unpack((await backUp(service)).file);
  expect(readdirSync(folder).sort()).toEqual(["decks", "foretell.sqlite", "settings.toml"]);
  const restored = open(folder);
  expect(restored.runs.store.get(run)).toMatchObject(SUBJECT);
  expect(restored.settings.get().theme).toBe("dark");
  expect(git(restored.home.decksFolder, "log", "-1", "--format=%s")).toBe("Add Élves");
  expect(git(restored.home.decksFolder, "status", "--porcelain")).toBe("");
});
