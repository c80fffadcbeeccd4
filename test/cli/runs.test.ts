import { expect, it, onTestFinished, vi } from "vitest";
import { openDatabase } from "../../src/service/database.ts";
import { openHome } from "../../src/service/home.ts";
import { RunStore } from "../../src/service/runs/store.ts";
import { foretellWith } from "./foretell.ts";
import { FILES, landOdds } from "./odds-files.ts";

const sampled = (trials: number) => ["test", "deck.txt", "easy.toml", "--simulate", "--trials", String(trials)];

/** A command that has some of its units done. */
async function partWay(trials: number) {
  const foretell = foretellWith(FILES);
  const database = openDatabase(openHome(foretell.home).databaseFile);
  onTestFinished(() => void database.close());
  const store = new RunStore(database, []);
  const started = foretell.start(...sampled(trials));
  const { id } = await vi.waitUntil(() => store.list().find((run) => run.unitsDone > 1), {
    timeout: 30_000,
    interval: 2,
  });
  return { foretell, id, ...started };
}

it("lists, shows, exports, compares, runs again and deletes", async () => {
  const foretell = foretellWith(FILES);
  const onThePlay = await foretell.run("test", "deck.txt", "hard.toml");
  await foretell.run("test", "deck.txt", "hard.toml", "--draw");
  const [draw, play] = (await foretell.json("runs", "list")).runs;
  expect(play).toMatchObject({ kind: "odds", status: "done", deck: "deck", file: "hard.toml", on_the_draw: false });
  expect(play.verdict).toEqual({ asserted: 1, failed: 1, method: "exact" });

  expect(await foretell.run("runs", "show", play.id.slice(0, 8))).toEqual(onThePlay);
  expect(await foretell.run("runs", "rerun", play.id)).toEqual(onThePlay);
  expect((await foretell.run("runs", "export", play.id, "--to", "csv")).stdout).toContain("A land");
  expect((await foretell.run("runs", "export", play.id, "--to", "html")).stdout).toContain("<svg");
  const { criteria } = await foretell.json("runs", "compare", play.id, draw.id);
  expect(criteria[0].difference.value).toBeCloseTo(landOdds(8) - landOdds(7), 5);

  await foretell.run("runs", "delete", play.id);
  expect(await foretell.run("runs", "show", play.id)).toMatchObject({ code: 2, stdout: "" });
});

it("resumes a killed run to the digits of an unbroken one", async () => {
  const { foretell, id, child, ended } = await partWay(5_000_000);
  child.kill("SIGKILL");
  await ended;
  expect(await foretell.run("runs", "show", id)).toMatchObject({ code: 2, stdout: "" });
  expect(await foretell.json("runs", "resume", id)).toEqual(await foretell.json(...sampled(5_000_000)));
});

it("stops at Ctrl-C, and says how to resume", async () => {
  const { foretell, id, child, ended } = await partWay(1e9);
  child.kill("SIGINT");
  expect(await ended).toEqual({ code: 130, stdout: "", stderr: expect.stringContaining(`foretell runs resume ${id}`) });
  expect((await foretell.json("runs", "list")).runs).toMatchObject([{ status: "stopped", resumable: true }]);
});

it("stops a run from another command", async () => {
  const { foretell, id, ended } = await partWay(1e9);
  expect(await foretell.json("runs", "stop", id)).toMatchObject({ id, status: "stopped" });
  expect(await ended).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining("is stopped") });
});
