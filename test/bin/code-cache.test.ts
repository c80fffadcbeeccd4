import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../scratch.ts";

const CODE_CACHE = join(import.meta.dirname, "../../bin/code-cache.js");

function program() {
  const folder = scratchFolder();
  const say = (word) => writeFileSync(join(folder, "word.js"), `exports.word = () => "${word}";`);
  writeFileSync(join(folder, "entry.js"), 'process.stdout.write(require("./word.js").word());');
  say("one");
  const load = "require(process.argv[1]).requireCached(process.argv[2], { writes: process.argv[3] === 'true' })";
  return {
    say,
    run: (writes = true) =>
      String(execFileSync(process.execPath, ["-e", load, CODE_CACHE, join(folder, "entry.js"), String(writes)])),
    caches: () => readdirSync(folder).flatMap((file) => (file.endsWith(".js") ? [] : join(folder, file))),
  };
}

test("the first run that may write caches each file, and V8 accepts that on the next", () => {
  const { run, caches } = program();
  expect([run(false), caches().length]).toEqual(["one", 0]);
  expect([run(), caches().length]).toEqual(["one", 2]);
  expect([run(), caches().length]).toEqual(["one", 2]);
});

test("a file changed to another of the same length is not run from the old cache", () => {
  const { run, say } = program();
  run();
  say("two");
  expect(run()).toBe("two");
});

test("a cache that was cut short is dropped", () => {
  const { run, caches } = program();
  run();
  for (const cache of caches()) writeFileSync(cache, readFileSync(cache).subarray(0, 100));
  expect([run(), caches().length]).toEqual(["one", 0]);
});
