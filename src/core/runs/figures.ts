import type { Interval } from "../odds/report.ts";

/** A share as a percentage. What can happen never reads as 0%, and what can fail never reads as 100%. */
export function printPercent(share: number, places = 1): string {
  if (share <= 0) return "0%";
  if (share >= 1) return "100%";
  const step = 10 ** -places;
  const digits = (share * 100).toFixed(places);
  if (Number(digits) === 0) return `<${step.toFixed(places)}%`;
  if (Number(digits) === 100) return `>${(100 - step).toFixed(places)}%`;
  return `${digits}%`;
}

/** Rounded outwards, so that what is shown holds the whole interval. */
export function printRange([low, high]: Interval, places: number): string {
  const scale = 10 ** places;
  // Without the slack, 0.29 * 100 = 28.999999999999996 would lose a whole step.
  const [from, to] = [Math.floor(low * scale + 1e-9), Math.ceil(high * scale - 1e-9)];
  const ends = [from, to].map((end) => (end / scale).toFixed(places).replace("-", "−"));
  return ends.join(from < 0 ? " to " : "–");
}

export function printPercentRange([low, high]: Interval, places = 1): string {
  return `${printRange([Math.max(0, low) * 100, Math.min(1, high) * 100], places)}%`;
}

/** A share that the user typed, with all of its digits and no more. */
export function printThreshold(share: number): string {
  return `${Number((share * 100).toPrecision(12))}%`;
}

export function printCount(count: number, noun?: string, plural = `${noun}s`): string {
  // Not `toLocaleString`, whose first call loads locale data for longer than a small test takes to answer.
  const digits = String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
  return noun === undefined ? digits : `${digits} ${count === 1 ? noun : plural}`;
}

/** An average number of cards. One above zero never reads as zero. */
export function printMean(mean: number): string {
  return mean > 0 && mean < 0.005 ? "<0.01" : mean.toFixed(2);
}

/** A share in running text: with its interval if it was sampled. */
export function printShare(share: number, interval?: Interval): string {
  return interval ? `≈ ${printPercent(share)} (${printPercentRange(interval)})` : printPercent(share);
}

/** The mulligan optimiser's weighted sum of odds. */
export function printScore(score: number): string {
  return score.toFixed(3);
}
