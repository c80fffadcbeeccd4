import { cpSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { Api } from "../../src/service/api/router.ts";
import { openDatabase } from "../../src/service/database.ts";
import { readFiles } from "../../src/service/history/working-files.ts";
import { openHome } from "../../src/service/home.ts";
import { MIGRATIONS } from "../../src/service/migrations.ts";
import { Lease } from "../../src/service/runs/lease.ts";
import { elves, jsonLines } from "../service/cards/bulk-data.ts";
import { startGitServer } from "../service/history/git-server.ts";
import { git } from "../service/history/home.ts";
import { SUBJECT } from "../service/runs/toy-host.ts";
import { toyKind } from "../service/runs/toy-kind.ts";
import { until } from "../until.ts";
import { digitsOf } from "./digits.ts";
import { inHome } from "./open-everything.ts";
import { BATCH_COMMAND, finished, furnish, KINDS, RUN_COMMANDS, RUN_FILES, runOne } from "./run-commands.ts";
import type { Site } from "./site.ts";

export interface Scenario {
  /** Once, on the site that every trial copies. */
  prepare?(site: Site): Promise<unknown>;
  /** One process's work, which may be killed. `done` is called each time that the user is told of a save. */
  act(site: Site, done: () => void): Promise<unknown>;
  /** Checks what is left and finishes the work as a user would. The result must not depend on the kill. */
  finish(site: Site, done: number): Promise<unknown>;
}

const decksIn = ({ home }: Pick<Site, "home">) =>
  Object.fromEntries([...readFiles(join(home, "decks"))].map(([path, bytes]) => [path, String(bytes)]));

/** Reading the samples' history would be most of what a trial costs. */
const withoutSamples = ({ home }: Pick<Site, "home">) => mkdirSync(join(home, "decks"), { recursive: true });

async function withOneDeck(site: Site) {
  withoutSamples(site);
  await inHome(site.home, (api) => api.decks.create({ name: "Old", text: RUN_FILES["burn.txt"] }));
}

async function prepareRun(site: Site, kind?: string) {
  withoutSamples(site);
  await furnish(site, kind);
}

function syncing(act: Scenario["act"]): Scenario {
  const count = ({ home }: Site) => inHome(home, async (_, { cards }) => cards.get().about.counts.cards);
  return {
    async prepare(site) {
      withoutSamples(site);
      site.write({ "old.jsonl": jsonLines(elves(20)), "new.jsonl": jsonLines(elves(30)) });
      await site.json("sync", "--from", "old.jsonl");
    },
    act,
    async finish(site) {
      expect([20, 30]).toContain(await count(site));
      await site.json("sync");
      return [await count(site), existsSync(join(site.home, "cards.sqlite.partial"))];
    },
  };
}

/** Each is one save, and leaves the decks different. */
const SAVES: ((api: Api) => Promise<unknown>)[] = [
  (api) => api.decks.create({ name: "Mine", text: "20 Island\n" }),
  (api) => api.decks.replaceList({ id: "mine", text: "20 Island\n4 Opt\n" }),
  (api) => api.questions.save({ deckId: "mine", file: "a.criteria.toml", text: RUN_FILES["easy.toml"] }),
  (api) => api.decks.delete({ id: "old" }),
  (api) => api.decks.rename({ id: "mine", name: "Ours" }),
  (api) => api.decks.restore({ id: "old" }),
];

function savingInApp(): Scenario {
  const states: object[] = [];
  return {
    async prepare(site) {
      const home = join(site.folder, "rehearsal");
      await withOneDeck(site);
      cpSync(site.home, home, { recursive: true });
      await inHome(home, async (api) => {
        for (const save of [() => api.decks.list(), ...SAVES]) {
          await save(api);
          states.push(decksIn({ home }));
        }
      });
    },
    act: (site, done) =>
      site.app(async (api) => {
        for (const save of SAVES) {
          await save(api).then(done);
          await api.history.versions({ deckId: "mine" });
        }
      }),
    async finish(site, done) {
      const reached = states.map((state) => JSON.stringify(state)).indexOf(JSON.stringify(decksIn(site)), done);
      expect([done, done + 1]).toContain(reached);
      await inHome(site.home, async (api) => {
        for (const save of SAVES.slice(reached)) await save(api);
      });
      return decksIn(site);
    },
  };
}

/** The first launch too: the samples are copied, and the repository is made. */
const savingByCommand: Scenario = {
  async prepare(site) {
    mkdirSync(join(site.folder, "lists"));
    site.write({ "lists/one.txt": RUN_FILES["deck.txt"], "lists/two.txt": RUN_FILES["burn.txt"] });
  },
  act: (site) => site.json("import", "lists"),
  finish: (site) => site.json("import", "lists").then(() => decksIn(site)),
};

async function remoteOf(site: Site) {
  const server = await startGitServer(site.folder);
  site.defer(server.close);
  const sync = async (api: Api) => {
    await api.history.connect({ url: server.url, token: "" });
    expect(await api.history.sync({})).toMatchObject({ status: "synced" });
  };
  return { sync, tree: () => git(server.bare, "rev-parse", "main^{tree}") };
}

const owning = (name: string) => ({
  holdings: [{ name, set: "", number: "", finish: "nonfoil", guessed: false, qty: 2 } as const],
});

const merging: Scenario = {
  async prepare(site) {
    const { sync } = await remoteOf(site);
    const other = { home: join(site.folder, "other") };
    withoutSamples(other);
    await withOneDeck(site);
    await inHome(site.home, (api) => api.decks.create({ name: "Both", text: "20 Island\n" }).then(() => sync(api)));
    await inHome(other.home, async (api) => {
      await sync(api);
      await api.decks.replaceList({ id: "both", text: "22 Island\n" });
      await api.decks.create({ name: "Theirs", text: "20 Mountain\n" });
      await api.decks.delete({ id: "old" });
      await api.collection.change(owning("Opt"));
      await sync(api);
    });
    await inHome(site.home, async (api) => {
      await api.decks.replaceList({ id: "both", text: "20 Island\n4 Opt\n" });
      await api.collection.change(owning("Island"));
    });
  },
  act: async (site) => site.app((await remoteOf(site)).sync),
  async finish(site) {
    const { sync, tree } = await remoteOf(site);
    await inHome(site.home, sync);
    expect(decksIn(site)["both/deck.deck.toml"]).toMatch(/(?=.*qty = 22)(?=.*Opt)/s);
    return [decksIn(site), tree(), readdirSync(join(site.home, "deleted-decks/old"))];
  },
};

function migrating(act: Scenario["act"]): Scenario {
  const rowsIn = (file: string, version: number) => {
    const database = openDatabase(file, MIGRATIONS.slice(0, version));
    const runs = database.prepare("SELECT * FROM runs JOIN run_documents ON run = id ORDER BY seq").all();
    database.close();
    return runs;
  };
  return {
    async prepare(site) {
      withoutSamples(site);
      const database = openDatabase(openHome(site.home).databaseFile, MIGRATIONS.slice(0, 1));
      const spec = JSON.stringify({ padding: "x".repeat(9000) });
      for (let run = 0; run < 40; run++) Lease.onNewRun(database, toyKind, spec, SUBJECT).abandon();
      database.close();
    },
    act,
    async finish({ home }) {
      const runs = rowsIn(join(home, "foretell.sqlite"), MIGRATIONS.length);
      const backups = readdirSync(join(home, "backups")).filter((name) => !name.startsWith("."));
      expect(rowsIn(join(home, "backups", backups[0]), 1)).toEqual(runs);
      return runs;
    },
  };
}

const runsIn = ({ home }: Site) => inHome(home, (api) => api.runs.list());

/** The report of the newest run, which is resumed if there are more than `before` and otherwise begun. */
async function finishRun(site: Site, before: number, command?: string[]) {
  const runs = await runsIn(site);
  const begin = () => command ?? ["runs", "rerun", runs[0].id];
  return digitsOf(await site.json(...(runs.length > before ? ["runs", "resume", runs[0].id] : begin())));
}

const runningByCommand = (kind: string): Scenario => ({
  prepare: (site) => prepareRun(site, kind),
  act: (site) => site.json(...RUN_COMMANDS[kind]),
  finish: (site) => finishRun(site, 0, RUN_COMMANDS[kind]),
});

const runningInApp = (kind: string): Scenario => ({
  prepare: (site) => prepareRun(site, kind).then(() => runOne(site, kind)),
  act: (site) => site.app(async (api) => finished(api, await api.runs.rerun((await api.runs.list())[0]))),
  finish: (site) => finishRun(site, 1),
});

const batching: Scenario = {
  prepare: (site) => prepareRun(site),
  act: (site) => site.json(...BATCH_COMMAND),
  async finish(site) {
    const [batch] = await inHome(site.home, async (_, { batches }) => batches.store.list());
    const report = await site.json(...(batch ? ["batch", "resume", batch.id] : BATCH_COMMAND));
    return [digitsOf(report), (await runsIn(site)).length];
  },
};

export const scenarios = (): Record<string, Scenario> => ({
  "a sync by command": syncing((site) => site.json("sync", "--from", "new.jsonl")),
  "a sync in the app": syncing((site) =>
    site.app(async (api) => {
      await api.cards.sync();
      await until(async () => (await api.cards.status()).sync.state === "done");
    }),
  ),
  "deck saves by command": savingByCommand,
  "deck saves in the app": savingInApp(),
  "a git merge in the app": merging,
  "a migration by command": migrating((site) => site.json("runs", "list")),
  "a migration in the app": migrating((site) => site.app((api) => api.runs.list())),
  "a batch by command": batching,
  ...Object.fromEntries([
    ...Object.keys(RUN_COMMANDS).map((kind) => [`a run of ${kind} by command`, runningByCommand(kind)]),
    ...KINDS.map((kind) => [`a run of ${kind} in the app`, runningInApp(kind)]),
  ]),
});
