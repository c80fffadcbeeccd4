import type { Interval } from "../odds/report.ts";

const Z = 1.959964;

/** Wilson's 95% interval for a share of some trials, which keeps a width even at 0 and 1. */
export function wilson(share: number, trials: number): Interval {
  const centre = trials * share + Z ** 2 / 2;
  const margin = Z * Math.sqrt(trials * share * (1 - share) + Z ** 2 / 4);
  return [Math.max(0, centre - margin) / (trials + Z ** 2), Math.min(1, (centre + margin) / (trials + Z ** 2))];
}
