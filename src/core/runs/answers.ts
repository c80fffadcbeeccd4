import type { Note } from "../note.ts";
import type { CriterionAnswer, OddsReport, Provenance } from "../odds/report.ts";
import { printCount, printPercent, printThreshold } from "./figures.ts";

// How a report's answers are put into words, the same in the app and in an export.

/** `measured` is a criterion with no threshold, which can neither pass nor fail. */
export type Outcome = "pass" | "fail" | "measured";

export function outcomeOf({ at_least, at_most, pass }: CriterionAnswer): Outcome {
  if (at_least === null && at_most === undefined) return "measured";
  return pass ? "pass" : "fail";
}

export function printTarget({ at_least, at_most }: CriterionAnswer): string | undefined {
  if (at_most === undefined) return at_least === null ? undefined : `at least ${printThreshold(at_least)}`;
  if (at_least === null) return `at most ${printThreshold(at_most)}`;
  return `${printThreshold(at_least)} to ${printThreshold(at_most)}`;
}

/** Enough decimal places that an answer never reads as equal to, or across, a threshold that it is not. */
export function placesFor({ probability, at_least, at_most }: CriterionAnswer): number {
  const bounds = [at_least, at_most].filter((bound) => typeof bound === "number");
  const side = (share: number, bound: number): number => Math.sign(Math.round((share - bound) * 1e12));
  const honest = (places: number): boolean => {
    const shown = Number((probability * 100).toFixed(places)) / 100;
    // `printPercent` already marks a figure that only rounds to nothing or to certainty.
    const marked = (bound: number): boolean => shown === bound && (bound === 0 || bound === 1);
    return bounds.every((bound) => marked(bound) || side(shown, bound) === side(probability, bound));
  };
  return [1, 2, 3, 4, 5].find(honest) ?? 6;
}

export function printKeepSeven({ keep_seven, method }: CriterionAnswer): string | undefined {
  if (keep_seven === undefined) return undefined;
  return `${method === "exact" ? "" : "≈ "}${printPercent(keep_seven)} keeping every seven`;
}

export function printVerdict({ asserted, failed }: Pick<OddsReport, "asserted" | "failed">): string {
  if (asserted === 0) return "No targets set";
  if (failed > 0) return `${failed} of ${printCount(asserted, "target")} missed`;
  return asserted === 1 ? "Target met" : `All ${asserted} targets met`;
}

function printMethod({ method, trials, too_wide }: OddsReport): string {
  if (method === "exact") return "Every figure is exact";
  const games = printCount(trials ?? 0, "game");
  if (method !== "sampled") return `Figures with an interval are sampled from ${games}`;
  return too_wide ? `Too wide to be exact, so sampled from ${games}` : `Sampled from ${games}`;
}

export function printSeat(onTheDraw: boolean): string {
  return onTheDraw ? "On the draw" : "On the play";
}

/** The game that a report is about, and how its figures were obtained. */
export function printSetting(report: OddsReport): string {
  return [
    printSeat(report.on_the_draw),
    printCount(report.players, "player"),
    `${report.library_size}-card library`,
    report.mulligan ? "Mulligans by rule" : report.optimised ? "Optimised mulligans" : "No mulligans",
    printMethod(report),
  ].join(" · ");
}

/** The notes that name this question. */
export function notesOn(report: OddsReport, question: string): Note[] {
  return report.notes.filter((note) => note.questions?.includes(question));
}

/** Whether a note only repeats what a page prints with the figure itself: that it is sampled, or inconclusive. */
export function repeatsFigure({ code }: Note): boolean {
  return code === "sampled" || code === "inconclusive";
}

/** The notes that name no question of the report, and so touch them all. */
export function notesOnAll(report: OddsReport): Note[] {
  const names = new Set([...report.criteria, ...report.expectations].map(({ name }) => name));
  return report.notes.filter((note) => !note.questions?.some((name) => names.has(name)));
}

export function printNote({ text, items }: Note): string {
  return items?.length ? `${text} ${items.join("; ")}` : text;
}

/** Where a report came from, as names and values. */
export function provenanceFacts(provenance: Provenance): Record<string, string> {
  return {
    "Foretell version": provenance.tool_version,
    "Cards updated": provenance.index_updated_at ?? "Not known",
    "Deck SHA-256": provenance.deck_sha256,
    "Criteria SHA-256": provenance.criteria_sha256,
    "Effects SHA-256": provenance.effect_library_sha256,
  };
}
