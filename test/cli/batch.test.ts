import { expect, it } from "vitest";
import { foretellWith } from "./foretell.ts";
import { FILES, landOdds } from "./odds-files.ts";

it("prints every cell, exits by the worst, and runs none again when nothing has changed", async () => {
  const { run, json } = foretellWith(FILES);
  const first = await run("batch", "deck.txt", "gone.txt", "-q", "easy.toml", "hard.toml");
  const batch = JSON.parse(first.stdout);
  expect(first.code).toBe(2);
  expect(first.stderr).toMatch(
    /gone\.txt: There is no such file\.\n\n4 cells: 2 done, 1 with a missed target, 2 failed/,
  );
  expect(batch.cells).toMatchObject([
    { deck: "deck", questions: "easy.toml", answers: [{ probability: expect.closeTo(landOdds(7), 9), pass: true }] },
    { deck: "deck", questions: "hard.toml", answers: [{ method: "exact", pass: false }] },
    { deck: "gone", status: "failed", run: null },
    { deck: "gone", status: "failed", run: null },
  ]);
  const again = await json("batch", "rerun", batch.id.slice(0, 6));
  expect(again.cells.slice(0, 2)).toEqual(batch.cells.slice(0, 2).map((cell) => ({ ...cell, reused: true })));
});
