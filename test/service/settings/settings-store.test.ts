import { readFileSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { expect, it } from "vitest";
import { SettingsStore } from "../../../src/service/settings/settings-store.ts";
import { scratchFolder } from "../../scratch.ts";

const DEFAULTS = { workers: availableParallelism(), notify: true, keep_awake: true };

it("has defaults, and shows one process's change to another", async () => {
  const folder = scratchFolder();
  const [app, command] = [new SettingsStore(folder), new SettingsStore(folder)];
  expect(command.get()).toEqual(DEFAULTS);
  await app.change({ workers: 7, queue: 'redis://:p"w@127.0.0.1' });
  await app.change({ theme: "dark", workers: undefined });
  expect(command.get()).toEqual({ ...DEFAULTS, workers: 7, theme: "dark", queue: 'redis://:p"w@127.0.0.1' });
  expect(await app.change({ workers: null, queue: null, notify: null })).toEqual({ ...DEFAULTS, theme: "dark" });
});

it("keeps comments, in a file that only its owner can read", async () => {
  const settings = new SettingsStore(scratchFolder());
  writeFileSync(settings.file, "\ufeffworkers = 3 # the fan is loud\r\n");
  await settings.change({ workers: 1 });
  expect(readFileSync(settings.file, "utf8")).toBe("workers = 1 # the fan is loud\r\n");
  if (process.platform !== "win32") expect(statSync(settings.file).mode & 0o777).toBe(0o600);
});

it("falls back on the defaults for a damaged file, says why, and never overwrites it", async () => {
  const settings = new SettingsStore(scratchFolder());
  const text = 'theme = "dark"\nwokers = 3\n';
  writeFileSync(settings.file, text);
  expect(settings.get()).toEqual(DEFAULTS);
  expect(settings.problems()).toMatchObject([{ file: settings.file, line: 2, remedy: "Did you mean workers?" }]);
  await expect(settings.change({ theme: "light" })).rejects.toThrow("settings.toml:2");
  expect(readFileSync(settings.file, "utf8")).toBe(text);
});

it("refuses a value out of range, and keeps the old one", async () => {
  const settings = new SettingsStore(scratchFolder());
  await settings.change({ workers: 3 });
  await expect(settings.change({ workers: 0 })).rejects.toThrow("a whole number from 1 to 256");
  expect(settings.get().workers).toBe(3);
});

it("does not quote a queue's address that is written wrongly, since a page shows the problem", () => {
  const settings = new SettingsStore(scratchFolder());
  for (const value of ['["redis://:sesame@127.0.0.1"]', "redis://:sesame@127.0.0.1"]) {
    writeFileSync(settings.file, `queue = ${value}\n`);
    expect(settings.problems()).toMatchObject([{ line: 1 }]);
    expect(JSON.stringify(settings.problems())).not.toContain("sesame");
  }
});
