import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRouterClient, type RouterClient } from "@orpc/server";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { questionRoutes } from "../../../src/service/api/question-routes.ts";
import { openHome } from "../../../src/service/home.ts";
import type { Draft } from "../../../src/service/questions/draft.ts";
import { Service } from "../../../src/service/service.ts";

const LIST = `cards = [
  { name = "Island", qty = 20 },
  { name = "Opt", qty = 38 },
  { name = "Sol Ring" },
  { name = "Mind Stone" },
]`;
const ask = (clause) => `[[criterion]]\nname = "q"\nrequire = [{ turn = 1, ${clause}, min = 1 }]\n`;
const TEXT = ask('query = "t:artifact"');

let service: Service;
let questions: RouterClient<typeof questionRoutes>;
let draft: Draft & { seat: "play" };

beforeEach(() => {
  service = new Service(openHome(mkdtempSync(join(tmpdir(), "foretell-questions-"))));
  questions = createRouterClient(questionRoutes, { context: { service } });
  const deckId = service.decks.create("Test", LIST, { "a.criteria.toml": TEXT });
  draft = { deckId, file: "a.criteria.toml", text: TEXT, seat: "play" };
});
afterEach(async () => {
  await service.close();
  rmSync(service.home.folder, { recursive: true });
});

describe("checking a text", () => {
  it("lists each query once, with its lines and its cards, and starts no run", async () => {
    const text = `${TEXT}[[expect]]\nname = "e"\nturn = 0\nquery = "t:artifact"`;
    const library = ["Sol Ring", "Mind Stone"].map((name) => ({ name, qty: 1 }));
    expect(await questions.check({ ...draft, text })).toEqual({
      problems: [],
      matches: [{ query: "t:artifact", lines: [3, 7], library, commanders: [] }],
    });
    expect(service.runs.store.list()).toEqual([]);
  });

  it.each([
    ["a slip", `${TEXT}atleast = 1`, 4],
    ["a tag that the index lacks", ask('query = "otag:rmap"'), 3],
    ["what only the engine can tell", ask('query = "opt", zone = "battlefield"'), 3],
  ])("places %s, and still matches the queries", async (_, text, line) => {
    const { problems, matches } = await questions.check({ ...draft, text });
    expect(problems).toMatchObject([{ file: "a.criteria.toml", line }]);
    expect(matches).toHaveLength(1);
  });

  it("matches nothing in a text that is not TOML", async () => {
    expect(await questions.check({ ...draft, text: "\n[[criterion" })).toMatchObject({
      problems: [{ line: 2 }],
      matches: null,
    });
  });
});

it("reuses a run until the text, the seat, the settings or the deck change", async () => {
  const { runId } = await questions.answer(draft);
  for (const change of [{ text: `${TEXT}# a` }, { seat: "draw" }, { settings: { seed: 1 } }]) {
    expect(await questions.answer({ ...draft, ...change })).toMatchObject({ reused: false });
  }
  expect(await questions.answer(draft)).toEqual({ runId, reused: true });
  service.decks.writeList(draft.deckId, LIST.replace("38", "37"));
  expect(await questions.answer(draft)).toMatchObject({ reused: false });
});

it("puts a card under the last standard effect that matches it", async () => {
  const { library } = await questions.choices(draft);
  const rocks = library.filter(({ effect }) => effect.adds).map(({ effect, cards }) => [effect.adds, cards]);
  expect(rocks).toEqual([
    [1, ["Mind Stone"]],
    [2, ["Sol Ring"]],
  ]);
});

it("saves a text that is invalid, and never lets one file replace another", async () => {
  await questions.save({ ...draft, text: "not [ toml" });
  await questions.create({ ...draft, file: "b.criteria.toml" });
  await expect(questions.rename({ ...draft, to: "B.criteria.toml" })).rejects.toThrow("already has");
  await expect(questions.rename({ ...draft, to: "../c.criteria.toml" })).rejects.toThrow("cannot be the name");
  await questions.rename({ ...draft, to: "c.criteria.toml" });
  expect(await questions.files(draft)).toEqual(["b.criteria.toml", "c.criteria.toml"]);
  expect(await questions.read({ ...draft, file: "c.criteria.toml" })).toBe("not [ toml");
});
