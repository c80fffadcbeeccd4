import type { ReactNode } from "react";
import * as Aria from "react-aria-components";
import styles from "./progress-bar.module.css";

interface ProgressBarProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  /** From 0 to 1. Leave it out when the end is not known. */
  readonly value?: number;
  /** Shown at the right in place of the percentage: "3 of 12". */
  readonly detail?: string;
}

export function ProgressBar({ label, hideLabel, value, detail }: ProgressBarProps): ReactNode {
  return (
    <Aria.ProgressBar
      aria-label={label}
      value={value}
      maxValue={1}
      valueLabel={detail}
      isIndeterminate={value === undefined}
      className={styles.progress}
    >
      {({ percentage, valueText }) => (
        <>
          {!hideLabel && (
            <div className={styles.words}>
              <span>{label}</span>
              <span className={styles.detail}>{detail ?? valueText}</span>
            </div>
          )}
          <div className={styles.track}>
            {value === undefined ? (
              <div className={styles.sweep} />
            ) : (
              <div className={styles.fill} style={{ width: `${percentage}%` }} />
            )}
          </div>
        </>
      )}
    </Aria.ProgressBar>
  );
}
