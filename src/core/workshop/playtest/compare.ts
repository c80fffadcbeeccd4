import type { Interval } from "../../odds/report.ts";
import { printTable } from "../../print-table.ts";
import { type Difference, subtract } from "../../runs/compare.ts";
import { printMean, printPercent } from "../../runs/figures.ts";
import { type DifferenceUnit, printDifference, printDifferenceRange } from "../../runs/print-comparison.ts";
import { drawsAre, type PlaytestReport } from "./report.ts";

export interface Change {
  readonly name: string;
  /** Null where only one revision has the seat, ending or card. */
  readonly before: number | null;
  readonly after: number | null;
  readonly difference: Difference | null;
}

export interface PlaytestComparison {
  readonly seats: readonly Change[];
  readonly draws: Change;
  readonly endings: readonly Change[];
  readonly mean_turns: Change;
  /** Demand, with the clearest changes first. */
  readonly cards: readonly Change[];
  readonly notes: readonly string[];
}

interface Figure {
  readonly id: string;
  readonly name: string;
  readonly value: number;
  readonly interval: Interval | null;
}

function changeOf(before: Figure | undefined, after: Figure | undefined): Change {
  const estimate = (value: number, interval: Interval): Parameters<typeof subtract>[0] => ({
    value,
    answer: { method: "sampled", interval },
  });
  return {
    name: after?.name ?? before?.name ?? "",
    before: before?.value ?? null,
    after: after?.value ?? null,
    difference:
      before?.interval && after?.interval
        ? subtract(estimate(after.value, after.interval), estimate(before.value, before.interval))
        : null,
  };
}

export const isClear = ({ difference }: Change): boolean =>
  difference?.direction === "up" || difference?.direction === "down";

function notesOn(before: PlaytestReport, after: PlaytestReport): string[] {
  const bots = ({ seats }: PlaytestReport): string => seats.map(({ bot }) => bot).join();
  const notes = [
    before.provenance.definition_sha256 === after.provenance.definition_sha256 && "Both runs played the same file.",
    bots(before) !== bots(after) && "The seats or their bots differ, so a change may not come from the rules.",
    before.demand_is !== after.demand_is && "Demand counts cards taken in one run and cards played in the other.",
    before.unfinished + after.unfinished > 0 &&
      "Some games were stopped at a bound, and count as neither wins nor draws. The mean lengths cannot be compared.",
    "Each 95% interval takes the two runs as independent. By chance, about one in twenty leaves out zero.",
  ];
  return notes.filter((note) => note !== false);
}

/** Seats are matched by number, and endings and cards by id. */
export function comparePlaytests(before: PlaytestReport, after: PlaytestReport): PlaytestComparison {
  const changes = (of: (report: PlaytestReport) => Figure[]): Change[] => {
    const [old, now] = [before, after].map((report) => new Map(of(report).map((figure) => [figure.id, figure])));
    return [...new Set([...now.keys(), ...old.keys()])].map((id) => changeOf(old.get(id), now.get(id)));
  };
  const single = (name: string, of: (report: PlaytestReport) => [number, Interval | null]): Change =>
    changes((report) => [{ id: name, name, value: of(report)[0], interval: of(report)[1] }])[0];
  const size = ({ before: from, after: to }: Change): number => Math.abs((to ?? 0) - (from ?? 0));
  // Without an interval there is no difference, which is right where two figures measure different things.
  const isSameDemand = before.demand_is === after.demand_is;
  const areWhole = before.unfinished + after.unfinished === 0;
  return {
    seats: changes(({ seats }) =>
      seats.map(({ seat, win_rate, interval }) => ({ id: `${seat}`, name: `Seat ${seat}`, value: win_rate, interval })),
    ),
    draws: single(drawsAre(after), (report) => [report.draw_rate, report.draw_interval]),
    endings: changes(({ endings }) =>
      endings.map(({ id, name, rate, interval }) => ({ id, name, value: rate, interval })),
    ),
    mean_turns: single("Mean turns", (report) => [report.mean_turns, areWhole ? report.mean_turns_interval : null]),
    cards: changes(({ cards }) =>
      cards.map(({ id, name, demand, demand_interval }) => ({
        id,
        name,
        value: demand,
        interval: isSameDemand ? demand_interval : null,
      })),
    ).sort((a, b) => Number(isClear(b)) - Number(isClear(a)) || size(b) - size(a)),
    notes: notesOn(before, after),
  };
}

/** The name, both figures, the difference and its interval. */
export function cellsOf({ name, before, after, difference }: Change, unit: DifferenceUnit): string[] {
  const figure = (value: number | null): string =>
    value === null ? "–" : unit === "points" ? printPercent(value) : printMean(value);
  const change = difference
    ? [printDifference(difference, unit), printDifferenceRange(difference, unit) ?? ""]
    : ["", ""];
  return [name, figure(before), figure(after), ...change];
}

export function printPlaytestComparison({
  seats,
  draws,
  endings,
  mean_turns,
  cards,
  notes,
}: PlaytestComparison): string {
  const rows = (changes: readonly Change[], unit: DifferenceUnit): string[][] =>
    changes.map((change) => [...cellsOf(change, unit), isClear(change) ? "clear" : ""]);
  const header = (first: string): string[] => [first, "Before", "After", "Change", "95% interval", ""];
  return [
    ...printTable([header(""), ...rows([...seats, draws, ...endings], "points"), ...rows([mean_turns], "cards")]),
    "",
    ...printTable([header("Demand"), ...rows(cards, "cards")]),
    "",
    ...notes,
  ].join("\n");
}
