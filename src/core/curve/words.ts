import type { Interval } from "../odds/report.ts";
import { printMean, printPercent, printRange } from "../runs/figures.ts";
import type { CardFigures, Lateness, Mean, TurnFigures } from "./report.ts";
import type { Shortfall } from "./sources/shortfalls.ts";

/** `3.41 (3.38–3.44)`. */
export function printEstimate({ mean, interval }: Mean): string {
  return interval ? `${printMean(mean)} (${printRange(interval, 2)})` : printMean(mean);
}

const printWhole = (value: number, [low, high]: Interval): string =>
  low < high ? `${value} (${low}–${high})` : `${value}`;

export const printMedian = (mana: TurnFigures["mana"]): string => printWhole(mana.median, mana.median_interval);
export const printMode = (mana: TurnFigures["mana"]): string => printWhole(mana.mode, mana.mode_interval);

export function printLateness(lateness: Lateness | null): string {
  return lateness ? `${lateness.never > 0 ? "≥ " : ""}${printEstimate(lateness)}` : "";
}

/** The greater cause, or both where the games cannot tell them apart. */
export function heldBackBy({ amount, colour, amount_interval, colour_interval }: CardFigures): string {
  if (!amount && !colour) return "";
  if (!amount || !colour) return amount ? "amount" : "colour";
  const [byAmount, byColour] = [amount_interval, colour_interval] as Interval[];
  return byAmount[0] > byColour[1] ? "amount" : byColour[0] > byAmount[1] ? "colour" : "both";
}

export function printShortfall({ symbol, has, needs, probability }: Shortfall): string {
  return `${has} of ${needs} ${symbol} sources, giving ${printPercent(probability)}`;
}
