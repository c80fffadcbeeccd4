import type { Interval } from "../odds/report.ts";
import { printCount, printPercent, printPercentRange, printRange } from "../runs/figures.ts";
import type { BuildsReport } from "./builds-run.ts";
import type { Proposal } from "./pool-advice.ts";
import type { LimitedReport } from "./report.ts";
import type { Estimate, Trust } from "./trust.ts";

export const printRate = (rate: number | null, interval: Interval | null): string =>
  rate === null || !interval ? "no games" : `${printPercent(rate)} (${printPercentRange(interval)})`;

export function printSigned(value: number, places: number): string {
  const digits = Math.abs(value).toFixed(places);
  return Number(digits) === 0 ? digits : `${value < 0 ? "−" : "+"}${digits}`;
}

/** A difference of two rates. */
export const printPoints = (value: number, [low, high]: Interval): string =>
  `${printSigned(100 * value, 1)} points (${printRange([100 * low, 100 * high], 1)})`;

export function printLength({ length: { mean, interval } }: LimitedReport): string {
  return mean === null ? "no games" : `${mean.toFixed(1)} turns${interval ? ` (${printRange(interval, 1)})` : ""}`;
}

export interface TrustLine {
  readonly question: string;
  /** Absent when too little can be compared. */
  readonly answer?: string;
  readonly basis: string;
}

export function trustLines(trust: Trust): TrustLine[] {
  const correlation = (question: string, estimate: Estimate | null, noun: string): TrustLine => ({
    question,
    answer: estimate ? `${printSigned(estimate.value, 2)} (${printRange(estimate.interval, 2)})` : undefined,
    basis: estimate ? printCount(estimate.over, noun) : `too few ${noun}s`,
  });
  const blue = trust.blue_bias;
  return [
    correlation("Cards in the real order", trust.by_card, "card"),
    correlation("Rarity alone, for comparison", trust.by_rarity, "card"),
    correlation("Colour pairs in the real order", trust.by_pair, "pair"),
    correlation("Picks in the real order", trust.by_pick, "card"),
    correlation("Overrating against toughness", trust.toughness_bias, "creature"),
    {
      question: "Blue overrated by",
      answer: blue ? printPoints(blue.value, blue.interval) : undefined,
      basis: blue ? printCount(blue.over, "blue card") : "too few cards",
    },
  ];
}

/** What a comparison of two builds found, in a sentence. */
export function printFinding({ builds, difference, interval, better }: BuildsReport): string {
  if (difference === null || !interval) return "No game had a winner with both lists.";
  if (better === null)
    return `Too close to call: ${builds[1].name} less ${builds[0].name} is ${printPoints(difference, interval)}.`;
  const lead =
    better === 1 ? printPoints(difference, interval) : printPoints(-difference, [-interval[1], -interval[0]]);
  return `${builds[better].name} is better: ${lead}.`;
}

export const printCopies = ({ name, qty }: { readonly name: string; readonly qty: number }): string => `${qty} ${name}`;

/** As a deck list. */
export const printProposal = ({ spells, lands }: Proposal): string => [...spells, ...lands].map(printCopies).join("\n");

export const printColours = ({ pair, splash }: Pick<Proposal, "pair" | "splash">): string =>
  splash ? `${pair} splashing ${splash}` : pair;
