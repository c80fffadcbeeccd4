import { expect, it } from "vitest";
import { buildsRun } from "../../../src/core/limited/builds-run.ts";
import { printFinding } from "../../../src/core/limited/words.ts";
import { ids, runThrough, TOY } from "./toy-set.ts";

const deck = (name, card) => ({ name, cards: ids({ Mountain: 17, "Red Bear": 6, "Red Boar": 5, [card]: 12 }) });

const specOf = (lists, games) => ({
  set: TOY,
  lists,
  ratings: null,
  settings: { format: "draft", games, seed: 1 },
  notes: [],
  provenance: {},
});

const reportOf = (pods) =>
  buildsRun.report(specOf([deck("A", "Red Nap"), deck("B", "Red Ox")], pods.flat().length), [
    pods.map((endings) => ({ endings, bugs: ["Oops."] })),
  ]);

it("deals both lists the same games", () => {
  const { endings } = buildsRun.runUnit(specOf([deck("A", "Red Ox"), deck("B", "Red Ox")], 44), null, 1);
  expect(endings).toHaveLength(12);
  expect(endings.filter(([a, b]) => a !== b)).toEqual([]);
  expect(new Set(endings.flat())).toEqual(new Set([0, 1]));
});

it("drafts the field by the leans that it is given, and by starting ratings where it is given none", () => {
  const spec = specOf([deck("A", "Red Ox"), deck("B", "Red Nap")], 12);
  const endings = (learned) => buildsRun.runUnit({ ...spec, ...learned }, null, 0).endings;
  const plain = endings({});
  expect(endings({ ratings: TOY.cards.map(() => null), leans: [0, 0, 0, 0, 0] })).toEqual(plain);
  expect(endings({ leans: [30, 30, -30, -30, -30] })).not.toEqual(plain);
});

it("finds that dragons beat naps", () => {
  const { report } = runThrough(buildsRun, specOf([deck("Dragons", "Red Dragon"), deck("Naps", "Red Nap")], 48));
  expect(report.builds[0].only).toEqual([{ name: "Red Dragon", qty: 12 }]);
  expect(report.difference).toBeCloseTo(report.builds[1].win_rate - report.builds[0].win_rate, 12);
  expect(report.difference).toBeLessThan(-0.4);
});

it("names the better build only when the interval leaves out zero", () => {
  const pod = (gains, losses) => [
    ...Array(gains).fill([0, 1]),
    ...Array(losses).fill([1, 0]),
    ...Array(20 - gains - losses).fill([0, 0]),
  ];
  const clear = reportOf(Array.from({ length: 20 }, (_, at) => pod(3 + 2 * (at % 2), 2)));
  expect(printFinding(clear)).toMatch(/^A is better: \+10\.0 points \(\d/);
  const level = reportOf(Array(20).fill(pod(0, 0)));
  expect(level).toMatchObject({ difference: 0, better: null });
  expect(level.interval[1]).toBeGreaterThan(0.002);
  expect(reportOf([pod(20, 0)]).better).toBeNull();
});

it("drops both sides of a game that either list could not finish, and warns", () => {
  const report = reportOf([
    [
      [0, "bug"],
      ["cut-short", 0],
      [1, 0],
      [1, 1],
    ],
  ]);
  expect(report).toMatchObject({ games: 4, scored: 2, builds: [{ win_rate: 0 }, { win_rate: 0.5 }] });
  expect(report.notes.filter(({ level }) => level === "warning").map(({ code }) => code)).toEqual([
    "cut-short",
    "bugs",
  ]);
});
