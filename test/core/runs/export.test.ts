import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { exportRun } from "../../../src/core/runs/export.ts";
import { exact, finishedRun, sampled } from "./finished-run.ts";

const MARKUP = '</title></pre><img src=x onerror="alert(1)">';

const run = finishedRun({
  deckName: '=Lim-Dûl, "the" Necromancer',
  trials: 1000,
  criteria: [exact("+2 lands", 0.25, { at_least: 0.5, pass: false }), sampled("b", 100, 1000)],
  expectations: [{ name: "e", mean: 0.75, distribution: [0.25, 0.75], method: "exact" }],
  notes: [
    { code: "x", level: "warning", text: "Only b.", questions: ["b"] },
    { code: "y", level: "assumption", text: "Tapped:", items: ["Steam Vents"] },
  ],
});

test("JSON is the report", () => {
  expect(JSON.parse(exportRun(run, "json").text)).toEqual(run.report);
});

test("CSV has every figure with its notes, and no cell that a spreadsheet would run", () => {
  const rows = parse(exportRun(run, "csv").text, { columns: true, bom: true });
  expect(rows).toMatchObject([
    {
      deck: '\'=Lim-Dûl, "the" Necromancer',
      question: "'+2 lands",
      value: "0.25",
      low: "",
      at_least: "0.5",
      result: "fail",
      notes: "Tapped: Steam Vents",
    },
    {
      question: "b",
      method: "sampled",
      low: expect.stringMatching(/^0\.0829/),
      result: "measured",
      notes: "Only b.\nTapped: Steam Vents",
    },
    { kind: "expectation", value: "0.75" },
    { kind: "distribution", count: "0", value: "0.25" },
    { kind: "distribution", count: "1", value: "0.75" },
  ]);
});

test("the HTML page has the verdicts, intervals, notes and charts", () => {
  const { text } = exportRun(run, "html");
  for (const part of [
    "✗ Fail",
    "25.0%",
    "95% interval 8.2–12.1%",
    "Warning: Only b.",
    "Steam Vents",
    "1 card: 75.0%",
  ]) {
    expect(text).toContain(part);
  }
  expect(text).not.toMatch(/<script|<link|src=|url\(/);
});

test("users' text stays text everywhere in the HTML page", () => {
  const histograms = [{ label: MARKUP, unit: "cards", min: 1, distribution: [0.5, 0.5], method: "exact" }] as const;
  const { text } = exportRun(
    {
      ...finishedRun({
        deckName: MARKUP,
        criteria: [exact(MARKUP, 0.5)],
        notes: [{ code: "x", level: "warning", text: MARKUP, items: [MARKUP] }],
        spec: { library: [{ name: MARKUP, qty: 1 }] },
      }),
      charts: { what: "charts", trials: 0, criteria: [{ askedTurn: 3, byTurn: [], histograms }] },
    },
    "html",
  );
  const outsideAttributes = text.replace(/ aria-label="[^"]*"/g, "");
  expect(outsideAttributes).not.toContain("<img");
  expect(outsideAttributes.match(/&#x3C;img/g)).toHaveLength(8);
});

test("a file's name has no separators, whatever the deck's has", () => {
  expect(exportRun(finishedRun({ deckName: "../Fire // Ice: v2" }), "csv").name).toBe("fire-ice-v2-odds-a1b2.csv");
});
