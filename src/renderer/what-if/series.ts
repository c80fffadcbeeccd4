import { useEffect, useState } from "react";
import type { Trial } from "../../core/what-if/trial.ts";
import type { Progress } from "../../service/what-if/what-if.ts";

/** Starts a route that tries many lists. */
export type Opener<Item> = (signal: AbortSignal) => Promise<AsyncIterable<Progress<Item>>>;

export interface Series<Item> {
  readonly begun?: Extract<Progress<Item>, { type: "begun" }>;
  /** Of the first so many items. */
  readonly trials: readonly Trial[];
  readonly error?: unknown;
  /** Present while it is going. What has been tried is kept. */
  readonly stop?: () => void;
}

/** Hundreds of trials can arrive in a second. */
const REDRAW_MS = 100;

/** Follows `open` for as long as it is the same function. Nothing from an earlier one is ever shown. */
export function useSeries<Item>(open: Opener<Item> | undefined): Series<Item> {
  const [shown, setShown] = useState<{ readonly of: Opener<Item>; readonly series: Series<Item> }>();
  useEffect(() => {
    if (!open) return;
    const controller = new AbortController();
    let series: Series<Item> = { trials: [], stop: () => controller.abort() };
    let left = false;
    const show = (): void => setShown((last) => (left || last?.series === series ? last : { of: open, series }));
    const redraw = setInterval(show, REDRAW_MS);
    const follow = async (): Promise<void> => {
      for await (const step of await open(controller.signal)) {
        series =
          step.type === "begun" ? { ...series, begun: step } : { ...series, trials: [...series.trials, step.trial] };
      }
    };
    const end = (error?: unknown): void => {
      clearInterval(redraw);
      series = { ...series, stop: undefined, error: controller.signal.aborted ? undefined : error };
      show();
    };
    show();
    follow().then(end, end);
    return () => {
      left = true;
      controller.abort();
    };
  }, [open]);
  return open && shown?.of === open ? shown.series : { trials: [] };
}
