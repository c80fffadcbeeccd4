// This build needs nothing from Node.
import { stringify } from "csv-stringify/browser/esm/sync";
import { type Result as Element, h } from "hastscript";
import { printNote, printVerdict } from "../runs/answers.ts";
import { earliestChart } from "../runs/earliest-chart.ts";
import { CHART_WIDTH, figure, notes, OUTCOMES, printPage } from "../runs/export-html.ts";
import { printPercent, printPercentRange } from "../runs/figures.ts";
import type { FinishedSearch } from "./compare.ts";
import {
  ADVICE,
  FAIR,
  fairRate,
  HINDSIGHT,
  outcomeOf,
  printBounds,
  printEffort,
  printPaired,
  printRate,
  printSearchSetting,
  searchFacts,
} from "./print-report.ts";
import { printOpener } from "./properties/opener.ts";
import type { PropertyAnswer, Rate } from "./report.ts";

type Exported = Omit<FinishedSearch, "games">;

// A public promise: add columns only at the end.
const COLUMNS = [
  "run",
  "deck",
  "seat",
  "games",
  "kind",
  "question",
  "turn",
  "rate",
  "rate_max",
  "low",
  "high",
  "at_least",
  "at_most",
  "result",
  "inconclusive",
  "notes",
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number | null>>;

/** A row for the hindsight rate, the fair rate, each property and each turn on which one is first met. */
export function printSearchCsv({ run, report }: Exported): string {
  const subject = { run: run.id, deck: run.deckName, seat: report.on_the_draw ? "draw" : "play", games: report.games };
  const remarks = report.notes.map(printNote).join("\n");
  const rated = (kind: string, { rate, rate_max, interval: [low, high] }: Rate): Row => ({
    ...subject,
    kind,
    rate,
    rate_max,
    low,
    high,
    notes: remarks,
  });
  const [fair, { opener }] = [fairRate(report), report];
  const rows: Row[] = [
    rated("hindsight", report),
    ...(fair ? [rated("fair", fair)] : []),
    ...(opener ? [rated("keep", opener.keep), rated("mulligan", opener.mulligan)] : []),
    ...report.properties.flatMap((answer) => [
      {
        ...rated("property", answer),
        question: answer.name,
        at_least: answer.at_least,
        at_most: answer.at_most,
        result: outcomeOf(answer),
        inconclusive: `${answer.inconclusive}`,
      },
      ...(answer.earliest ?? []).map((rate, turn) => ({
        ...subject,
        kind: "earliest",
        question: answer.name,
        turn,
        rate,
      })),
    ]),
  ];
  // Without the byte order mark, Excel misreads accented card names.
  return stringify(rows, { header: true, columns: COLUMNS, bom: true, escape_formulas: true });
}

function rateSection(tag: Element, name: string, rate: Rate, remarks: readonly unknown[], ...more: Element[]): Element {
  const words = [`95% interval ${printPercentRange(rate.interval)}`, ...remarks].filter(Boolean).join(" · ");
  return h("section", h("header", tag, h("h2", name), h("b", printRate(rate))), h("p.muted", words), more);
}

function propertySection(answer: PropertyAnswer, games: number): Element {
  const [outcome, bounds] = [outcomeOf(answer), printBounds(answer)];
  const remarks = ["with hindsight", answer.when, bounds && `target ${bounds}`, answer.inconclusive && "inconclusive"];
  const charts = answer.earliest ? [figure(earliestChart(answer, games, CHART_WIDTH))] : [];
  return rateSection(h(`span.${outcome}`, OUTCOMES[outcome]), answer.name, answer, remarks, h("div.charts", charts));
}

export function printSearchHtml({ run, spec, report }: Exported): string {
  const [fair, { opener }] = [fairRate(report), report];
  const tag = (text: string): Element => h("span.measured", text);
  const cards = report.winning_cards.map(({ name, share }) => `${name} ${printPercent(share, 0)}`);
  const paired = opener && printPaired(opener.difference);
  return printPage({ run, spec }, { Run: run.id, ...searchFacts(report.provenance) }, "Questions", [
    h("p.verdict", printVerdict(report)),
    h("p.muted", `${printSearchSetting(report)} · ${printEffort(report)}`),
    notes(report.notes),
    rateSection(tag("Hindsight"), "Every property", report, [HINDSIGHT]),
    fair && rateSection(tag("Fair"), "Every property", fair, [FAIR]),
    opener &&
      paired &&
      h("section", [
        h("h2", `${ADVICE[opener.advice]}: ${printOpener(opener.hand)}`),
        h("p.muted", `Keeping less mulliganing: ${paired.value}, 95% interval ${paired.range}`),
      ]),
    opener && rateSection(tag("Fair"), "Keeping", opener.keep, []),
    opener && rateSection(tag("Fair"), "Mulliganing", opener.mulligan, []),
    ...report.properties.map((answer) => propertySection(answer, report.games)),
    cards.length > 0 ? h("section", h("h2", "Cards in winning lines"), h("p.muted", cards.join(" · "))) : null,
  ]);
}
