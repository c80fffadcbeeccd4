import { CircleAlert, X } from "lucide-react";
import { type ReactNode, type Ref, useState } from "react";
import type { Path } from "../../../core/toml/document.ts";
import { shapeAt, shapeOf } from "../../../core/toml/shape.ts";
import { startsWith } from "../../../core/toml/syntax.ts";
import { gameSchema, MAX_NUMBER } from "../../../core/workshop/definition/schema.ts";
import { IconButton } from "../../components/button.tsx";
import { Checkbox } from "../../components/checkbox.tsx";
import { classNames } from "../../components/class-names.ts";
import { NumberField } from "../../components/number-field.tsx";
import { TextField } from "../../components/text-field.tsx";
import { useGameForm } from "./form.ts";
import styles from "./forms.module.css";

const SHAPE = shapeOf(gameSchema);
const DIGITS = { maximumFractionDigits: 10 };

export interface Placed {
  readonly path: Path;
  readonly label: string;
}

/** Fields side by side, on as many lines as they need. */
export function Line({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.line}>{children}</div>;
}

interface SlotProps {
  readonly label: string;
  /** The slot is marked while the check finds an error there. */
  readonly path?: Path;
  readonly about?: string;
  readonly width?: "grow" | "whole";
  readonly onRemove?: () => void;
  readonly children: ReactNode;
}

/** A label above controls that keep their own for screen readers. */
export function Slot({ label, path, about, width, onRemove, children }: SlotProps): ReactNode {
  const { errors } = useGameForm().findings;
  const isWrong = path && errors.some((flaw) => startsWith(flaw.path, path));
  return (
    <div className={classNames(styles.slot, width && styles[width])}>
      <div className={classNames(styles.label, isWrong && styles.wrong)}>
        {isWrong && <CircleAlert size={12} aria-label="To fix" />}
        <span aria-hidden title={about}>
          {label}
        </span>
        {onRemove && (
          <IconButton size="sm" icon={X} label={`Remove ${label}`} className={styles.tiny} onPress={onRemove} />
        )}
      </div>
      <div className={styles.controls}>{children}</div>
    </div>
  );
}

interface TypedProps {
  readonly label: string;
  readonly value: string;
  /** Why this text cannot be kept. */
  readonly problemOf?: (text: string) => string | undefined;
  readonly onChange: (text: string) => void;
  /** After each entry, whether or not it changed anything. */
  readonly onDone?: () => void;
  readonly autoFocus?: boolean;
  readonly mono?: boolean;
  readonly rows?: number;
  readonly maxLength?: number;
  readonly placeholder?: string;
  readonly inputRef?: Ref<HTMLInputElement>;
}

/** Written when the field is left or Enter is pressed. Escape puts back what was there. */
export function Typed({ value, problemOf, onChange, onDone, ...field }: TypedProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const text = typed?.trim();
  const error = text === undefined || text === value ? undefined : problemOf?.(text);
  function leave(): void {
    setTyped(undefined);
    onDone?.();
  }
  function commit(): void {
    if (text !== undefined && text !== value && !error) onChange(text);
    leave();
  }
  return (
    <TextField
      {...field}
      hideLabel
      className={styles.grow}
      error={error}
      value={typed ?? value}
      onChange={setTyped}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === "Escape") leave();
        else if (event.key === "Enter" && !field.rows && !error) commit();
        else event.continuePropagation();
      }}
    />
  );
}

export function needed(text: string): string | undefined {
  return text === "" ? "This cannot be empty." : undefined;
}

type TextAtProps = Placed & Pick<TypedProps, "rows" | "placeholder"> & { readonly isNeeded?: boolean };

export function TextAt({ path, label, isNeeded, ...field }: TextAtProps): ReactNode {
  const { at, set } = useGameForm();
  const value = at(path);
  return (
    <Slot label={label} path={path} width={field.rows ? "whole" : "grow"}>
      <Typed
        {...field}
        label={label}
        maxLength={shapeAt(SHAPE, path)?.maxLength}
        value={typeof value === "string" ? value : ""}
        problemOf={isNeeded ? needed : undefined}
        onChange={(text) => set(path, text || undefined)}
      />
    </Slot>
  );
}

interface FigureProps {
  readonly label: string;
  readonly value: unknown;
  /** The place in the file whose limits it keeps to. */
  readonly like?: Path;
  readonly placeholder?: string;
  readonly onChange: (value: number) => void;
  /** Given when the field may be left empty. */
  readonly onClear?: () => void;
}

export function Figure({ value, like, onChange, onClear, ...field }: FigureProps): ReactNode {
  const shape = like && shapeAt(SHAPE, like);
  const { type, minimum = -MAX_NUMBER, maximum = MAX_NUMBER } = shape?.anyOf?.[0] ?? shape ?? {};
  return (
    <NumberField
      {...field}
      hideLabel
      className={styles.figure}
      formatOptions={DIGITS}
      step={type === "integer" ? 1 : undefined}
      minValue={minimum}
      maxValue={maximum}
      value={typeof value === "number" ? value : Number.NaN}
      onChange={(next) => (Number.isNaN(next) ? onClear?.() : onChange(next))}
    />
  );
}

interface NumberAtProps extends Placed {
  /** What leaving it empty means. Without it, a number is needed. */
  readonly placeholder?: string;
  readonly about?: string;
}

export function NumberAt({ path, label, placeholder, about }: NumberAtProps): ReactNode {
  const { at, set } = useGameForm();
  return (
    <Slot label={label} path={path} about={about}>
      <Figure
        {...{ label, placeholder }}
        like={path}
        value={at(path)}
        onChange={(value) => set(path, value)}
        onClear={placeholder ? () => set(path, undefined) : undefined}
      />
    </Slot>
  );
}

/** The key is written only when it differs from `usual`. */
export function FlagAt({ path, label, usual = false }: Placed & { readonly usual?: boolean }): ReactNode {
  const { at, set } = useGameForm();
  return (
    <div className={styles.flag}>
      <Checkbox isSelected={Boolean(at(path) ?? usual)} onChange={(on) => set(path, on === usual ? undefined : on)}>
        {label}
      </Checkbox>
    </div>
  );
}
