import { UserPen } from "lucide-react";
import type { ReactNode } from "react";
import { Focusable } from "react-aria-components";
import { Link } from "wouter";
import type { Standing } from "../../core/abilities/standing.ts";
import { printProblem } from "../../core/refusal.ts";
import { problemsOf } from "../api/problems.ts";
import { Badge } from "../components/badge.tsx";
import { classNames } from "../components/class-names.ts";
import { ManaText } from "../components/mana.tsx";
import { Tooltip } from "../components/tooltip.tsx";
import styles from "./card-badge.module.css";
import { cardPath } from "./card-path.ts";
import { useStanding } from "./standings.ts";
import { AUTHORS, IN_ORDER, NOT_ODDS, STATUSES } from "./statuses.ts";

interface Named {
  readonly name: string;
}

export function StatusBadge({ status, override }: Pick<Standing, "status" | "override">): ReactNode {
  const { label, tone, icon } = STATUSES[status];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
      {override === "user" && <UserPen size={12} role="img" aria-label="by your override" />}
    </Badge>
  );
}

/** What a status means for this card, and what is missing from it. */
function Explanation({ standing }: { readonly standing: Standing }): ReactNode {
  const { status, override, missing, warnings } = standing;
  const { means, lead } = STATUSES[status];
  return (
    <div className={styles.explanation}>
      <p>
        {means} {override && AUTHORS[override]} {warnings.join(" ")} {lead && `${lead}:`}
      </p>
      <Missing missing={missing} />
    </div>
  );
}

export function Missing({ missing }: Pick<Standing, "missing">): ReactNode {
  if (missing.length === 0) return null;
  return (
    <ul className={styles.missing}>
      {missing.map((text, at) => (
        <li key={at}>
          <ManaText text={text} />
        </li>
      ))}
    </ul>
  );
}

/** A link to the card's page, which explains the status on hover. It adds no stop to the tab order. */
function Explained({ name, standing, children }: Named & { standing: Standing; children: ReactNode }): ReactNode {
  const content = (
    <div className={styles.explanation}>
      <strong>{STATUSES[standing.status].label}</strong>
      <Explanation standing={standing} />
      <p>{NOT_ODDS}</p>
    </div>
  );
  const label = `${STATUSES[standing.status].label} in the rules engine${standing.override === "user" ? ", by your override" : ""}`;
  return (
    <Tooltip content={content}>
      <Focusable excludeFromTabOrder>
        <Link href={cardPath(name)} aria-label={label} className={styles.link}>
          {children}
        </Link>
      </Focusable>
    </Tooltip>
  );
}

/** For a table's column. */
export function CardBadge({ name }: Named): ReactNode {
  const { data: standing, isError } = useStanding(name);
  if (!standing || isError) return null;
  return (
    <Explained name={name} standing={standing}>
      <StatusBadge {...standing} />
    </Explained>
  );
}

function Mark({ status, override }: Pick<Standing, "status" | "override">): ReactNode {
  const { icon: Icon } = STATUSES[status];
  return (
    <span className={classNames(styles.mark, styles[status], override === "user" && styles.own)}>
      <Icon size={12} strokeWidth={2.5} aria-hidden />
    </span>
  );
}

/** For a dense list, which should have a `MarkLegend`. */
export function CardMark({ name }: Named): ReactNode {
  const { data: standing, isError } = useStanding(name);
  if (!standing || isError) return <span className={styles.mark} />;
  return (
    <Explained name={name} standing={standing}>
      <Mark {...standing} />
    </Explained>
  );
}

export function MarkLegend(): ReactNode {
  return (
    <p className={styles.legend}>
      In the rules engine, which Odds does not use:
      {IN_ORDER.map((status) => (
        <span key={status}>
          <Mark status={status} /> {STATUSES[status].label}
        </span>
      ))}
      <span>
        <Mark status="exact" override="user" /> By your override
      </span>
    </p>
  );
}

/** Goes under a card's picture. */
export function CardStanding({ name, linked }: Named & { readonly linked?: boolean }): ReactNode {
  const { data: standing, error } = useStanding(name);
  if (error) return <p className={styles.standing}>{problemsOf(error).map(printProblem).join(" ")}</p>;
  if (!standing) return null;
  return (
    <div className={styles.standing}>
      <p className={styles.heading}>
        <strong>Rules engine</strong>
        <StatusBadge {...standing} />
      </p>
      <Explanation standing={standing} />
      <p className={styles.aside}>{NOT_ODDS}</p>
      {linked && <Link href={cardPath(name)}>See how it is read</Link>}
    </div>
  );
}
