import { describe, expect, it } from "vitest";
import { atLeast, sum, upTo } from "./formulas.ts";
import { cast, expectWithinError, graveyard, hand, payable, run, specOf, table } from "./table.ts";

function charted(list, declared, criterion, settings) {
  const { report, inspect } = run(
    specOf(list, { ...declared, criterion: [{ name: "asked", ...criterion }] }, settings),
  );
  const { criteria, trials } = inspect({ what: "charts" });
  return { figure: report.criteria[0].probability, trials, ...criteria[0] };
}

const LANDS = "24 Island, 36 Opt";
const turnsOf = ({ byTurn }) => byTurn.map(({ turn }) => turn);

describe("odds by turn", () => {
  it("ask the criterion again of each turn", () => {
    const chart = charted(LANDS, {}, { require: [hand("t:land", 3, 3)] });
    expect([chart.askedTurn, turnsOf(chart)]).toEqual([3, upTo(6)]);
    expect(chart.byTurn.map(({ probability }) => probability)).toBeExactly(
      [7, 7, 8, 9, 10, 11, 12].map((seen) => atLeast(60, 24, seen, 3)),
    );
  });

  it("move its clauses together, under the file's line and mulligan", () => {
    const declared = {
      casting: ["Opt"],
      mulligan: { keep: [{ query: "t:land", min: 2 }], bottom: ["Opt"], down_to: 6 },
    };
    const clauses = (turn) => [hand("t:land", turn - 2, 2), cast("Opt", turn, 4)];
    const chart = charted(LANDS, declared, { require: clauses(3) });
    expect(turnsOf(chart)).toEqual([2, 3, 4, 5, 6]);
    expect(chart.byTurn.map(({ probability }) => probability)).toBeExactly(
      turnsOf(chart).map((turn) => table(LANDS, declared).chance(...clauses(turn))),
    );
  });

  it("stop where the library would", () => {
    expect(turnsOf(charted("10 Island", {}, { require: [hand("t:land", 2)] }))).toEqual(upTo(4));
    const milled = charted(
      "12 Island, *Stillness",
      { casting: ["Stillness"] },
      { require: [graveyard("t:land", 3, 4)] },
    );
    expect(turnsOf(milled)).toEqual(upTo(3));
  });

  it("are sampled, with intervals, when the run was, and pass through its figure", () => {
    const chart = charted(LANDS, {}, { require: [hand("t:land", 3, 3)] }, { method: "simulate" });
    expect(chart.byTurn[3].probability).toBe(chart.figure);
    const { probability, method, interval } = chart.byTurn[5];
    expectWithinError(probability, atLeast(60, 24, 11, 3), chart.trials);
    expect([method, interval[0] < probability, interval[1] > probability]).toEqual(["sampled", true, true]);
  });
});

describe("a clause's histogram", () => {
  const inRange = ({ distribution, min, max = distribution.length }) => sum(distribution.slice(min, max + 1));
  const optimised = { mulligan: { optimise: { asked: 1 }, down_to: 5 } };

  it.each([
    [{}, hand("t:land", 0, { min: 2, max: 4 }), "t:land in the opener", "cards"],
    [{}, payable("{U}{U}{U}", 3), "{U}{U}{U} payable on turn 3", "payable"],
    [{ casting: ["Opt"] }, cast("Opt", 3, 5), "Opt cast by turn 3", "cards"],
    [{ casting: ["Opt"] }, payable("{U}", 4), "{U} payable on turn 4", "payable"],
    [optimised, hand("t:land", 2, 4), "t:land in hand by turn 2", "cards"],
  ])("holds the criterion's figure within its range: %j %j", (declared, clause, label, unit) => {
    const { histograms, figure } = charted(LANDS, declared, { require: [clause] });
    expect(histograms).toMatchObject([{ label, unit, method: "exact" }]);
    expect([sum(histograms[0].distribution), inRange(histograms[0])]).toBeExactly([1, figure]);
  });

  it("is drawn once for a clause that routes repeat", () => {
    const any_of = [1, 2].map((turn) => ({ require: [hand("Opt", 0), hand("t:land", turn, 2)] }));
    expect(charted(LANDS, {}, { any_of }).histograms.map(inRange)).toBeExactly([
      atLeast(60, 36, 7),
      atLeast(60, 24, 7, 2),
      atLeast(60, 24, 8, 2),
    ]);
  });
});
