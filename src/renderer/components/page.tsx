import { ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useId, useState } from "react";
import { Link } from "wouter";
import { classNames } from "./class-names.ts";
import styles from "./page.module.css";

interface PageProps {
  readonly title: string;
  /** The screen above this one. */
  readonly back?: { readonly href: string; readonly label: string };
  /** A line of facts under the title. */
  readonly subtitle?: ReactNode;
  readonly actions?: ReactNode;
  /** Gives the body exactly the window's height, for a `DataTable` or an editor that scrolls by itself. */
  readonly fill?: boolean;
  readonly children: ReactNode;
}

/** A screen: its header stays put while its body, a column with gaps, scrolls. */
export function Page({ title, back, subtitle, actions, fill, children }: PageProps): ReactNode {
  const [scrolled, setScrolled] = useState(false);
  useEffect(() => {
    document.title = `${title} · Foretell`;
  }, [title]);
  return (
    <div className={styles.page}>
      <header className={classNames(styles.header, scrolled && styles.scrolled)}>
        <div className={styles.heading}>
          <div className={styles.trail}>
            {back && (
              <>
                <Link href={back.href} className={styles.back}>
                  {back.label}
                </Link>
                <ChevronRight size={16} aria-hidden />
              </>
            )}
            <h1 className={styles.title}>{title}</h1>
          </div>
          {subtitle && <div className={styles.subtitle}>{subtitle}</div>}
        </div>
        {actions && <Row>{actions}</Row>}
      </header>
      <div
        className={classNames(styles.body, fill && styles.fill)}
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop > 0)}
      >
        {children}
      </div>
    </div>
  );
}

interface PanelProps {
  readonly title?: ReactNode;
  readonly description?: ReactNode;
  readonly actions?: ReactNode;
  /** No padding, for a table or a list that runs to the edges. */
  readonly flush?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Panel({ title, description, actions, flush, className, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={title ? id : undefined} className={classNames(styles.panel, className)}>
      {title && (
        <header className={styles.panelHeader}>
          <div>
            <h2 id={id}>{title}</h2>
            {description && <p className={styles.description}>{description}</p>}
          </div>
          {actions && <Row>{actions}</Row>}
        </header>
      )}
      <div className={flush ? styles.flush : styles.padded}>{children}</div>
    </section>
  );
}

/** Controls side by side. A `Spacer` pushes the rest to the right. */
export function Row({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}

export function Spacer(): ReactNode {
  return <span className={styles.spacer} />;
}

/** Secondary text. */
export function Muted({ children }: { readonly children: ReactNode }): ReactNode {
  return <span className={styles.muted}>{children}</span>;
}
