import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createRouterClient } from "@orpc/server";
import { expect, it, onTestFinished, vi } from "vitest";
import { DEFAULT_SETTINGS } from "../../../src/core/odds/spec.ts";
import { router } from "../../../src/service/api/router.ts";
import { gatherCells } from "../../../src/service/batches/gather.ts";
import { openDatabase } from "../../../src/service/database.ts";
import { openHome } from "../../../src/service/home.ts";
import { MIGRATIONS } from "../../../src/service/migrations.ts";
import { Service } from "../../../src/service/service.ts";
import { criteria, DECK, landOdds } from "../../cli/odds-files.ts";
import { scratchFolder } from "../../scratch.ts";

const file = "lands.criteria.toml";
const PLANNED = `cards = [
  { name = "Island", qty = 20 },
  { name = "Lightning Bolt", qty = 40 },
  { name = "Opt", qty = 20, in = ["Side"] },
]
[categories]
Side = { type = "sideboard" }
[plans.landless]
in = { Opt = 20 }
out = { Island = 20 }
[plans.stale]
in = { Ponder = 1 }
`;

const PROPERTY = `[[property]]
name = "A land drop"
by = { turn = 1 }
require = [{ query = "t:land", zone = "battlefield", min = 1 }]
`;

function open(folder = scratchFolder()) {
  const service = new Service(openHome(folder));
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= service.close());
  onTestFinished(close);
  const api = createRouterClient(router, { context: { service } }).batches;
  const finished = async ({ id }) => {
    await service.batches.ended(id);
    return api.get({ id });
  };
  return { service, api, finished, folder, close };
}

const shares = ({ cells }) => cells.map(({ figures }) => figures[0]?.share);
const odds = (seen) => expect.closeTo(landOdds(seen), 9);

it("runs decks and plans by files and seats, and a bad list or plan fails only its own cells", async () => {
  const { service, api, finished } = open();
  const decks = [
    service.decks.create("Planned", PLANNED, { [file]: criteria(0.5) }),
    service.decks.create("Misspelt", "20 Island\n40 Lightning Blot\n"),
    "deleted",
  ].map((deckId) => ({ deckId }));
  const questions = [{ deckId: "planned", file }];
  const view = await finished(await api.start({ decks, questions, seats: ["play", "draw"] }));

  expect(view.batch).toMatchObject({ status: "done", cells: 10, settled: 10, failed: 6, missed: 2 });
  expect(shares(view).slice(0, 4)).toEqual([odds(7), odds(8), 0, 0]);
  expect(view.cells[2]).toMatchObject({ plan: "landless", figures: [{ outcome: "fail" }] });
  expect(view.cells[2].figures[0].warnings).toEqual([expect.stringContaining("matches no card")]);
  expect([4, 6, 8].map((cell) => view.cells[cell].problems[0])).toMatchObject([
    { cause: expect.stringContaining("brings in 1 Ponder") },
    { line: 2, remedy: expect.stringContaining("Lightning Bolt") },
    { cause: 'There is no deck "deleted".' },
  ]);
  // Neither a borrowed file's run nor a plan's may pass for the deck's own verdict.
  expect(service.runs.store.list({ deckId: "planned", file })).toEqual([]);
  expect(service.runs.store.list()).toHaveLength(4);
});

it("runs again only what changed, and deletes only the runs that no other batch shows", async () => {
  const { service, api, finished } = open();
  const decks = ["a", "b", "c"].map((name) => ({
    deckId: service.decks.create(name, DECK, { [file]: criteria(0.5) }),
  }));
  const first = await finished(await api.start({ decks, questions: ["own"], seats: ["play"] }));
  service.decks.writeList("a", `${DECK}\nSideboard\n2 Opt\n`);
  service.decks.writeList("b", "60 Island\n");
  service.decks.writeQuestions("c", file, criteria(0.99));
  const second = await finished(await api.rerunChanged(first.batch));

  expect(second.cells.map(({ reused }) => reused)).toEqual([true, false, false]);
  expect(second.cells[0].run).toBe(first.cells[0].run);
  expect(shares(second)).toEqual([odds(7), 1, odds(7)]);
  expect(second.batch).toMatchObject({ missed: 1, previous: first.batch.id });

  await api.delete(first.batch);
  expect(await api.list()).toEqual([second.batch]);
  expect(service.runs.store.list()).toHaveLength(3);

  // A cell whose run is deleted is open again.
  service.runs.delete(second.cells[1].run);
  expect((await api.get(second.batch)).batch.status).toBe("stopped");
  await api.resume(second.batch);
  expect(shares(await finished(second.batch))).toEqual(shares(second));
});

it("is stopped by another host, outlives its own, and resumes from its snapshot", async () => {
  const owner = open();
  const decks = ["a", "b"].map((name) => ({
    deckId: owner.service.decks.create(name, DECK, { [file]: criteria(0.5) }),
  }));
  const endless = { method: "simulate", trials: 1_000_000_000 };
  const long = await owner.api.start({ decks, questions: ["own"], seats: ["play"], settings: endless });
  const other = open(owner.folder);
  await vi.waitFor(() => expect(other.service.runs.store.list()).toHaveLength(2), 30_000);
  await expect(other.api.resume(long)).rejects.toThrow("running in another process");
  await other.api.stop(long);
  expect(await owner.finished(long)).toMatchObject({
    batch: { status: "stopped" },
    cells: [{ status: "stopped" }, { status: "stopped" }],
  });

  const id = await owner.service.batches.start({
    decks,
    questions: ["own"],
    seats: ["draw"],
    settings: DEFAULT_SETTINGS,
  });
  await owner.close();
  expect((await other.api.get({ id })).batch.status).toBe("interrupted");
  other.service.decks.writeList("a", "60 Island\n");
  await other.api.resume({ id });
  expect(shares(await other.finished({ id }))).toEqual([odds(8), odds(8)]);
});

it("makes a Search run of a property file, and keeps it when nothing has changed", async () => {
  const { service, api, finished } = open();
  const deckId = service.decks.create("Islands", "60 Island\n", { "drop.properties.toml": PROPERTY });
  const first = await finished(await api.start({ decks: [{ deckId }], questions: ["own"], seats: ["play"], games: 3 }));
  expect(first.cells).toMatchObject([
    {
      kind: "search",
      figures: [{ share: 1, method: "sampled", interval: [expect.closeTo(0.44), expect.closeTo(1, 9)], floor: false }],
    },
  ]);
  expect((await finished(await api.rerunChanged(first.batch))).cells[0].reused).toBe(true);
});

it("takes no path from a page", async () => {
  const { api } = open();
  const start = api.start({ decks: [{ path: "deck.txt" }], seats: ["play"] });
  await expect(start).rejects.toMatchObject({ code: "BAD_REQUEST" });
});

it("finds the lists under a folder, once each, with the question files of a deck's own folder", async () => {
  const folder = scratchFolder();
  const names = ["b.txt", "README.md", ".git/a.txt", "elves/deck.deck.toml", `elves/${file}`, "empty/notes.md"];
  for (const name of names) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), DECK);
  }
  const gather = (paths, more = {}) =>
    gatherCells({ folder, decks: paths.map((path) => ({ path })), questions: ["own"], seats: ["play"], ...more });

  writeFileSync(join(folder, "c.csv"), "Count,Name,Edition\n60,Island,\n");
  expect((await gather([".", "b.txt"])).map(({ place }) => [place.deck, place.questions])).toEqual([
    ["b", "starter suite"],
    ["c", "starter suite"],
    ["elves", file],
  ]);
  await expect(gather(["empty"])).rejects.toThrow("empty: This folder has no deck lists.");
  const questions = Array.from({ length: 1001 }, (_, index) => ({ path: `${index}.toml` }));
  await expect(gather(["."], { questions })).rejects.toThrow("at most 2,000 cells");
});

it("takes a Forge or XMage list from a folder, and passes over a pipe", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "forge.dck"), "[Main]\n60 Island\n");
  execFileSync("mkfifo", [join(folder, "pipe.txt")]);
  const cells = await gatherCells({ folder, decks: [{ path: "." }], questions: [], seats: ["play"] });
  expect(cells.map(({ place }) => place.origin)).toEqual(["forge.dck"]);
});

it("keeps a named file apart from a deck's own file of the same name", async () => {
  const { service, finished } = open();
  const folder = scratchFolder();
  writeFileSync(join(folder, file), criteria(1));
  const decks = [{ deckId: service.decks.create("a", DECK, { [file]: criteria(0.5) }) }];
  const request = { folder, decks, questions: ["own", { path: file }], seats: ["play"], settings: DEFAULT_SETTINGS };
  const { cells } = await finished({ id: await service.batches.start(request) });
  expect(cells.map(({ run, verdict }) => [service.runs.store.get(run).file, verdict.failed])).toEqual([
    [file, 0],
    [`./${file}`, 1],
  ]);
});

it("adds batches to a database from before them, and keeps its runs", async () => {
  const folder = scratchFolder();
  const old = openDatabase(openHome(folder).databaseFile, MIGRATIONS.slice(0, 1));
  old.exec(`INSERT INTO runs (id, kind, engine_version, deck_name, file, seat, status, created_at)
    VALUES ('abc', 'odds', 1, 'Elves', 'a.toml', 'play', 'stopped', 1)`);
  old.close();
  const { service, api, finished } = open(folder);
  const view = await finished(await api.start({ decks: [{ deckId: "izzet-cantrips" }], seats: ["play"] }));
  expect(view.cells).toMatchObject([{ status: "done", questions: "starter suite" }]);
  expect(service.runs.store.get("abc").deckName).toBe("Elves");
});
