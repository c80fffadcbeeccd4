import type { ReactNode } from "react";
import { Tooltip as AriaTooltip, TooltipTrigger } from "react-aria-components";
import styles from "./overlay.module.css";

interface TooltipProps {
  readonly content: ReactNode;
  /** A React Aria control, or any focusable element inside React Aria's `Focusable`. */
  readonly children: ReactNode;
}

export function Tooltip({ content, children }: TooltipProps): ReactNode {
  return (
    <TooltipTrigger delay={400} closeDelay={100}>
      {children}
      <AriaTooltip className={styles.tooltip} offset={6}>
        {content}
      </AriaTooltip>
    </TooltipTrigger>
  );
}
