import { CircleAlert, type LucideIcon, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { problemsOf } from "../api/problems.ts";
import { Button, Spinner } from "./button.tsx";
import { classNames } from "./class-names.ts";
import { Row } from "./page.tsx";
import { ProblemList } from "./problem-list.tsx";
import styles from "./states.module.css";

interface EmptyStateProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly actions?: ReactNode;
  /** What would fill this place. */
  readonly children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, actions, children }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.state}>
      <span className={styles.icon}>
        <Icon size={20} aria-hidden />
      </span>
      <h2 className={styles.title}>{title}</h2>
      {children && <div className={styles.words}>{children}</div>}
      {actions && <Row>{actions}</Row>}
    </div>
  );
}

/** It fades in late, so that a quick answer causes no flicker. */
export function LoadingState({ label = "Loading…" }: { readonly label?: string }): ReactNode {
  return (
    <div role="status" className={classNames(styles.state, styles.loading)}>
      <Spinner size={18} />
      {label}
    </div>
  );
}

interface ErrorStateProps {
  readonly title?: string;
  readonly error: unknown;
  readonly onRetry?: () => void;
}

export function ErrorState({ title = "That did not work", error, onRetry }: ErrorStateProps): ReactNode {
  const retry = onRetry && (
    <Button icon={RotateCw} onPress={() => onRetry()}>
      Try again
    </Button>
  );
  return (
    <EmptyState icon={CircleAlert} title={title} actions={retry}>
      <ProblemList problems={problemsOf(error)} />
    </EmptyState>
  );
}
