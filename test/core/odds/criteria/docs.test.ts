import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { criteriaSchema, TRIGGERS } from "../../../../src/core/odds/criteria/schema.ts";
import { TRIGGER_KEYS } from "../../../../src/core/odds/criteria/trigger-keys.ts";
import { printMean, printPercent } from "../../../../src/core/runs/figures.ts";
import { shapeOf } from "../../../../src/core/toml/shape.ts";
import { reportOn } from "../../../service/odds-report.ts";

const ROOT = join(import.meta.dirname, "../../../..");
const PAGE = readFileSync(join(ROOT, "docs/criteria.md"), "utf8");
const EXAMPLES = [...PAGE.matchAll(/```toml\n(.*?)```/gs)].map(([, text]) => ({
  text,
  deck: text.match(/^# Deck: (.+)/)[1],
  stated: Object.fromEntries([...text.matchAll(/^name = "(.+)" # (.+)$/gm)].map(([, name, figure]) => [name, figure])),
}));

function listOf(deck) {
  if (/^\d/.test(deck)) return deck.replaceAll(", ", "\n");
  return readFileSync(join(ROOT, "decks", deck, "deck.deck.toml"), "utf8");
}

it.each(EXAMPLES)("the example that states $stated is right", ({ text, deck, stated }) => {
  const report = reportOn(listOf(deck), text);
  const figures = [
    ...report.criteria.map(({ name, probability }) => [name, printPercent(probability)]),
    ...report.expectations.map(({ name, mean }) => [name, printMean(mean)]),
  ];
  expect(Object.fromEntries(figures)).toEqual(stated);
  expect(report).toMatchObject({ ok: true, method: "exact" });
  expect(report.queries.filter(({ cards }) => cards === 0)).toEqual([]);
});

it("the page mentions every key of the schema", () => {
  const keysOf = ({ properties = {}, items }) => [
    ...Object.entries(properties).flatMap(([key, shape]) => [key, ...keysOf(shape)]),
    ...(items ? keysOf(items) : []),
  ];
  const quoted = new Set(PAGE.match(/`[^`\n]+`/g).flatMap((code) => code.match(/\w+/g) ?? []));
  expect(keysOf(shapeOf(criteriaSchema)).filter((key) => !quoted.has(key))).toEqual([]);
});

it.each(TRIGGERS)("the page lists the keys that %s takes", (trigger) => {
  const row = PAGE.split("| `on` | Fires")[1]
    .split("\n")
    .find((line) => line.startsWith(`| \`${trigger}\``));
  expect(row.split("|")[3].match(/\w+/g)).toEqual(TRIGGER_KEYS[trigger]);
});
