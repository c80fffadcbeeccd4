import { createRouterClient } from "@orpc/server";
import { expect, it, onTestFinished, vi } from "vitest";
import { oddsRun } from "../../../src/core/odds/odds-run.ts";
import { router } from "../../../src/service/api/router.ts";
import { openHome } from "../../../src/service/home.ts";
import { Service } from "../../../src/service/service.ts";
import { Trials } from "../../../src/service/what-if/trials.ts";
import { criteria, DECK } from "../../cli/odds-files.ts";
import { hand, run, specOf } from "../../core/odds/table.ts";
import { scratchFolder } from "../../scratch.ts";

const file = "lands.criteria.toml";

function open() {
  const service = new Service(openHome(scratchFolder()));
  onTestFinished(() => service.close());
  return { service, api: createRouterClient(router, { context: { service } }) };
}

async function follow(series) {
  const [begun, ...rest] = await Array.fromAsync(await series);
  return { ...begun, trials: rest.map(({ trial }) => trial), values: rest.map(({ trial }) => trial.answers[0]?.value) };
}

/** The chance of a land in seven cards of sixty. */
const withLands = (lands) =>
  expect.closeTo(
    1 - Array.from({ length: 7 }, (_, card) => (60 - lands - card) / (60 - card)).reduce((a, b) => a * b),
    9,
  );

const swap = (name, out, by = 1) => [
  { name, by },
  { name: out, by: -by },
];

it("shows before saving just what a run gives afterwards, with a new shockland read as the starter suite would", async () => {
  const { service, api } = open();
  const { id: deckId } = await api.decks.create({
    name: "Izzet",
    text: "10 Island\n10 Mountain\n20 Opt\n20 Lightning Bolt\n",
  });
  const asked = { deckId, file: "starter.criteria.toml", seat: "draw" };
  const changes = swap("Steam Vents", "Island", 4);
  const { before, after } = await api.whatIf.compare({ ...asked, changes });
  expect(service.runs.store.list()).toEqual([]);
  expect(after.answers).not.toEqual(before.answers);

  await api.whatIf.save({ deckId, changes });
  const started = await api.runs.startOdds(asked);
  await service.runs.ended(started.id);
  const { report } = await api.runs.get(started);
  expect(after.answers.slice(0, -1).map(({ name, value, method }) => [name, value, method])).toEqual(
    report.criteria.map(({ name, probability }) => [name, expect.closeTo(probability, 9), "exact"]),
  );
  expect((await api.whatIf.compare(asked)).before.answers).toEqual(after.answers);

  // With 16 lands, saving would also change the suite's mulligan rule.
  const light = await api.whatIf.compare({ ...asked, changes: swap("Opt", "Mountain", 4) });
  const warns = ({ notes }) => notes.some(({ code }) => code === "other-mulligan");
  expect([light.before, light.after].map(warns)).toEqual([false, true]);
});

it("sweeps the lands, plots the versions, and keeps a bad list's problems to itself", async () => {
  const { service, api } = open();
  const deckId = service.decks.create("Bolts", DECK, { [file]: criteria(0.5) });
  const asked = { deckId, file, seat: "play" };
  const swept = await follow(api.whatIf.sweep({ ...asked, changes: swap("Island", "Opt", 2), reach: 2 }));
  expect(swept.items.map(({ lands }) => lands)).toEqual([20, 21, 22, 23, 24]);
  expect(swept.values).toEqual([20, 21, 22, 23, 24].map(withLands));

  const misspelt = [{ name: "Islnad", by: 1 }];
  expect((await api.whatIf.compare({ ...asked, changes: misspelt })).after.problems).toHaveLength(1);
  await expect(api.whatIf.save({ deckId, changes: misspelt })).rejects.toThrow('Did you mean "Island"?');
  expect(service.decks.readList(deckId).text).toBe(DECK);

  service.decks.writeList(deckId, "60 Islnad\n");
  service.decks.writeList(deckId, "25 Island\n35 Opt\n");
  service.decks.writeQuestions(deckId, file, criteria(0.6));
  const plotted = await follow(api.whatIf.versions(asked));
  expect(plotted.values).toEqual([withLands(20), undefined, withLands(25)]);
  expect(plotted.trials[1].problems[0].cause).toContain("Islnad");
});

it("tunes with only the cards that are legal, and owned if that is asked", async () => {
  const { service, api } = open();
  const deckId = service.decks.create("Bolts", DECK, { [file]: criteria(0.5) });
  const asked = { deckId, file, seat: "play", cards: ["mountain", "Opt", "Steam Vents"] };
  const any = await follow(api.whatIf.tune({ ...asked, cut: "spells" }));
  expect(any.items).toEqual(["Mountain", "Steam Vents"].map((name) => ({ in: name, out: ["Opt", "Lightning Bolt"] })));
  expect(any.values).toEqual([withLands(21), withLands(21)]);
  expect(any.notes[0].items).toEqual(["Opt: too many copies"]);

  const { breaches } = await api.whatIf.compare({ ...asked, changes: swap("Opt", "Island") });
  expect(breaches).toEqual([{ text: "Too many copies:", cards: ["Opt"] }]);

  const owned = async () => (await follow(api.whatIf.tune({ ...asked, cut: "lands", ownedOnly: true }))).items;
  expect(await owned()).toEqual([{ in: "Mountain", out: ["Island"] }]);
  vi.spyOn(service.collection, "owned").mockReturnValue(new Map([["Steam Vents", 1]]));
  expect(await owned()).toHaveLength(2);
});

it("works out only the classes that a change touches, and samples as a run would", async () => {
  const done = [];
  const trials = new Trials(async ({ spec, documents, missing, commit }) => {
    done.push(missing.toSorted());
    for (const unit of missing)
      commit(unit, JSON.stringify(oddsRun.runUnit(spec, JSON.parse(documents[1].json), unit)));
  });
  const criterion = ["t:land", "name:Lantern"].map((name) => ({ name, require: [hand(name, 1)] }));
  const specs = [
    specOf("20 Island, 4 Lantern, 36 Lightning Bolt", { criterion }),
    specOf("20 Island, 5 Lantern, 35 Lightning Bolt", { criterion }),
    specOf("20 Island, 5 Lantern, 35 Lightning Bolt", { criterion }, { method: "simulate" }),
  ];
  for (const spec of specs) expect((await trials.answer(spec)).criteria).toEqual(run(spec).report.criteria);
  expect(done).toEqual([[0, 1], [1], [0]]);
});
