import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "./badge.tsx";
import styles from "./callout.module.css";
import { classNames } from "./class-names.ts";
import { Row } from "./page.tsx";

const ICONS = { neutral: Info, accent: Info, good: CircleCheck, bad: CircleAlert, warn: TriangleAlert };

interface CalloutProps {
  readonly tone?: Tone;
  readonly title?: ReactNode;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** A message in the flow of a screen. Each tone has its own icon. */
export function Callout({ tone = "neutral", title, actions, children }: CalloutProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={classNames(styles.callout, styles[tone])}>
      <div className={styles.message}>
        <Icon size={15} className={styles.icon} aria-hidden />
        <div className={styles.words}>
          {title && <p className={styles.title}>{title}</p>}
          {children}
        </div>
      </div>
      {actions && <Row>{actions}</Row>}
    </div>
  );
}
