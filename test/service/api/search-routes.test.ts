import { createRouterClient } from "@orpc/server";
import { expect, it, onTestFinished } from "vitest";
import { router } from "../../../src/service/api/router.ts";
import { openHome } from "../../../src/service/home.ts";
import { Service } from "../../../src/service/service.ts";
import { criteria } from "../../cli/odds-files.ts";
import { burn, burning } from "../../cli/search-files.ts";
import { scratchFolder } from "../../scratch.ts";

function deckAsking(text: string, file = "goals.properties.toml") {
  const service = new Service(openHome(scratchFolder()));
  onTestFinished(() => service.close());
  const deckId = service.decks.create("Burn", burn(30), { [file]: text });
  const client = createRouterClient(router, { context: { service } });
  const draft = { deckId, file, text, seat: "play" } as const;
  const finish = async ({ id }) => (await service.runs.ended(id)).id;
  const search = (settings = {}) => client.search.start({ ...draft, settings: { games: 4, ...settings } }).then(finish);
  return { service, client, draft, finish, search };
}

it("keeps a search's games but not its trees, and asks the same of an earlier list", async () => {
  const { service, client, draft, finish, search } = deckAsking(burning());
  const id = await search();
  const games = await client.runs.inspect({ id, request: { what: "games" } });
  const { game, line } = games.find(({ verdict }) => verdict === "met");
  const board = await client.search.explore({ id, request: { what: "board", game, path: line } });
  expect(board.view.players[1].life).toBe(14);
  const kept = service.database.prepare("SELECT name FROM run_documents WHERE name LIKE 'inspect%'").pluck().all();
  expect(kept).toEqual(['inspect {"what":"games"}']);
  for (const request of [
    { game: 4, path: [] },
    { game, path: [99] },
  ]) {
    await expect(client.search.explore({ id, request: { what: "board", ...request } })).rejects.toMatchObject({
      code: "REFUSED",
    });
  }

  const weighed = await search({ opener: [...Array(4).fill("mountain"), ...Array(3).fill("Lightning Bolt")] });
  expect((await client.runs.get({ id: weighed })).report).toMatchObject({ opener: { keep: { rate: 1 } } });
  expect(await client.search.latest(draft)).toEqual({ id, listChanged: false });

  const [{ id: version }] = await client.history.versions(draft);
  service.decks.writeList(draft.deckId, burn(4));
  expect(await client.search.latest(draft)).toEqual({ id, listChanged: true });
  const earlier = await client.search.startAlike({ id, deckId: draft.deckId, version }).then(finish);
  const [first, second] = await Promise.all([id, earlier].map((id) => client.runs.get({ id })));
  expect(second.spec).toEqual(first.spec);
  expect(second.run.deckName).toContain(version.slice(0, 7));
});

it("sets a criteria file's declared line beside its search, and does not take one run for the other", async () => {
  const { client, draft, finish, search } = deckAsking(criteria(0.5), "lands.criteria.toml");
  const id = await search();
  expect(await client.runs.latest(draft)).toBeNull();
  const declared = await client.search.declared({ id }).then(finish);
  expect(await client.search.declared({ id })).toEqual({ id: declared });
  expect(await client.runs.latest(draft)).toMatchObject({
    run: { id: declared },
    report: { criteria: [{ name: "A land" }] },
  });
});

it("places an unknown name in [search] on its line, with the nearest real one", async () => {
  const { client, draft } = deckAsking(`[search]\nhand = [\n"Mountain",\n"Lightnig Bolt",\n"2 Opt"]\n${burning()}`);
  expect((await client.search.check(draft)).problems).toMatchObject([
    { file: draft.file, line: 4, remedy: 'Did you mean "Lightning Bolt"?' },
    { line: 5, remedy: 'Write "Opt" 2 times.' },
  ]);
});
