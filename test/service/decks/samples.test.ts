import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseDeck } from "../../../src/core/decks/parse.ts";
import { resolveDeck } from "../../../src/core/decks/resolve.ts";
import { starterSuite } from "../../../src/core/odds/starter/starter-suite.ts";
import { CardIndex } from "../../../src/service/cards/card-index.ts";
import { SAMPLE_DECKS_FOLDER } from "../../../src/service/installation.ts";
import { reportOn } from "../odds-report.ts";

const read = (deck, file) => readFileSync(join(SAMPLE_DECKS_FOLDER, deck, file), "utf8");
const decks = readdirSync(SAMPLE_DECKS_FOLDER);
const files = decks.flatMap((deck) =>
  readdirSync(join(SAMPLE_DECKS_FOLDER, deck)).flatMap((file) =>
    file.endsWith(".criteria.toml") ? { deck, file } : [],
  ),
);
const cases = files.flatMap((one) => [false, true].map((onTheDraw) => ({ ...one, onTheDraw })));

test.each(cases)("$deck meets $file on the starter cards (on the draw: $onTheDraw)", ({ deck, file, onTheDraw }) => {
  const settings = { onTheDraw, method: "simulate", trials: 20_000 } as const;
  const report = reportOn(read(deck, "deck.deck.toml"), read(deck, file), settings);
  expect(report.asserted).toBeGreaterThanOrEqual(3);
  expect(report.criteria.filter(({ pass }) => !pass)).toEqual([]);
  expect(report.notes.filter(({ level, code }) => level === "warning" && code !== "sampled")).toEqual([]);
});

test.each(decks)("most of the plan for %s is answered exactly", (deck) => {
  const { criteria, expectations } = reportOn(read(deck, "deck.deck.toml"), read(deck, "plan.criteria.toml"), {
    trials: 1000,
  });
  const answers = [...criteria, ...expectations];
  expect(answers.filter(({ method }) => method === "exact").length).toBeGreaterThan(answers.length / 2);
});

test.each(decks)("the starter suite for %s is answered exactly, with no warning", (deck) => {
  const [list, catalogue] = [read(deck, "deck.deck.toml"), CardIndex.starter()];
  const report = reportOn(list, starterSuite(resolveDeck(parseDeck(list, deck), catalogue), catalogue.vocabulary));
  expect(report.method).toBe("exact");
  expect(report.notes.filter(({ level }) => level === "warning")).toEqual([]);
});
