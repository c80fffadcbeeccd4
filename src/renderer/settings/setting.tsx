import type { ReactNode } from "react";
import styles from "./settings.module.css";

interface SettingProps {
  readonly name: string;
  readonly description: ReactNode;
  /** Its controls. */
  readonly children?: ReactNode;
}

/** One row of a flush `Panel`. */
export function Setting({ name, description, children }: SettingProps): ReactNode {
  return (
    <div className={styles.setting}>
      <div className={styles.words}>
        <h3>{name}</h3>
        <div className={styles.description}>{description}</div>
      </div>
      {children}
    </div>
  );
}
