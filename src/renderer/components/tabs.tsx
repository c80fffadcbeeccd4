import type { ReactNode } from "react";
import * as Aria from "react-aria-components";
import { classNames } from "./class-names.ts";
import styles from "./tabs.module.css";

export interface TabEntry<Id extends string = string> {
  readonly id: Id;
  readonly label: string;
  readonly count?: number;
  /** Mounted only while its tab is chosen. */
  readonly content: ReactNode;
}

interface TabsProps<Id extends string> {
  readonly label: string;
  readonly tabs: readonly TabEntry<Id>[];
  /** Leave both out to let the tabs keep their own state. */
  readonly value?: Id;
  readonly onChange?: (id: Id) => void;
  /** Takes the rest of the height of a `Page` with `fill`. */
  readonly fill?: boolean;
}

export function Tabs<Id extends string>({ label, tabs, value, onChange, fill }: TabsProps<Id>): ReactNode {
  return (
    <Aria.Tabs
      selectedKey={value}
      onSelectionChange={(id) => onChange?.(id as Id)}
      className={classNames(styles.tabs, fill && styles.fill)}
    >
      <Aria.TabList aria-label={label} className={styles.list}>
        {tabs.map(({ id, label, count }) => (
          <Aria.Tab key={id} id={id} className={styles.tab}>
            {label}
            {count !== undefined && <span className={styles.count}>{count}</span>}
          </Aria.Tab>
        ))}
      </Aria.TabList>
      {tabs.map(({ id, content }) => (
        <Aria.TabPanel key={id} id={id} className={styles.panel}>
          {content}
        </Aria.TabPanel>
      ))}
    </Aria.Tabs>
  );
}
