import type { Note } from "../note.ts";
import type { Interval, Method, OddsReport } from "../odds/report.ts";
import type { Problem } from "../refusal.ts";
import { type Outcome, outcomeOf, placesFor, printNote, repeatsFigure } from "../runs/answers.ts";
import { printPercent } from "../runs/figures.ts";
import type { Verdict } from "../runs/run-kind.ts";
import type { SearchReport } from "../search/report.ts";

export const MAX_CELLS = 2000;
export const MAX_BATCH_NAME_LENGTH = 120;

/** What a cell is asked when it has no question file. */
export const STARTER_SUITE = "starter suite";

/** One criterion's or property's answer, with just enough beside it to be read honestly. */
export interface CellFigure {
  readonly name: string;
  readonly share: number;
  readonly method: Method;
  readonly interval?: Interval;
  /** Some games were cut short, and count as failures. */
  readonly floor?: boolean;
  readonly places: number;
  readonly outcome: Outcome;
  readonly inconclusive?: boolean;
  readonly warnings: readonly string[];
}

/** One list, asked one file in one seat. */
export interface Cell {
  /** Cells of one list share it. Names need not differ. */
  readonly row: number;
  readonly deck: string;
  readonly plan: string | null;
  /** A stored deck's id, or a file's path. */
  readonly origin: string;
  readonly questions: string;
  readonly seat: "play" | "draw";
  readonly status: "waiting" | "running" | "stopped" | "interrupted" | "failed" | "done";
  /** Null until it starts, and if it was refused before it could. */
  readonly run: string | null;
  readonly kind: string | null;
  /** Nothing that it reads had changed, so its run is that of the batch before. */
  readonly reused: boolean;
  readonly verdict: Verdict | null;
  readonly figures: readonly CellFigure[];
  readonly problems: readonly Problem[];
}

function warningsOn(notes: readonly Note[], name: string): string[] {
  return notes
    .filter((note) => note.level === "warning" && !repeatsFigure(note) && (note.questions?.includes(name) ?? true))
    .map(printNote);
}

export function oddsFigures({ criteria, notes }: OddsReport): CellFigure[] {
  return criteria.map((answer) => ({
    name: answer.name,
    share: answer.probability,
    method: answer.method,
    interval: answer.interval,
    places: placesFor(answer),
    outcome: outcomeOf(answer),
    inconclusive: answer.inconclusive,
    warnings: warningsOn(notes, answer.name),
  }));
}

export function searchFigures({ properties, notes }: SearchReport): CellFigure[] {
  return properties.map(({ name, rate, rate_max, interval, at_least, at_most, pass, inconclusive }) => ({
    name,
    share: rate,
    method: "sampled",
    interval,
    floor: rate_max > rate,
    places: 1,
    outcome: at_least === null && at_most === null ? "measured" : pass ? "pass" : "fail",
    inconclusive,
    warnings: warningsOn(notes, name),
  }));
}

export function printFigure({ share, method, floor, places }: CellFigure): string {
  return `${method === "exact" ? "" : "≈ "}${printPercent(share, places)}${floor ? "+" : ""}`;
}

export function printRowName({ deck, plan }: Pick<Cell, "deck" | "plan">): string {
  return plan === null ? deck : `${deck} (${plan})`;
}
