import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { inHome, openEverything } from "../../safety/open-everything.ts";
import { unpack } from "../safety/unpack.ts";
import { inventoryOf } from "./inventory.ts";

const RELEASES = readdirSync(import.meta.dirname).flatMap((name) => /^(.+)\.zip$/.exec(name)?.[1] ?? []);

it.each(RELEASES)("opens all of a home that release %s wrote", async (release) => {
  const home = unpack(join(import.meta.dirname, `${release}.zip`));
  await openEverything(home);
  await inHome(home, async (api) => {
    const expected = JSON.parse(readFileSync(join(import.meta.dirname, `${release}.json`), "utf8"));
    expect(await inventoryOf(api)).toMatchObject(expected);

    for (const run of await api.runs.list()) {
      // Today's engine must be able to plan the old spec.
      await api.runs.rerun(run);
      if (run.status === "done") continue;
      if (run.outdated) await expect(api.runs.resume(run)).rejects.toThrow("Another version of the engine");
      else await api.runs.resume(run);
      expect((await api.runs.get(run)).run.unitsDone).toBe(run.unitsDone);
    }
    await api.decks.restore({ id: "ritual-storm" });
    expect(await api.history.versions({ deckId: "ritual-storm" })).not.toEqual([]);
  });
});
