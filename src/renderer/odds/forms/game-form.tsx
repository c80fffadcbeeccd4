import type { ReactNode } from "react";
import { Panel } from "../../components/page.tsx";
import { TableProblems } from "./entry.tsx";
import { Count } from "./fields.tsx";
import { useForm } from "./form.ts";
import styles from "./forms.module.css";
import { MulliganForm } from "./mulligan-form.tsx";
import { PriorityList } from "./priority-list.tsx";

export function GameForm(): ReactNode {
  const { criteria, set } = useForm();
  const players = criteria.table?.players ?? 2;
  return (
    <>
      <Panel title="Table">
        <div className={styles.line}>
          <Count
            label="Players"
            least={2}
            most={10}
            value={players}
            onChange={(next) => set(["table", "players"], next)}
          />
          <p className={styles.aside}>
            {players > 2
              ? "Everyone draws on turn 1, and the first mulligan is free."
              : "The player who starts does not draw on turn 1."}
          </p>
        </div>
      </Panel>
      <MulliganForm />
      <Panel
        title="Lands you play untapped"
        description="Shocklands and others that only might enter tapped. Any not listed count as tapped."
      >
        <PriorityList
          label="Lands you play untapped"
          path={["assume", "untapped"]}
          queries={criteria.assume?.untapped}
          onEmpty={() => set(["assume"], undefined)}
        />
        <TableProblems path={["assume"]} />
      </Panel>
    </>
  );
}
