import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { foretellWith } from "./foretell.ts";
import { criteria, DECK, FILES, landOdds } from "./odds-files.ts";

it("prints JSON on stdout and the report on stderr, and exits 0 when all holds", async () => {
  const { code, stdout, stderr } = await foretellWith(FILES).run("test", "deck.txt", "easy.toml");
  expect(JSON.parse(stdout).criteria).toMatchObject([{ method: "exact", probability: expect.closeTo(landOdds(7), 5) }]);
  expect([code, stderr]).toEqual([0, expect.stringContaining("A land")]);
});

it("exits 1 when a criterion fails, here on the draw", async () => {
  const { code, stdout } = await foretellWith(FILES).run("test", "deck.txt", "hard.toml", "--draw");
  expect(JSON.parse(stdout).criteria).toMatchObject([{ pass: false, probability: expect.closeTo(landOdds(8), 5) }]);
  expect(code).toBe(1);
});

it("samples with the trials and seed that it is given", async () => {
  const args = ["--simulate", "--trials", "5000", "--seed", "9"];
  const report = await foretellWith(FILES).json("test", "deck.txt", "easy.toml", ...args);
  expect(report).toMatchObject({ method: "sampled", trials: 5000, seed: 9 });
});

it("hashes the files as they are stored, not as they are decoded", async () => {
  const deck = Buffer.from(`\ufeff${DECK}`, "utf16le");
  const { provenance } = await foretellWith({ ...FILES, "deck.txt": deck }).json("test", "deck.txt", "easy.toml");
  const [deck_sha256, criteria_sha256] = [deck, FILES["easy.toml"]].map((bytes) =>
    createHash("sha256").update(bytes).digest("hex"),
  );
  expect(provenance).toMatchObject({ deck_sha256, criteria_sha256 });
});

it.each([
  [["missing.txt", "easy.toml"], "missing.txt: There is no such file."],
  [["easy.toml", "deck.txt"], "easy.toml: This is a criteria file, not a deck."],
  [["escape.txt", "easy.toml"], 'No known card is called "Op t"'],
  [["typo.txt", "easy.toml"], "typo.txt:2:"],
  [["deck.txt", "tag.toml"], 'tag.toml:4: "A land": The card index has no tag otag:rampp.'],
  [["deck.txt", "easy.toml", "--exact", "--simulate"], "cannot be used with"],
  [["deck.txt", "easy.toml", "--trials", "1e6"], "Give a whole number"],
  [["deck.txt", "easy.toml", "--index", "none.sqlite"], "none.sqlite: There is no card index here."],
  [["deck.txt"], "missing required argument 'criteria'"],
])("refuses %j with exit 2 and an empty stdout", async (args, message) => {
  const foretell = foretellWith({
    ...FILES,
    "typo.txt": "20 Island\n40 Optt\n",
    "escape.txt": 'cards = [{ name = "Op\\u001bt" }]',
    "tag.toml": criteria(0.5, "otag:rampp"),
  });
  expect(await foretell.run("test", ...args)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

it("stores every run when several commands create the home at once", async () => {
  const foretell = foretellWith(FILES);
  const results = await Promise.all([1, 2, 3, 4].map(() => foretell.run("test", "deck.txt", "easy.toml")));
  expect(results.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  expect((await foretell.json("runs", "list")).runs).toHaveLength(4);
});
