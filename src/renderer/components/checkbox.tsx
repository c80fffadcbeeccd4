import { Check } from "lucide-react";
import type { ReactNode } from "react";
import * as Aria from "react-aria-components";
import styles from "./checkbox.module.css";

interface Labelled {
  /** Without it, give `aria-label`. */
  readonly children?: ReactNode;
}

export function Checkbox({ children, ...props }: Omit<Aria.CheckboxFieldProps, "children"> & Labelled): ReactNode {
  return (
    <Aria.CheckboxField {...props}>
      <Aria.CheckboxButton className={styles.control}>
        <span className={styles.box}>
          <Check size={12} strokeWidth={3} aria-hidden />
        </span>
        {children}
      </Aria.CheckboxButton>
    </Aria.CheckboxField>
  );
}

export function Switch({ children, ...props }: Omit<Aria.SwitchFieldProps, "children"> & Labelled): ReactNode {
  return (
    <Aria.SwitchField {...props}>
      <Aria.SwitchButton className={styles.control}>
        <span className={styles.track} />
        {children}
      </Aria.SwitchButton>
    </Aria.SwitchField>
  );
}
