import { Check, ChevronRight, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Note } from "../../../core/note.ts";
import type { CriterionAnswer } from "../../../core/odds/report.ts";
import { outcomeOf, placesFor, printKeepSeven, printTarget } from "../../../core/runs/answers.ts";
import { Badge } from "../../components/badge.tsx";
import { ManaText } from "../../components/mana.tsx";
import { Probability } from "../../components/probability.tsx";
import styles from "./criterion-row.module.css";
import { Assumptions, Warnings } from "./question-notes.tsx";

interface CriterionRowProps {
  readonly answer: CriterionAnswer;
  readonly notes: readonly Note[];
  readonly expanded: boolean;
  readonly onToggle: () => void;
  /** Mounted only while expanded. */
  readonly children: ReactNode;
}

export function CriterionRow({ answer, notes, expanded, onToggle, children }: CriterionRowProps): ReactNode {
  const { name, probability, method, interval, inconclusive } = answer;
  const target = printTarget(answer);
  const remarks = [target && `Target ${target}`, printKeepSeven(answer)];
  return (
    <li aria-label={name} className={styles.criterion}>
      <div className={styles.row}>
        <button type="button" aria-expanded={expanded} className={styles.toggle} onClick={onToggle}>
          <ChevronRight size={14} className={styles.chevron} aria-hidden />
          <span>
            <span className={styles.name}>
              <ManaText text={name} />
            </span>
            <span className={styles.remarks}>
              {remarks.filter(Boolean).join(" · ")}
              {inconclusive && <span className={styles.doubt}>Inconclusive: the target is within sampling error</span>}
            </span>
          </span>
        </button>
        <TargetBar answer={answer} />
        <span className={styles.assumptions}>
          <Assumptions question={name} notes={notes} />
        </span>
        <Probability stacked value={probability} method={method} interval={interval} places={placesFor(answer)} />
        <span className={styles.outcome}>
          <OutcomeBadge answer={answer} />
        </span>
      </div>
      <div className={styles.below}>
        <Warnings notes={notes} />
        {expanded && children}
      </div>
    </li>
  );
}

export function OutcomeBadge({ answer }: { readonly answer: CriterionAnswer }): ReactNode {
  const outcome = outcomeOf(answer);
  if (outcome === "measured") return null;
  const [word, icon, tone] = outcome === "pass" ? (["Pass", Check, "good"] as const) : (["Fail", X, "bad"] as const);
  return (
    <Badge tone={answer.inconclusive ? "warn" : tone} icon={icon}>
      {answer.inconclusive ? `${word}?` : word}
    </Badge>
  );
}

/** A picture of what the row already says in words. */
function TargetBar({ answer }: { readonly answer: CriterionAnswer }): ReactNode {
  const { probability, interval, at_least, at_most } = answer;
  const percent = (share: number): string => `${share * 100}%`;
  return (
    <span className={styles.bar} aria-hidden>
      <span className={styles.fill} data-outcome={outcomeOf(answer)} style={{ width: percent(probability) }} />
      {interval && (
        <span className={styles.interval} style={{ left: percent(interval[0]), right: percent(1 - interval[1]) }} />
      )}
      {at_least !== null && <span className={styles.bound} style={{ left: percent(at_least) }} />}
      {at_most !== undefined && <span className={styles.bound} style={{ left: percent(at_most) }} />}
    </span>
  );
}
