import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openHome } from "../../src/service/home.ts";
import { scratchFolder } from "../scratch.ts";

test("a home is created with its missing parents, and opens again", () => {
  const folder = join(scratchFolder(), "a", "b", "home");
  expect(openHome(folder)).toEqual(openHome(folder));
  expect(existsSync(folder)).toBe(true);
});

test("a home that cannot be created is refused", () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  const underProc = existsSync("/proc/self") ? ["/proc/foretell/home"] : [];
  for (const path of [file, join(file, "a", "home"), ...underProc]) {
    expect(() => openHome(path)).toThrow("cannot keep its data here");
  }
});
