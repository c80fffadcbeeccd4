import { expect, it } from "vitest";
import { printFigure, STARTER_SUITE } from "../../../src/core/batches/cell.ts";
import { layOutHeatMap } from "../../../src/core/batches/heat-map.ts";

const cell = (row, questions, names, seat = "play") => ({
  row,
  questions,
  seat,
  figures: names.map((name) => ({ name })),
});

it("lines up starter suites by what they ask, in their own order", () => {
  const { bands, rows } = layOutHeatMap([
    cell(0, STARTER_SUITE, ["Red on time: {R} on turn 1 for Shock", "Ramp in hand by turn 2"]),
    cell(1, STARTER_SUITE, [
      "Blue on time: {U} on turn 1 for Opt",
      "Red on time: {R}{R} on turn 2 for Eidolon",
      "Commander on time: Kraum on turn 5",
      "Commander on time: Tymna on turn 3",
      "Ramp in hand by turn 3",
    ]),
  ]);
  expect(bands.map(({ headings }) => headings)).toEqual([
    ["Blue on time", "Red on time", "Commander on time", "Commander on time (2)", "Ramp in hand"],
  ]);
  expect(rows[1].cells.get(bands[0].key).figures.get("Commander on time (2)").name).toContain("Tymna");
});

it("keeps the names in any other file, with a band for each seat", () => {
  const names = ["Ramp in hand by turn 2", "Ramp in hand by turn 3"];
  const { bands } = layOutHeatMap([cell(0, "plan.toml", names), cell(0, "plan.toml", names, "draw")]);
  expect(bands).toMatchObject([
    { seat: "play", headings: names },
    { seat: "draw", headings: names },
  ]);
});

it("keeps the commonest columns when there are too many, and counts the rest", () => {
  const cells = Array.from({ length: 30 }, (_, row) => cell(row, "own.toml", [`only ${row}`, "shared"]));
  const [{ headings, omitted }] = layOutHeatMap(cells).bands;
  expect([headings.length, headings.at(-1), omitted]).toEqual([24, "shared", 7]);
});

it("marks a figure that is sampled, or only a floor", () => {
  const print = (more) => printFigure({ share: 0.5, places: 1, ...more });
  expect([{ method: "exact" }, { method: "sampled" }, { method: "sampled", floor: true }].map(print)).toEqual([
    "50.0%",
    "≈ 50.0%",
    "≈ 50.0%+",
  ]);
});
