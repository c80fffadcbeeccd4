import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { foretellWith } from "./foretell.ts";

const DECKS = { "a.txt": "Deck\n4 Island\n1 Sol Ring\n\nSideboard\n2 Forest\n", "b.txt": "3 Island\n" };

function withOverrides(text: string) {
  const foretell = foretellWith(DECKS);
  mkdirSync(foretell.home);
  writeFileSync(join(foretell.home, "overrides.toml"), text);
  return foretell;
}

it("covers main decks, and says what rests on the user's overrides", async () => {
  const entries = '[[override]]\ncard = "Island"\ntext = "~ gurgles."\n[[override]]\ncard = "Islnd"\ntext = ""\n';
  const { code, stdout, stderr } = await withOverrides(entries).run("coverage", "a.txt", "b.txt");
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    totals: { all: { total: 8, exact: 1, unsupported: 7, overridden: 7 } },
    cards: [
      { name: "Island", qty: 7, land: true, status: "unsupported", source: "override", missing: ["~ gurgles."] },
      { name: "Sol Ring", qty: 1, land: false, status: "exact", source: "grammar", missing: [] },
    ],
  });
  expect(stderr).toMatch(/Unsupported lands: Island.*your claim: Island.* 7 {2}~ gurgles.*Islnd is not used/s);
});

it.each([[[]], [["a.txt"]]])("counts only what a query matches in %j", async (decks) => {
  const { cards } = await foretellWith(DECKS).json("coverage", ...decks, "--query", '!"Sol Ring"');
  expect(cards).toMatchObject([{ name: "Sol Ring", qty: 1 }]);
});

it("refuses a broken overrides file", async () => {
  const result = await withOverrides("[[override]]\ncard = Island\n").run("coverage", "a.txt");
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("overrides.toml:2:") });
});
