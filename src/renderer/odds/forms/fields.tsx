import { type ReactNode, useState } from "react";
import { NumberField } from "../../components/number-field.tsx";
import { TextField } from "../../components/text-field.tsx";
import styles from "./forms.module.css";

interface CountProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly least?: number;
  readonly most?: number;
  readonly value: number | undefined;
  readonly onChange: (value: number) => void;
  /** Given when the field may be left empty. */
  readonly onClear?: () => void;
}

/** A whole number. It is written when the field is left or Enter is pressed. */
export function Count({
  least = 0,
  most = 999,
  value = Number.NaN,
  onChange,
  onClear,
  ...field
}: CountProps): ReactNode {
  return (
    <NumberField
      {...field}
      className={styles.count}
      placeholder={onClear && "any"}
      step={1}
      minValue={least}
      // The field would show a larger number in the file as this one.
      maxValue={Math.max(most, value || 0)}
      value={value}
      onChange={(next) => (Number.isNaN(next) ? onClear?.() : onChange(next))}
    />
  );
}

interface ShareProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly onChange: (value: number | undefined) => void;
}

/** A share from 0 to 1, shown and typed as a percentage. */
export function Share({ label, value = Number.NaN, onChange }: ShareProps): ReactNode {
  return (
    <NumberField
      label={label}
      className={styles.share}
      placeholder="none"
      formatOptions={{ style: "percent", maximumFractionDigits: 4 }}
      commitBehavior="validate"
      minValue={0}
      maxValue={1}
      value={value}
      onChange={(next) => onChange(Number.isNaN(next) ? undefined : Math.min(1, Number(next.toPrecision(12))))}
    />
  );
}

interface WordsProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly mono?: boolean;
  readonly placeholder?: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** Text that cannot be empty. It is written when the field is left or Enter is pressed. */
export function Words({ value, onChange, ...field }: WordsProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    if (typed?.trim() && typed.trim() !== value) onChange(typed.trim());
    setTyped(undefined);
  };
  return (
    <TextField
      {...field}
      className={styles.grow}
      value={typed ?? value}
      onChange={setTyped}
      onBlur={commit}
      onKeyDown={({ key }) => key === "Enter" && commit()}
    />
  );
}

/** A label above a control that has none of its own. */
export function Labelled({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    <div className={styles.labelled}>
      <span aria-hidden>{label}</span>
      <div className={styles.control}>{children}</div>
    </div>
  );
}
