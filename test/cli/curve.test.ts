import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { foretellWith } from "./foretell.ts";

it("plays a deck beside a variant, with the user's sequences, and stores the run", async () => {
  const foretell = foretellWith({ "a.txt": "40 Island\n", "b.txt": "40 Forest\n" });
  mkdirSync(foretell.home);
  writeFileSync(
    join(foretell.home, "overrides.toml"),
    '[[sequences]]\ncard = "forest"\nmana = { repeat = [2] }\n[[sequences]]\ncard = "Forrest"\n',
  );
  const { code, stdout, stderr } = await foretell.run(
    "curve",
    "a.txt",
    "b.txt",
    "--games",
    "5",
    "--turns",
    "2",
    "--draw",
  );
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    games: 5,
    on_the_draw: true,
    turns: [1, 2].map((turn) => ({ turn, on_curve: 1, ahead: 0 })),
    variants: [{ turns: [{ mana: { mean: 2 } }, { mana: { mean: 4 } }] }],
  });
  expect(stderr).toMatch(/no card has the name:\s+- Forrest/);
  expect(stderr).toContain("Forest: mana 2 each turn");
  expect((await foretell.json("runs", "list")).runs).toMatchObject([{ kind: "curve", status: "done" }]);
});

it("counts the sources for a cost", async () => {
  expect(await foretellWith().json("sources", "1WW", "--deck-size", "99")).toMatchObject({ sources: 28, lands: 41 });
});
