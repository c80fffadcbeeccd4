import { expect, it } from "vitest";
import { compile } from "../../../src/core/odds/model/compile.ts";
import { printChanges } from "../../../src/core/what-if/changes.ts";
import { landCounts } from "../../../src/core/what-if/land-sweep.ts";
import { layOutSeries } from "../../../src/core/what-if/series-chart.ts";
import { rankSwaps } from "../../../src/core/what-if/swaps.ts";
import { differenceOf, judge, newNotes } from "../../../src/core/what-if/trial.ts";
import { hand, specOf } from "../odds/table.ts";

const exact = (value, more = {}) => ({ value, method: "exact", unit: "points", places: 1, thresholds: [], ...more });
const sampled = (value) => exact(value, { method: "sampled", interval: [value - 0.01, value + 0.01] });

it("calls a difference exact only between exact figures, and takes no side within the noise", () => {
  expect(differenceOf(exact(0.5), exact(0.50001))).toMatchObject({ method: "exact", direction: "up" });
  expect(differenceOf(exact(0.5), exact(0.50000000001))).toEqual({ value: 0, method: "exact", direction: "same" });
  const [slight, plain] = [0.505, 0.48].map((value) => differenceOf(exact(0.5), sampled(value)));
  expect(slight).toMatchObject({ method: "sampled", direction: "unclear" });
  expect([judge(slight, "up"), judge(plain, "up"), judge(plain, "down")]).toEqual([undefined, "worse", "better"]);
});

it("finds the notes, and the cards within a note, that are new", () => {
  const [tapped, empty] = [
    { code: "tapped", text: "Tapped:" },
    { code: "empty", text: "No card." },
  ];
  expect(newNotes([{ ...tapped, items: ["A"] }], [{ ...tapped, items: ["A", "B"] }, empty])).toEqual([
    { ...tapped, items: ["B"] },
    empty,
  ]);
});

it("ranks swaps by one question, then by what they cost the rest, and joins those that are alike", () => {
  const base = [exact(0.5, { better: "up" }), exact(0.2, { better: "down" })];
  const swap = (out, ...values) => ({
    in: "X",
    out: [out],
    trial: { answers: values.map((one) => exact(one)), notes: [], problems: [] },
  });
  const swaps = [swap("a", 0.6, 0.3), swap("b", 0.6, 0.1), swap("c", 0.7, 0.9), swap("d", 0.5, 0), swap("e", 0.6, 0.3)];
  const outs = (question, way) => rankSwaps(base, swaps, question, way).map(({ out }) => out.join(""));
  expect(outs(0, "up")).toEqual(["c", "b", "ae"]);
  expect(outs(1, "down")).toEqual(["d", "b"]);
});

it("sweeps basics in proportion, against the spell that no question counts", () => {
  const file = { criterion: [{ name: "Lantern", require: [hand("name:Lantern", 1)] }] };
  const { model } = compile(specOf("12 Island, 4 Forest, 4 Lantern, 20 Lightning Bolt", file));
  const counts = landCounts(model, 4);
  expect(counts.map(({ lands }) => lands)).toEqual([12, 13, 14, 15, 16, 17, 18, 19, 20]);
  expect([0, 4, 8].map((at) => printChanges(counts[at].changes))).toEqual([
    "+4 Lightning Bolt, −3 Island, −1 Forest",
    "",
    "+3 Island, +1 Forest, −4 Lightning Bolt",
  ]);
  expect(landCounts(model, 15)[0].lands).toBe(2);
});

it("plots a sampled point hollow, and breaks the line at a list with no figure", () => {
  const answers = [sampled(0.4), undefined, exact(0.5), exact(0.6)];
  const points = answers.map((answer, at) => ({ tick: `${at}`, about: `List ${at}`, answer }));
  const { method, marks, readings } = layOutSeries({ now: answers[2], nowAt: 2, points, axis: "Lists" }, 300);
  const drawn = (shape) => marks.filter((mark) => mark.shape === shape).map(({ attributes }) => attributes);
  expect(method).toBe("mixed");
  expect(drawn("circle").map(({ fill }) => fill === "var(--surface)")).toEqual([true, false, false]);
  expect(drawn("path")[0].d.match(/[ML]/g)).toEqual(["M", "M", "L"]);
  expect(readings.slice(0, 3).map(({ text }) => text)).toEqual([
    "List 0: ≈ 40.0% (39.0–41.0%)",
    "List 1: no figure",
    "List 2: 50.0%",
  ]);
});
