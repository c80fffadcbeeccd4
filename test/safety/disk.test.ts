import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { until } from "../until.ts";
import { digitsOf } from "./digits.ts";
import { inHome, openEverything } from "./open-everything.ts";
import { BATCH_COMMAND, RUN_COMMANDS, RUN_FILES } from "./run-commands.ts";
import { Site } from "./site.ts";

/** Room to begin a run, and not for the log of all its units. */
const A_LITTLE_ROOM = { fileBlocks: 600 };
const MANY_UNITS = ["search", "burn.txt", "burn.toml", "--games", "60"];

const plainly = (text: string) => ({
  code: 2,
  stderr: expect.toSatisfy((said: string) => said.includes(text) && !/\n\s+at /.test(said)),
});

function bytesIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile()).map((path) => [path, readFileSync(path, "base64")]);
}

it("says that the disk is full, and finishes runs and batches once there is room", () =>
  Site.use(async (site) => {
    site.write(RUN_FILES);
    const [run, batch] = [await site.json(...MANY_UNITS), await site.json(...BATCH_COMMAND)];
    const newest = () =>
      inHome(site.home, async (_, { runs, batches }) => [runs.store.list()[0], batches.store.list()[0]]);

    site.limits = A_LITTLE_ROOM;
    expect(await site.run(...MANY_UNITS)).toMatchObject(plainly("the disk is full"));
    const [cutShort] = await newest();
    expect(await site.run(...BATCH_COMMAND)).toMatchObject(plainly("the disk is full"));
    const [, cutBatch] = await newest();
    expect([cutShort.status, cutBatch.status]).not.toContain("done");

    site.limits = {};
    expect(digitsOf(await site.json("runs", "resume", cutShort.id))).toEqual(digitsOf(run));
    expect(digitsOf(await site.json("batch", "resume", cutBatch.id))).toEqual(digitsOf(batch));

    site.limits = A_LITTLE_ROOM;
    const { log } = await site.app(async (api) => {
      const again = await api.runs.rerun(cutShort);
      // The reason is stored with the run if that much still fits, and is otherwise a notice.
      const told = async () => (await api.runs.notices())[0] ?? (await api.runs.get(again)).run.problems[0];
      expect((await until(told)).cause).toContain("the disk is full");
      expect((await api.runs.get(cutShort)).report).toEqual(expect.any(Object));
    });
    expect(log).not.toMatch(/\n\s+at /);
    await openEverything(site.home);
  }));

it("keeps the old file whole when a save or a sync does not fit", () =>
  Site.use(async (site) => {
    site.write(RUN_FILES);
    await site.json("sync");
    const index = readFileSync(join(site.home, "cards.sqlite"));
    site.limits = { fileBlocks: 16 };
    expect(await site.run("sync", "--from", "set.jsonl")).toMatchObject(plainly("the disk has room"));
    expect(readFileSync(join(site.home, "cards.sqlite")).equals(index)).toBe(true);

    site.limits = A_LITTLE_ROOM;
    await site.app(async (api) => {
      const file = { deckId: "red-burn", file: "plan.criteria.toml" };
      const before = await api.questions.read(file);
      await expect(api.questions.save({ ...file, text: "# long\n".repeat(50_000) })).rejects.toThrow("Free some space");
      expect(await api.questions.read(file)).toBe(before);
    });
    await openEverything(site.home);
  }));

it("reads cards from a read-only home, refuses to store, and changes nothing", () =>
  Site.use(async (site) => {
    site.write({ ...RUN_FILES, "cards.csv": "Name,Quantity\nElf 1000,2\n" });
    await site.json(...RUN_COMMANDS.odds);
    await site.json("sync");
    await openEverything(site.home);
    const before = bytesIn(site.home);
    execFileSync("chmod", ["-R", "a-w", site.folder]);
    site.defer(() => execFileSync("chmod", ["-R", "u+w", site.folder]));
    site.limits = { permissions: true };

    expect((await site.json("cards", "t:elf")).cards).toHaveLength(30);
    for (const command of [RUN_COMMANDS.odds, ["collection", "import", "cards.csv"], ["serve"]]) {
      expect(await site.run(...command)).toMatchObject(plainly("set FORETELL_HOME"));
    }
    expect(await site.run("sync", "--force")).toMatchObject(plainly("can be written to"));
    expect(bytesIn(site.home)).toEqual(before);
  }));
