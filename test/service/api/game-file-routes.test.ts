import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRouterClient } from "@orpc/server";
import { expect, it, onTestFinished } from "vitest";
import { draftOf } from "../../../src/core/workshop/editing/draft.ts";
import { rename } from "../../../src/core/workshop/editing/rename.ts";
import { router } from "../../../src/service/api/router.ts";
import { openHome } from "../../../src/service/home.ts";
import { Service } from "../../../src/service/service.ts";
import { scratchFolder } from "../../scratch.ts";

const BLANK = 'name = "../My Game"\nplayers = 2\n';

function open() {
  const service = new Service(openHome(scratchFolder()));
  onTestFinished(() => service.close());
  const { gameFiles } = createRouterClient(router, { context: { service } });
  return { service, games: gameFiles, folder: join(service.home.decksFolder, "_games") };
}

it("keeps each change to a copy of a shipped game as a revision", async () => {
  const { games, service } = open();
  expect((await games.shipped()).map(({ id }) => id)).toEqual([
    "drift-armada",
    "ember-vigil",
    "four-winds",
    "market-town",
  ]);
  const id = await games.copyShipped({ id: "market-town" });
  const original = await games.read({ id });
  const renamed = rename(draftOf(original), "tracker", 2, "Gold");
  const dearer = renamed.replace("cost = 8", "cost = 9");
  for (const text of [renamed, dearer, dearer.replace("players = 2", "players = 3")]) await games.save({ id, text });
  await games.create({ text: BLANK, file: "other.game.toml" });

  const revisions = await games.revisions({ id });
  expect(revisions.map(({ message }) => message)).toEqual([
    "Change the players",
    "Change the card County",
    "Rename the tracker Coins to Gold",
    "Add the game Market Town",
  ]);
  expect(await games.read({ id, revision: revisions[3].id })).toBe(original);
  await expect(games.read({ id, revision: "0".repeat(40) })).rejects.toThrow("not in that revision");
  expect(service.decks.ids()).not.toContain("_games");
});

it("saves and lists a game that is half finished or cannot be read", async () => {
  const { games, folder } = open();
  const id = await games.create({ text: BLANK, file: "a.game.toml" });
  expect(await games.list()).toMatchObject([{ id: "my-game", name: "../My Game", errors: 2 }]);
  await games.save({ id, text: `${BLANK}[[zone` });
  expect(await games.read({ id })).toBe(`${BLANK}[[zone`);
  expect(await games.list()).toMatchObject([{ id, problem: { file: "my-game.game.toml", line: 3 } }]);

  await expect(games.save({ id, text: "#".repeat(1_000_001) })).rejects.toThrow("my-game.game.toml");
  expect(readdirSync(folder)).toEqual(["my-game.game.toml"]);
  expect(await games.read({ id })).toBe(`${BLANK}[[zone`);
});

it("keeps what another program wrote, even when a save goes over it", async () => {
  const { games, folder } = open();
  const id = await games.create({ text: BLANK, file: "a.game.toml" });
  writeFileSync(join(folder, `${id}.game.toml`), `${BLANK}# mine\n`);
  await games.save({ id, text: BLANK.replace("2", "4") });
  const [, outside] = await games.revisions({ id });
  expect(await games.read({ id, revision: outside.id })).toContain("# mine");
});

it("duplicates, deletes and restores, and never gives a deleted game's id away", async () => {
  const { games, service } = open();
  const id = await games.create({ text: BLANK, file: "a.game.toml" });
  expect(await games.read({ id: await games.duplicate({ id }) })).toContain('"../My Game (copy)"');
  await games.delete({ id });
  expect(readFileSync(join(service.home.folder, "deleted-games", `${id}.game.toml`), "utf8")).toBe(BLANK);
  await expect(games.save({ id, text: BLANK })).rejects.toThrow("There is no game");
  expect(await games.create({ text: BLANK, file: "a.game.toml" })).toBe("my-game-2");
  await games.restore({ id });
  expect((await games.list()).map((game) => game.id)).toEqual(["my-game", "my-game-2", "my-game-copy"]);
});

it("refuses a file of the wrong shape by its line, and an id that leaves the folder", async () => {
  const { games } = open();
  await expect(games.create({ text: 'name = "A"\nplayers = "two"', file: "a.toml" })).rejects.toThrow("a.toml:2");
  await expect(games.read({ id: "../x" })).rejects.toThrow("cannot be the name");
  await expect(games.restore({ id: "../x" })).rejects.toThrow("cannot be the name");
  await expect(games.copyShipped({ id: "../games/four-winds" })).rejects.toThrow("No game");
  expect(await games.list()).toEqual([]);
});
