import type { Interval } from "../odds/report.ts";
import { Z } from "./wilson.ts";

export interface Mean {
  readonly mean: number;
  /** Null from a single game. */
  readonly interval: Interval | null;
}

/** The mean of something that is never negative, with its 95% interval. */
export function meanOf({ count, total, squares }: Readonly<Record<"count" | "total" | "squares", number>>): Mean {
  const mean = total / count;
  if (count < 2) return { mean, interval: null };
  // Games that all agree say only that another value is rare: about 3 in so many.
  const margin = Z * Math.sqrt(Math.max(0, squares - total * mean) / (count - 1) / count) || 3 / count;
  return { mean, interval: [Math.max(0, mean - margin), mean + margin] };
}
