import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { inHome } from "../../safety/open-everything.ts";
import { scratchFolder } from "../../scratch.ts";
import { startGitServer } from "../history/git-server.ts";

it("merges after a remote so slow that the card index was closed as idle", async () => {
  const server = await startGitServer(scratchFolder());
  onTestFinished(server.close);
  const syncWith = (text: string) => {
    const home = scratchFolder();
    mkdirSync(join(home, "decks"));
    return inHome(home, async (api, { cards }) => {
      server.hooks.before = () => cards.close();
      await api.decks.create({ name: "Mine", text });
      await api.history.connect({ url: server.url, token: "" });
      return api.history.sync({});
    });
  };
  await syncWith("20 Island\n");
  expect(await syncWith("22 Island\n")).toMatchObject({ status: "conflicts" });
});
