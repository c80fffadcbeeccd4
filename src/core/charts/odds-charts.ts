import type { ClauseHistogram, CriterionCharts } from "../odds/detail.ts";
import type { CriterionAnswer, ExpectationAnswer, Interval, Method, OddsReport } from "../odds/report.ts";
import { inWords } from "../runs/query-words.ts";
import { wilson } from "../runs/wilson.ts";
import type { Chart } from "./chart.ts";
import { layOutHistogram } from "./histogram.ts";
import { layOutOddsByTurn } from "./odds-by-turn.ts";

// The charts of an Odds run, the same in the app and in an export.

export function turnsChart(answer: CriterionAnswer, { byTurn, askedTurn }: CriterionCharts, width: number): Chart {
  const thresholds = [answer.at_least, answer.at_most].filter((bound) => typeof bound === "number");
  return layOutOddsByTurn({ points: byTurn, askedTurn, thresholds }, width);
}

export function clauseChart(report: OddsReport, clause: ClauseHistogram, trials: number, width: number): Chart {
  const { label, distribution, unit, method } = clause;
  const intervalOf = intervals(method, trials);
  return layOutHistogram({ title: inWords(label, report), distribution, unit, passing: clause, intervalOf }, width);
}

export function expectationChart({ distribution, method }: ExpectationAnswer, trials: number, width: number): Chart {
  const intervalOf = intervals(method, trials);
  return layOutHistogram({ title: "Distribution", distribution, unit: "cards", intervalOf }, width);
}

function intervals(method: Method, trials: number): ((share: number) => Interval) | undefined {
  return method === "exact" ? undefined : (share) => wilson(share, trials);
}
