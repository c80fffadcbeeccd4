import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SAMPLE_DECKS_FOLDER } from "../../../src/service/installation.ts";
import { reportOn } from "../odds-report.ts";

const cases = readdirSync(SAMPLE_DECKS_FOLDER).flatMap((deck) =>
  [false, true].map((onTheDraw) => ({ deck, onTheDraw })),
);

test.each(cases)("$deck meets its plan on the starter cards (on the draw: $onTheDraw)", ({ deck, onTheDraw }) => {
  const read = (file) => readFileSync(join(SAMPLE_DECKS_FOLDER, deck, file), "utf8");
  const settings = { onTheDraw, method: "simulate", trials: 20_000 } as const;
  const report = reportOn(read("deck.deck.toml"), read("plan.criteria.toml"), settings);
  expect(report.asserted).toBeGreaterThanOrEqual(3);
  expect(report.criteria.filter(({ pass }) => !pass)).toEqual([]);
  expect(report.notes.filter(({ level, code }) => level === "warning" && code !== "sampled")).toEqual([]);
});
