import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import {
  Menu as AriaMenu,
  MenuItem as AriaMenuItem,
  Popover as AriaPopover,
  Dialog,
  DialogTrigger,
  MenuTrigger,
  Text,
} from "react-aria-components";
import { classNames } from "./class-names.ts";
import styles from "./overlay.module.css";

interface Triggered {
  /** A `Button` or an `IconButton`. */
  readonly trigger: ReactNode;
  readonly children: ReactNode;
}

export function Menu({ trigger, children }: Triggered): ReactNode {
  return (
    <MenuTrigger>
      {trigger}
      <AriaPopover className={styles.popover} placement="bottom end" offset={4}>
        <AriaMenu className={styles.list}>{children}</AriaMenu>
      </AriaPopover>
    </MenuTrigger>
  );
}

interface MenuItemProps {
  readonly icon?: LucideIcon;
  readonly description?: string;
  readonly danger?: boolean;
  readonly isDisabled?: boolean;
  readonly onAction: () => void;
  readonly children: string;
}

export function MenuItem({ icon: Icon, description, danger, children, ...props }: MenuItemProps): ReactNode {
  return (
    <AriaMenuItem {...props} textValue={children} className={classNames(styles.item, danger && styles.danger)}>
      {Icon && <Icon size={15} aria-hidden />}
      <ItemWords label={children} description={description} />
    </AriaMenuItem>
  );
}

/** The text of an entry in a menu or a list of options. */
export function ItemWords({
  label,
  description,
}: {
  readonly label: string;
  readonly description?: string;
}): ReactNode {
  return (
    <span className={styles.words}>
      <Text slot="label">{label}</Text>
      {description && (
        <Text slot="description" className={styles.description}>
          {description}
        </Text>
      )}
    </span>
  );
}

/** Anything that is not a list of actions, opened from a button. */
export function Popover({ trigger, label, children }: Triggered & { readonly label: string }): ReactNode {
  return (
    <DialogTrigger>
      {trigger}
      <AriaPopover className={styles.popover} placement="bottom start" offset={4}>
        <Dialog aria-label={label} className={styles.content}>
          {children}
        </Dialog>
      </AriaPopover>
    </DialogTrigger>
  );
}
