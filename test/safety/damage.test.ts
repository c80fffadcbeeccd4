import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, it } from "vitest";
import { until } from "../until.ts";
import { openEverything } from "./open-everything.ts";
import { RUN_FILES } from "./run-commands.ts";
import { Site } from "./site.ts";

const TEST = ["test", "deck.txt", "easy.toml"];

/** Overwrites the start of a table's first page, or of the file. Returns the file as it then is. */
function damage(file: string, table?: string) {
  const database = new Sqlite(file);
  const page =
    database
      .prepare("SELECT rootpage FROM sqlite_schema WHERE name = ?")
      .pluck()
      .get(table ?? "") ?? 1;
  const start = (Number(page) - 1) * Number(database.pragma("page_size", { simple: true }));
  database.close();
  const bytes = readFileSync(file).fill(0xee, start, start + 200);
  writeFileSync(file, bytes);
  return bytes;
}

const withRun = (work: (site: Site, database: string) => Promise<void>) =>
  Site.use(async (site) => {
    site.write(RUN_FILES);
    await site.json(...TEST);
    await work(site, join(site.home, "foretell.sqlite"));
  });

const setAside = ({ home }: Site) =>
  readdirSync(join(home, "damaged")).map((folder) =>
    readFileSync(join(home, "damaged", folder, "foretell.sqlite"), "base64"),
  );

it("sets each damaged database aside once, whichever processes meet it, and says where", () =>
  withRun(async (site, database) => {
    const first = damage(database);
    const three = await Promise.all([1, 2, 3].map(() => site.run(...TEST)));
    expect(three.map(({ code }) => code)).toEqual([0, 0, 0]);
    expect(three.filter(({ stderr }) => stderr.includes(`moved it to ${join(site.home, "damaged")}`))).toHaveLength(1);
    expect((await site.json("runs", "list")).runs).toHaveLength(3);

    // Damage in a table shows only when that table is read.
    const second = damage(database, "runs");
    expect(await site.run("runs", "list")).toMatchObject({ code: 2, stderr: expect.stringContaining("is damaged") });
    const { result, log } = await site.app((api) => Promise.all([api.runs.notices(), api.runs.list()]));
    expect(result).toMatchObject([[{ cause: expect.stringContaining("moved it to") }], []]);
    expect(log).toContain("moved it to");
    expect(setAside(site).sort()).toEqual([first, second].map((bytes) => bytes.toString("base64")).sort());
    await openEverything(site.home);
  }));

it("has the app say that its database is damaged, and go on with decks", () =>
  withRun(async (site, database) => {
    damage(database, "runs");
    await site.app(async (api) => {
      await expect(api.runs.list()).rejects.toThrow("Start Foretell again");
      expect(await api.decks.list()).not.toEqual([]);
    });
    expect((await site.run("runs", "list")).stderr).toContain("moved it to");
  }));

it("refuses a newer version's database, in a command and in the app, and leaves it as it was", () =>
  withRun(async (site, database) => {
    new Sqlite(database).exec("PRAGMA user_version = 1000").close();
    const before = [readdirSync(site.home), readFileSync(database, "base64")];
    for (const command of [TEST, ["serve"]]) {
      expect(await site.run(...command)).toMatchObject({ code: 2, stderr: expect.stringContaining("A newer version") });
    }
    expect([readdirSync(site.home), readFileSync(database, "base64")]).toEqual(before);
  }));

it("rebuilds a damaged card index: by itself in the app, and by `sync` after a command says to", () =>
  Site.use(async (site) => {
    const index = join(site.home, "cards.sqlite");
    await site.json("sync");
    damage(index);
    expect(await site.run("cards", "t:elf")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Sync the cards"),
    });
    expect(await site.json("sync")).toMatchObject({ status: "synced" });

    damage(index, "cards");
    await site.app(async (api) => {
      await expect(api.cards.search({ query: "" })).rejects.toThrow("The card index is damaged");
      await until(async () => (await api.cards.status()).sync.state === "done");
      expect((await api.cards.search({ query: "" })).cards).toHaveLength(30);
    });
  }));
