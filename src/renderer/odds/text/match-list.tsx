import { TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "react-aria-components";
import { copiesOf } from "../../../core/odds/criteria/deck-matches.ts";
import { printCount } from "../../../core/runs/figures.ts";
import type { QueryMatch } from "../../../service/questions/check.ts";
import { CardName } from "../../cards/card-preview.tsx";
import { Badge } from "../../components/badge.tsx";
import { Panel } from "../../components/page.tsx";
import styles from "../odds.module.css";

interface MatchListProps {
  /** Null when the text is not TOML, and absent until it has been checked. */
  readonly matches?: readonly QueryMatch[] | null;
  readonly cursorLine: number;
  readonly onLine: (line: number) => void;
}

/** Each query with the cards it matches. The one at the cursor is marked, and kept in view. */
export function MatchList({ matches, cursorLine, onLine }: MatchListProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const current = matches?.find(({ lines }) => lines.includes(cursorLine))?.query;
  useEffect(() => {
    if (current !== undefined) list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <Panel title="What the queries match" flush className={styles.sidePanel}>
      <ul ref={list} className={`${styles.rows} ${styles.scrolling}`}>
        {matches === null && <li className={styles.remedy}>Queries are listed again once the text is TOML.</li>}
        {matches?.length === 0 && <li className={styles.remedy}>There is no query in this file yet.</li>}
        {matches?.map(({ query, lines, library, commanders }) => {
          const cards = [...commanders.map((name) => ({ name, qty: 1 })), ...library];
          return (
            <li key={query} aria-current={lines.includes(cursorLine)}>
              <div className={styles.figure}>
                <Button className={styles.query} onPress={() => onLine(lines[0])}>
                  <code>{query}</code>
                </Button>
                {cards.length === 0 ? (
                  <Badge tone="warn" icon={TriangleAlert}>
                    No cards
                  </Badge>
                ) : (
                  <Badge>{printCount(copiesOf(cards), "card")}</Badge>
                )}
              </div>
              <p className={styles.matched}>
                {cards.map(({ name, qty }, index) => (
                  <span key={index}>
                    {index > 0 && " · "}
                    {qty > 1 && `${qty} `}
                    <CardName name={name} />
                    {index < commanders.length && " (commander)"}
                  </span>
                ))}
              </p>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
