import { Check, ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import * as Aria from "react-aria-components";
import { classNames } from "./class-names.ts";
import styles from "./field.module.css";
import { Field, type FieldProps, splitField } from "./field.tsx";
import { ItemWords } from "./menu.tsx";
import overlay from "./overlay.module.css";

export interface Option<Id extends Aria.Key = string> {
  readonly id: Id;
  readonly label: string;
  readonly description?: string;
}

interface SelectProps<Id extends Aria.Key> extends FieldProps {
  readonly options: readonly Option<Id>[];
  readonly value: Id | null;
  readonly onChange: (id: Id) => void;
  readonly isDisabled?: boolean;
  readonly autoFocus?: boolean;
}

export function Select<Id extends Aria.Key>({ options, onChange, ...props }: SelectProps<Id>): ReactNode {
  const [field, control] = splitField(props);
  return (
    <Aria.Select {...control} placeholder={field.placeholder} onChange={(id) => id !== null && onChange(id as Id)}>
      <Field {...field}>
        <Aria.Button className={classNames(styles.box, styles.trigger)}>
          <Aria.SelectValue className={styles.value}>
            {({ selectedText, defaultChildren }) => selectedText || defaultChildren}
          </Aria.SelectValue>
          <ChevronDown size={14} aria-hidden />
        </Aria.Button>
      </Field>
      <Options options={options} />
    </Aria.Select>
  );
}

type ComboBoxProps = Omit<Aria.ComboBoxProps<Option>, "className" | "children" | "items" | "defaultItems"> &
  FieldProps & { readonly options: readonly Option[]; readonly mono?: boolean };

/** Narrows `options` as the user types. With `allowsCustomValue`, read the text from `onInputChange`. */
export function ComboBox({ options, mono, ...props }: ComboBoxProps): ReactNode {
  const [field, control] = splitField(props);
  return (
    <Aria.ComboBox allowsEmptyCollection={!props.allowsCustomValue} {...control}>
      <Field {...field}>
        <Aria.Group className={styles.box}>
          <Aria.Input placeholder={field.placeholder} className={classNames(styles.input, mono && styles.mono)} />
          <Aria.Button className={styles.adornment}>
            <ChevronDown size={14} aria-hidden />
          </Aria.Button>
        </Aria.Group>
      </Field>
      <Options options={options} />
    </Aria.ComboBox>
  );
}

function Options({ options }: { readonly options: readonly Option<Aria.Key>[] }): ReactNode {
  return (
    <Aria.Popover className={overlay.popover} offset={4}>
      <Aria.ListBox
        items={options}
        className={overlay.list}
        renderEmptyState={() => <p className={overlay.nothing}>Nothing matches</p>}
      >
        {({ id, label, description }) => (
          <Aria.ListBoxItem id={id} textValue={label} className={overlay.item}>
            {({ isSelected }) => (
              <>
                <ItemWords label={label} description={description} />
                {isSelected && <Check size={14} aria-hidden />}
              </>
            )}
          </Aria.ListBoxItem>
        )}
      </Aria.ListBox>
    </Aria.Popover>
  );
}
