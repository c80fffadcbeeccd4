import type { ReactNode } from "react";
import { printPercentRange } from "../../../core/runs/figures.ts";
import { printRate } from "../../../core/search/print-report.ts";
import type { Rate } from "../../../core/search/report.ts";
import { Figure } from "../../components/probability.tsx";
import styles from "./answers.module.css";

const span = (from: number, to: number): { left: string; width: string } => ({
  left: `${from * 100}%`,
  width: `${(to - from) * 100}%`,
});

/** Solid up to the rate, hatched over the games that were cut short, with the interval and any targets. */
export function RateBar({
  rate,
  targets = [],
}: {
  readonly rate: Rate;
  readonly targets?: readonly (number | null)[];
}): ReactNode {
  return (
    <div className={styles.bar} aria-hidden>
      <div className={styles.sure} style={span(0, rate.rate)} />
      <div className={styles.unsure} style={span(rate.rate, rate.rate_max)} />
      <div className={styles.interval} style={span(...rate.interval)} />
      {[...new Set(targets)].map(
        (target) => target !== null && <div key={target} className={styles.target} style={span(target, target)} />,
      )}
    </div>
  );
}

export function RateFigure({ rate }: { readonly rate: Rate }): ReactNode {
  return <Figure stacked method="sampled" digits={printRate(rate)} range={printPercentRange(rate.interval)} />;
}
