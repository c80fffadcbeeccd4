import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { git } from "../service/history/home.ts";
import { until } from "../until.ts";
import { digitsOf } from "./digits.ts";
import { inHome, openEverything } from "./open-everything.ts";
import { RUN_COMMANDS, RUN_FILES } from "./run-commands.ts";
import { Site } from "./site.ts";

const ROUNDS = [1, 2];

it("loses no run, deck or card to the app and two commands in one new home at once", () =>
  Site.use(async (site) => {
    site.write({ ...RUN_FILES, "cards.csv": "Name,Quantity\nOpt,1\n" });
    const island = { name: "Island", set: "", number: "", finish: "nonfoil", guessed: false, qty: 1 } as const;
    let commandsLeft = 2;
    const commands = async (name: string) => {
      const reports = [];
      for (const round of ROUNDS) {
        mkdirSync(join(site.folder, name + round));
        site.write({ [`${name}${round}/${name}-${round}.txt`]: `${round} Island\n4 Opt\n`.repeat(name.length) });
        await site.json("import", name + round);
        await site.json("collection", "import", "cards.csv");
        reports.push(digitsOf(await site.json(...RUN_COMMANDS.search)));
      }
      return reports;
    };
    const app = site.app(async (api) => {
      const { id } = await api.runs.startOdds({ deckId: "red-burn", file: "plan.criteria.toml", seat: "play" });
      let islands = 0;
      for (; commandsLeft > 0; islands++) await Promise.all([api.collection.change({ holdings: [island] }), sleep(40)]);
      await until(async () => (await api.runs.get({ id })).report);
      return islands;
    });
    const [{ result: islands }, ...reports] = await Promise.all([
      app,
      ...["a", "bb"].map((name) => commands(name).finally(() => commandsLeft--)),
    ]);

    expect(reports.flat()).toEqual(Array(4).fill(reports[0][0]));
    await openEverything(site.home);
    await inHome(site.home, async (api, { decks, collection }) => {
      expect((await api.runs.list()).map(({ status }) => status)).toEqual(Array(5).fill("done"));
      expect(decks.ids().filter((id) => /^(a|bb)-\d$/.test(id))).toHaveLength(4);
      expect(Object.fromEntries(collection.owned())).toEqual({ Island: islands, Opt: 4 });
    });
    expect(git(join(site.home, "decks"), "status", "--porcelain")).toBe("");
  }));
