import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../scratch.ts";
import { elves, jsonLines } from "../service/cards/bulk-data.ts";

function inHome() {
  const home = scratchFolder();
  const options = { env: { ...process.env, FORETELL_HOME: home }, encoding: "utf8" };
  const bulk = join(home, "bulk.jsonl");
  writeFileSync(bulk, jsonLines(elves(2)));
  return { home, bulk, run: (...args) => spawnSync(process.execPath, ["src/cli/index.ts", ...args], options) };
}

test("cards takes a query in several words, even one that starts with a minus", () => {
  const { stdout, stderr } = inHome().run("cards", "-t:creature", "t:artifact", "mv=1");
  expect(JSON.parse(stdout)).toEqual({ total: 1, cards: [{ name: "Sol Ring" }] });
  expect(stderr).toContain("only the starter cards");
});

test.each([["tpye:land"], ["--limt"]])("cards refuses %s", (word) => {
  expect(inHome().run("cards", "elf", word)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(word),
  });
});

test("sync and cards agree on --index, and leave the home's index alone", () => {
  const { home, bulk, run } = inHome();
  const index = join(home, "new/other.sqlite");
  expect(JSON.parse(run("sync", "--from", bulk, "--index", index).stdout).kept.cards).toBe(2);
  expect(JSON.parse(run("cards", "elf", "--index", index, "--limit", "1", "--details").stdout)).toMatchObject({
    total: 2,
    cards: [{ name: "Elf 1000", faces: [{ mana_cost: "{1}{G}" }] }],
  });
  expect(run("cards", "elf").stderr).toContain("only the starter cards");
});

test("sync does not overwrite a file that is no index", () => {
  const { bulk, run } = inHome();
  const before = readFileSync(bulk, "utf8");
  expect(run("sync", "--from", bulk, "--index", bulk).status).toBe(2);
  expect(readFileSync(bulk, "utf8")).toBe(before);
});
