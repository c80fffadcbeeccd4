import { toHtml } from "hast-util-to-html";
import { type Result as Element, h, s } from "hastscript";
import { CHART_METHODS, type Chart } from "../charts/chart.ts";
import { clauseChart, expectationChart, turnsChart } from "../charts/odds-charts.ts";
import { FAN_CONTENT_NOTICE } from "../fan-content.ts";
import type { Note } from "../note.ts";
import type { Charts } from "../odds/detail.ts";
import type { CriterionAnswer, ExpectationAnswer, OddsReport } from "../odds/report.ts";
import {
  notesOn,
  notesOnAll,
  outcomeOf,
  placesFor,
  printKeepSeven,
  printNote,
  printSetting,
  printTarget,
  printVerdict,
  provenanceFacts,
  repeatsFigure,
} from "./answers.ts";
import { PAGE_STYLE } from "./export-style.ts";
import { printMean, printPercent, printPercentRange, printRange } from "./figures.ts";
import type { ExportedRun } from "./finished-run.ts";

export const CHART_WIDTH = 400;
export const OUTCOMES = { pass: "✓ Pass", fail: "✗ Fail", measured: "No target" };

interface Subject {
  readonly run: ExportedRun["run"];
  readonly spec: Pick<ExportedRun["spec"], "source" | "library" | "commanders">;
}

/** One page that loads nothing and runs nothing. It is built as a tree, so users' text can only be text. */
export function printPage(
  { run, spec }: Subject,
  facts: Record<string, string>,
  sourceName: string,
  answers: readonly (Element | null | undefined)[],
): string {
  const list = [...spec.commanders, ...spec.library].map(({ name, qty }) => `${qty} ${name}`);
  const head = h("head", [
    h("meta", { charSet: "utf-8" }),
    h("meta", { httpEquiv: "Content-Security-Policy", content: "default-src 'none'; style-src 'unsafe-inline'" }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", `${run.deckName} · Foretell`),
    h("style", PAGE_STYLE),
  ]);
  const body = h("body", [
    h("h1", run.deckName),
    ...answers,
    h("h2", "Provenance"),
    h("dl", ...Object.entries(facts).flatMap(([name, value]) => [h("dt", name), h("dd", value)])),
    h("details", h("summary", sourceName), h("pre", spec.source.text)),
    h("details", h("summary", "Deck list"), h("pre", list.join("\n"))),
    h("footer.muted", `${FAN_CONTENT_NOTICE} Card data is from Scryfall.`),
  ]);
  return `<!doctype html>\n${toHtml(h("html", { lang: "en" }, head, body))}\n`;
}

export function printHtml({ run, spec, report, charts }: ExportedRun): string {
  const facts = { Run: run.id, Seed: `${spec.settings.seed}`, ...provenanceFacts(report.provenance) };
  return printPage({ run, spec }, facts, "Criteria", [
    h("p.verdict", printVerdict(report)),
    h("p.muted", printSetting(report)),
    notes(notesOnAll(report)),
    ...report.criteria.map((answer, index) => criterion(report, answer, criterionCharts(report, index, charts))),
    ...report.expectations.map((answer) => expectation(report, answer)),
  ]);
}

function criterionCharts(report: OddsReport, index: number, charts?: Charts): Chart[] {
  if (!charts) return [];
  const own = charts.criteria[index];
  return [
    ...(own.byTurn.length > 1 ? [turnsChart(report.criteria[index], own, CHART_WIDTH)] : []),
    ...own.histograms.map((clause) => clauseChart(report, clause, charts.trials, CHART_WIDTH)),
  ];
}

function criterion(report: OddsReport, answer: CriterionAnswer, charts: readonly Chart[]): Element {
  const [outcome, places, target] = [outcomeOf(answer), placesFor(answer), printTarget(answer)];
  const remarks = [
    answer.interval ? `Sampled, 95% interval ${printPercentRange(answer.interval, places)}` : "Exact",
    target && `target ${target}`,
    answer.inconclusive && "inconclusive: the target is within sampling error",
    printKeepSeven(answer),
  ];
  return h("section", [
    h(
      "header",
      h(`span.${outcome}`, OUTCOMES[outcome]),
      h("h2", answer.name),
      h("b", printPercent(answer.probability, places)),
    ),
    h("p.muted", remarks.filter(Boolean).join(" · ")),
    notes(notesOn(report, answer.name)),
    h("div.charts", charts.map(figure)),
  ]);
}

function expectation(report: OddsReport, answer: ExpectationAnswer): Element {
  return h("section", [
    h("header", h("span.measured", "Average"), h("h2", answer.name), h("b", printMean(answer.mean))),
    h("p.muted", answer.interval ? `Sampled, 95% interval ${printRange(answer.interval, 2)}` : "Exact"),
    notes(notesOn(report, answer.name)),
    h("div.charts", figure(expectationChart(answer, report.trials ?? 0, CHART_WIDTH))),
  ]);
}

export function notes(list: readonly Note[]): Element | null {
  const items = list
    .filter((note) => !repeatsFigure(note))
    .map((note) => h(`li.${note.level}`, note.level === "warning" ? "Warning: " : "", printNote(note)));
  return items.length > 0 ? h("ul", items) : null;
}

export function figure({ title, method, width, height, marks, readings }: Chart): Element {
  const shapes = marks.map(({ shape, attributes, text }) => s(shape, attributes, text));
  // A shape's title is what a browser shows on hover, with no script.
  const hovers = readings.map(({ left, right, text }) =>
    s("rect", { x: left, width: right - left, height, fill: "transparent" }, s("title", text)),
  );
  return h("figure", [
    h("figcaption", title, h("span.muted", ` · ${CHART_METHODS[method]}`)),
    s("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", ariaLabel: title }, shapes, hovers),
  ]);
}
