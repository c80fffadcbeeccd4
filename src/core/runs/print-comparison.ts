import type { Compared, Comparison, Difference } from "./compare.ts";
import { printMean, printPercent, printRange } from "./figures.ts";

/** A criterion changes by percentage points, and an expectation by cards. */
export type DifferenceUnit = "points" | "cards";

const UNITS = { points: { scale: 100, places: 1, suffix: " pts" }, cards: { scale: 1, places: 2, suffix: "" } };

/** A change that is not zero never reads as zero. */
export function printDifference({ value }: Difference, unit: DifferenceUnit): string {
  if (value === 0) return "no change";
  const { scale, places, suffix } = UNITS[unit];
  const size = (Math.abs(value) * scale).toFixed(places);
  return `${value > 0 ? "+" : "−"}${Number(size) === 0 ? `<${10 ** -places}` : size}${suffix}`;
}

export function printDifferenceRange({ interval }: Difference, unit: DifferenceUnit): string | undefined {
  const { scale, places } = UNITS[unit];
  return interval && printRange([interval[0] * scale, interval[1] * scale], places);
}

/** For a terminal. */
export function printComparison({ before, after, inputs, cards, criteria, expectations }: Comparison): string {
  return [
    `From run ${before} to run ${after}`,
    "",
    inputs.length === 0 ? "The inputs are the same." : "Inputs that changed",
    ...inputs.map((change) => `  ${change.input}: ${change.before} → ${change.after}`),
    ...cards.map((change) => `  ${change.name}: ${change.before} → ${change.after}`),
    "",
    ...criteria.map((row) => printRow(row, (answer) => printPercent(answer.probability), "points")),
    ...expectations.map((row) => printRow(row, (answer) => printMean(answer.mean), "cards")),
  ].join("\n");
}

function printRow<Answer extends { readonly method: string }>(
  { name, before, after, difference, redefined }: Compared<Answer>,
  digits: (answer: Answer) => string,
  unit: DifferenceUnit,
): string {
  const figure = (answer?: Answer): string =>
    answer ? `${answer.method === "exact" ? "" : "≈"}${digits(answer)}` : "not asked";
  const remarks = [
    difference && printDifference(difference, unit),
    difference && (difference.interval ? `95% interval ${printDifferenceRange(difference, unit)}` : "exact"),
    difference?.direction === "unclear" && "within sampling error",
    redefined && "the question itself changed",
  ].filter(Boolean);
  return `${name}: ${figure(before)} → ${figure(after)}${remarks.length > 0 ? ` (${remarks.join(", ")})` : ""}`;
}
