import type { ReactNode } from "react";
import type { Plan } from "../../core/decks/deck.ts";
import { Callout } from "../components/callout.tsx";
import { Chips } from "../components/note-list.tsx";
import { Row, Spacer } from "../components/page.tsx";
import styles from "./decks.module.css";

interface PlanSummaryProps {
  readonly plan: Plan;
  readonly faults: readonly string[];
  /** Buttons beside its name. */
  readonly children?: ReactNode;
}

export function PlanSummary({ plan, faults, children }: PlanSummaryProps): ReactNode {
  const swaps = (sign: string, cards: Plan["in"]): string[] => cards.map(({ name, qty }) => `${sign}${qty} ${name}`);
  return (
    <section aria-label={plan.name} className={styles.plan}>
      <Row>
        <h3>{plan.name}</h3>
        <Spacer />
        {children}
      </Row>
      <Chips items={[...swaps("+", plan.in), ...swaps("−", plan.out)]} />
      {faults.length > 0 && <Callout tone="warn">{faults.join(" ")}</Callout>}
    </section>
  );
}
