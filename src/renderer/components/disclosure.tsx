import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import * as Aria from "react-aria-components";
import styles from "./disclosure.module.css";

interface DisclosureProps {
  readonly title: ReactNode;
  /** Shown at the right of the title, open or closed. */
  readonly summary?: ReactNode;
  readonly defaultExpanded?: boolean;
  /** Mounted only while open. */
  readonly children: ReactNode;
}

export function Disclosure({ title, summary, defaultExpanded = false, children }: DisclosureProps): ReactNode {
  const [expanded, setExpanded] = useState(defaultExpanded);
  return (
    <Aria.Disclosure isExpanded={expanded} onExpandedChange={setExpanded} className={styles.disclosure}>
      <Aria.Button slot="trigger" className={styles.trigger}>
        <ChevronRight size={14} className={styles.chevron} aria-hidden />
        <span className={styles.title}>{title}</span>
        {summary && <span className={styles.summary}>{summary}</span>}
      </Aria.Button>
      <Aria.DisclosurePanel>{expanded && <div className={styles.body}>{children}</div>}</Aria.DisclosurePanel>
    </Aria.Disclosure>
  );
}
