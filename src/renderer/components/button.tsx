import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode, Ref } from "react";
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from "react-aria-components";
import { Link } from "wouter";
import styles from "./button.module.css";
import { classNames } from "./class-names.ts";
import { Tooltip } from "./tooltip.tsx";

interface Look {
  /** At most one `primary` in view. */
  readonly variant?: "primary" | "secondary" | "ghost" | "danger";
  readonly size?: "sm" | "md";
  readonly icon?: LucideIcon;
  readonly className?: string;
  readonly children?: ReactNode;
}

export type ButtonProps = Omit<AriaButtonProps, keyof Look> & Look & { readonly ref?: Ref<HTMLButtonElement> };

function classOf({ variant = "secondary", size = "md", className }: Look): string {
  return classNames(styles.button, styles[variant], styles[size], className);
}

export function Button({ variant, size, icon: Icon, className, children, ...props }: ButtonProps): ReactNode {
  return (
    <AriaButton {...props} className={classOf({ variant, size, className })}>
      {props.isPending ? <Spinner /> : Icon && <Icon size={size === "sm" ? 14 : 15} aria-hidden />}
      {children}
    </AriaButton>
  );
}

type IconButtonProps = Omit<ButtonProps, "children"> & { readonly icon: LucideIcon; readonly label: string };

/** `label` is both its accessible name and its tooltip. */
export function IconButton({ label, variant = "ghost", className, ...props }: IconButtonProps): ReactNode {
  return (
    <Tooltip content={label}>
      <Button {...props} aria-label={label} variant={variant} className={classNames(styles.square, className)} />
    </Tooltip>
  );
}

/** A link to another screen that looks like a button. */
export function LinkButton({ href, icon: Icon, children, ...look }: Look & { readonly href: string }): ReactNode {
  return (
    <Link href={href} className={classOf(look)}>
      {Icon && <Icon size={15} aria-hidden />}
      {children}
    </Link>
  );
}

export function Spinner({ size = 14 }: { readonly size?: number }): ReactNode {
  return <LoaderCircle size={size} className={styles.spinner} aria-hidden />;
}
