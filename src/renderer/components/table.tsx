import { Fragment, type ReactNode } from "react";
import styles from "./table.module.css";

/** A short, plain table: pass `thead` and `tbody`, and put `data-number` on cells that hold figures. */
export function Table({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    <table aria-label={label} className={styles.table}>
      {children}
    </table>
  );
}

/** Names and their values, in two columns. A fact with no value is left out. */
export function Facts({ facts }: { readonly facts: Readonly<Record<string, ReactNode>> }): ReactNode {
  const known = Object.entries(facts).filter(([, value]) => value !== undefined && value !== false);
  return (
    <dl className={styles.facts}>
      {known.map(([name, value]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
