import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { type Key, ToggleButton, ToggleButtonGroup } from "react-aria-components";
import styles from "./segmented-control.module.css";

interface SegmentedControlProps<Id extends Key> {
  readonly label: string;
  readonly options: readonly { readonly id: Id; readonly label: string; readonly icon?: LucideIcon }[];
  readonly value: Id;
  readonly onChange: (id: Id) => void;
  readonly iconsOnly?: boolean;
  readonly isDisabled?: boolean;
}

/** One choice among a few, all in view. Its options have the role `radio`. */
export function SegmentedControl<Id extends Key>(props: SegmentedControlProps<Id>): ReactNode {
  const { label, options, value, onChange, iconsOnly, isDisabled } = props;
  return (
    <ToggleButtonGroup
      aria-label={label}
      className={styles.group}
      disallowEmptySelection
      isDisabled={isDisabled}
      selectedKeys={[value]}
      onSelectionChange={([id]) => onChange(id as Id)}
    >
      {options.map(({ id, label, icon: Icon }) => (
        <ToggleButton key={id} id={id} aria-label={label} className={styles.segment}>
          {Icon && <Icon size={14} aria-hidden />}
          {!iconsOnly && label}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
