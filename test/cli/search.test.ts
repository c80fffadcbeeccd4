import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { foretellWith } from "./foretell.ts";
import { burn, burning } from "./search-files.ts";

it("searches, exits by its thresholds, and shows, exports and compares the stored runs", async () => {
  const questions = burning(0.5).replace("6 damage", "=<b>6 damage");
  const { run, json } = foretellWith({ "many.txt": burn(30), "few.txt": burn(4), "goals.toml": questions });
  const many = await run("search", "many.txt", "goals.toml", "--games", "30", "--seed", "3");
  const few = await run("search", "few.txt", "goals.toml", "--games", "30", "--seed", "3", "--order", "depth");
  expect([many.code, few.code]).toEqual([0, 1]);
  expect(many.stderr).toMatch(/Hindsight .*95% interval[\s\S]*PASS: 1 of 1/);
  const [before, after] = [many, few].map(({ stdout }) => JSON.parse(stdout));
  expect(after).toMatchObject({ games: 30, seed: 3, order: "depth", fair_rate: null, timed_out: 0, bugs: 0 });

  const [second, first] = (await json("runs", "list")).runs.map(({ id }) => id);
  const [shown, compared, csv, html] = await Promise.all([
    run("runs", "show", second),
    json("runs", "compare", first, second),
    run("runs", "export", first, "--to", "csv"),
    run("runs", "export", first, "--to", "html"),
  ]);
  expect(shown).toEqual(few);
  expect(compared).toMatchObject({ pairs: 30, same_seed: true, hindsight: { difference: { direction: "down" } } });
  expect(compared.properties[0].difference.value).toBeCloseTo(after.rate - before.rate, 10);
  expect(compared.cards).toContainEqual({ name: "Lightning Bolt", before: 30, after: 4 });
  expect(parse(csv.stdout, { bom: true, columns: true })).toContainEqual(
    expect.objectContaining({ kind: "property", question: "'=<b>6 damage by turn 2", rate: `${before.rate}` }),
  );
  expect(html.stdout).toContain("=&#x3C;b>6 damage");
});
