import type { ReactNode } from "react";
import type { Interval, Method } from "../../core/odds/report.ts";
import { printPercent, printPercentRange } from "../../core/runs/figures.ts";
import { classNames } from "./class-names.ts";
import styles from "./probability.module.css";

interface ProbabilityProps {
  readonly value: number;
  readonly method: Method;
  readonly interval?: Interval;
  readonly places?: number;
  /** Puts the method under the figure, both aligned right, for a column of answers. */
  readonly stacked?: boolean;
}

/** A share with how it was obtained: "exact", or its 95% interval. */
export function Probability({ value, method, interval, places, stacked }: ProbabilityProps): ReactNode {
  const range = interval && printPercentRange(interval, places);
  return <Figure digits={printPercent(value, places)} method={method} range={range} stacked={stacked} />;
}

interface FigureProps {
  readonly digits: string;
  readonly method: Method;
  readonly range?: string;
  readonly stacked?: boolean;
}

/** Any printed number with how it was obtained. */
export function Figure({ digits, method, range, stacked }: FigureProps): ReactNode {
  const exact = method === "exact";
  return (
    <span className={classNames(styles.figure, stacked && styles.stacked)}>
      <span className={styles.digits}>{exact ? digits : `≈ ${digits}`}</span>{" "}
      <span className={styles.method} title={exact ? undefined : range && "Sampled: the 95% interval"}>
        {exact ? "exact" : (range ?? "sampled")}
      </span>
    </span>
  );
}
