import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Run } from "../../service/runs/run.ts";
import { Muted, Panel, Row } from "../components/page.tsx";
import styles from "./compare.module.css";
import { RunBadge } from "./run-status.tsx";
import { factsOf } from "./run-words.ts";

interface SidesProps {
  readonly runs: readonly [before: Run, after: Run];
  /** What goes under each. */
  readonly notes?: readonly ReactNode[];
}

/** The two runs of a comparison. */
export function Sides({ runs, notes }: SidesProps): ReactNode {
  return (
    <div className={styles.sides}>
      {["Before", "After"].map((name, side) => (
        <Panel key={name}>
          <div>
            <Row>
              <h2>{name}</h2>
              <Link href={`/runs/${runs[side].id}`} className={styles.deck}>
                {runs[side].deckName}
              </Link>
              <RunBadge run={runs[side]} />
            </Row>
            <Muted>{factsOf(runs[side]).join(" · ")}</Muted>
          </div>
          {notes?.[side]}
        </Panel>
      ))}
    </div>
  );
}
