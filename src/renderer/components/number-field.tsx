import { ChevronDown, ChevronUp } from "lucide-react";
import type { ReactNode } from "react";
import * as Aria from "react-aria-components";
import { classNames } from "./class-names.ts";
import styles from "./field.module.css";
import { Field, type FieldProps, splitField } from "./field.tsx";

type NumberFieldProps = Omit<Aria.NumberFieldProps, "className" | "children"> & FieldProps;

/** An empty field is `NaN`, in `value` and in `onChange`. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const [field, control] = splitField(props);
  return (
    <Aria.NumberField isWheelDisabled {...control}>
      <Field {...field}>
        <Aria.Group className={styles.box}>
          <Aria.Input placeholder={field.placeholder} className={classNames(styles.input, styles.number)} />
          <span className={styles.steppers}>
            <Aria.Button slot="increment" className={classNames(styles.adornment, styles.stepper)}>
              <ChevronUp size={12} aria-hidden />
            </Aria.Button>
            <Aria.Button slot="decrement" className={classNames(styles.adornment, styles.stepper)}>
              <ChevronDown size={12} aria-hidden />
            </Aria.Button>
          </span>
        </Aria.Group>
      </Field>
    </Aria.NumberField>
  );
}
