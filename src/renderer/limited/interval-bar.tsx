import type { ReactNode } from "react";
import type { Interval } from "../../core/odds/report.ts";
import styles from "./limited.module.css";

interface IntervalBarProps {
  readonly value: number;
  readonly interval: Interval;
  /** Where the dashed line stands. */
  readonly centre: number;
  /** From there to either end. */
  readonly reach: number;
}

/** A figure and its interval against a line. The row gives both in digits too. */
export function IntervalBar({ value, interval: [low, high], centre, reach }: IntervalBarProps): ReactNode {
  const across = (at: number): string => `${50 + 50 * Math.max(-1, Math.min(1, (at - centre) / reach))}%`;
  return (
    <svg className={styles.interval} data-clear={low > centre || high < centre} aria-hidden="true">
      <line x1="50%" x2="50%" y1="0" y2="100%" />
      <line x1={across(low)} x2={across(high)} y1="50%" y2="50%" />
      <circle cx={across(value)} cy="50%" r={3.5} />
    </svg>
  );
}
