import { Search, X } from "lucide-react";
import type { ReactNode, Ref } from "react";
import * as Aria from "react-aria-components";
import { classNames } from "./class-names.ts";
import styles from "./field.module.css";
import { Field, type FieldProps, splitField } from "./field.tsx";

interface Typed extends FieldProps {
  /** For queries and deck lists: a fixed-width face, and no spelling marks. */
  readonly mono?: boolean;
  readonly inputRef?: Ref<HTMLInputElement>;
}

type TextFieldProps = Omit<Aria.TextFieldProps, "className" | "children"> & Typed & { readonly rows?: number };

/** With `rows`, a text area. */
export function TextField({ mono, rows, inputRef, ...props }: TextFieldProps): ReactNode {
  const [field, control] = splitField(props);
  const typed = { placeholder: field.placeholder, spellCheck: !mono };
  return (
    <Aria.TextField {...control}>
      <Field {...field}>
        {rows ? (
          <Aria.TextArea {...typed} rows={rows} className={classNames(styles.box, styles.area, mono && styles.mono)} />
        ) : (
          <Aria.Input {...typed} ref={inputRef} className={classNames(styles.box, mono && styles.mono)} />
        )}
      </Field>
    </Aria.TextField>
  );
}

type SearchFieldProps = Omit<Aria.SearchFieldProps, "className" | "children"> & Typed;

/** Escape clears it, and the `/` key goes to the first one on the screen. */
export function SearchField({ mono, inputRef, ...props }: SearchFieldProps): ReactNode {
  const [field, control] = splitField(props);
  return (
    <Aria.SearchField {...control}>
      <Field {...field} hideLabel={field.hideLabel ?? true}>
        <Aria.Group className={styles.box}>
          <Search size={14} aria-hidden />
          <Aria.Input
            ref={inputRef}
            placeholder={field.placeholder}
            spellCheck={false}
            className={classNames(styles.input, mono && styles.mono)}
          />
          <Aria.Button className={styles.adornment}>
            <X size={13} aria-hidden />
          </Aria.Button>
        </Aria.Group>
      </Field>
    </Aria.SearchField>
  );
}
