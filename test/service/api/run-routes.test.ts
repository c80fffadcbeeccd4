import { createRouterClient } from "@orpc/server";
import { expect, it, onTestFinished } from "vitest";
import { router } from "../../../src/service/api/router.ts";
import { openHome } from "../../../src/service/home.ts";
import { Service } from "../../../src/service/service.ts";
import { criteria, DECK, landOdds } from "../../cli/odds-files.ts";
import { scratchFolder } from "../../scratch.ts";

const file = "lands.criteria.toml";

function deckAsking(questions: string) {
  const service = new Service(openHome(scratchFolder()));
  onTestFinished(() => service.close());
  const deckId = service.decks.create("Bolts", DECK, { [file]: questions });
  return { service, deckId, runs: createRouterClient(router, { context: { service } }).runs };
}

it("starts a stored deck's run, which is then its latest in that seat and can be inspected", async () => {
  const { service, deckId, runs } = deckAsking(criteria(0.5));
  const { id } = await runs.startOdds({ deckId, file, seat: "draw" });
  await service.runs.ended(id);

  expect(await runs.latest({ deckId, file, seat: "play" })).toBeNull();
  expect(await runs.latest({ deckId, file, seat: "draw" })).toMatchObject({
    run: { id, status: "done", deckName: deckId },
    spec: { source: { file, text: criteria(0.5) } },
    report: { criteria: [{ probability: expect.closeTo(landOdds(8), 5) }] },
  });
  expect(await runs.inspect({ id, request: { what: "charts" } })).toMatchObject({ criteria: [{ askedTurn: 1 }] });
});

it("runs again from the snapshot, whatever has become of the deck", async () => {
  const { service, deckId, runs } = deckAsking(criteria(0.5));
  const first = await runs.startOdds({ deckId, file, seat: "play" });
  service.decks.delete(deckId);
  const second = await runs.rerun(first);
  await Promise.all([service.runs.ended(first.id), service.runs.ended(second.id)]);
  expect((await runs.get(second)).report).toMatchObject({
    criteria: [{ probability: expect.closeTo(landOdds(7), 5) }],
  });
  expect(await runs.list({ deckId })).toMatchObject([second, first]);
});

it("refuses a bad query on its line, and stores no run", async () => {
  const { deckId, runs } = deckAsking(criteria(0.5, "otag:rampp"));
  await expect(runs.startOdds({ deckId, file, seat: "play" })).rejects.toMatchObject({
    code: "REFUSED",
    data: { problems: [{ file, line: 4 }] },
  });
  expect(await runs.list()).toEqual([]);
});
