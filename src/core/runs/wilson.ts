import type { Interval } from "../odds/report.ts";

/** Standard errors on each side of a 95% interval. */
export const Z = 1.959964;

/** Wilson's 95% interval for a share of some trials, which keeps a width even at 0 and 1. */
export function wilson(share: number, trials: number): Interval {
  const centre = trials * share + Z ** 2 / 2;
  const margin = Z * Math.sqrt(trials * share * (1 - share) + Z ** 2 / 4);
  const [low, high] = [centre - margin, centre + margin].map((end) => end / (trials + Z ** 2));
  // Rounding must not leave 0 or 1 outside its own interval.
  return [share <= 0 ? 0 : Math.max(0, low), share >= 1 ? 1 : Math.min(1, high)];
}
