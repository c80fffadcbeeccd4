import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { FieldError, Label, Text, VisuallyHidden } from "react-aria-components";
import styles from "./field.module.css";

/** What every form control takes. */
export interface FieldProps {
  readonly label: string;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean;
  readonly description?: ReactNode;
  /** Marks the control as invalid, and says why. */
  readonly error?: string;
  readonly placeholder?: string;
  readonly className?: string;
}

/** The label above a control, and its description or error below. */
export function Field({
  label,
  hideLabel,
  description,
  error,
  children,
}: FieldProps & { children: ReactNode }): ReactNode {
  return (
    <>
      {hideLabel ? (
        <VisuallyHidden>
          <Label>{label}</Label>
        </VisuallyHidden>
      ) : (
        <Label className={styles.label}>{label}</Label>
      )}
      {children}
      {description && !error && (
        <Text slot="description" className={styles.description}>
          {description}
        </Text>
      )}
      <FieldError className={styles.error}>
        <CircleAlert size={13} aria-hidden />
        {error}
      </FieldError>
    </>
  );
}

/** Splits a control's props into those for `Field` and those for the React Aria component around it. */
export function splitField<Props extends FieldProps>(
  props: Props,
): [FieldProps, Omit<Props, keyof FieldProps> & { className: string; isInvalid: boolean; validationBehavior: "aria" }] {
  const { label, hideLabel, description, error, placeholder, className = "", ...rest } = props;
  return [
    { label, hideLabel, description, error, placeholder },
    { ...rest, className: `${styles.field} ${className}`, isInvalid: Boolean(error), validationBehavior: "aria" },
  ];
}
