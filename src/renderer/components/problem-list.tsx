import type { ReactNode } from "react";
import { type Problem, printProblem } from "../../core/refusal.ts";
import { Callout } from "./callout.tsx";
import styles from "./note-list.module.css";

interface ProblemListProps {
  readonly problems: readonly Problem[];
  /** A button beside a problem, such as "Go to line". */
  readonly action?: (problem: Problem) => ReactNode;
}

export function ProblemList({ problems, action }: ProblemListProps): ReactNode {
  if (problems.length === 0) return null;
  const distinct = new Map(problems.map((problem) => [printProblem(problem), problem]));
  return (
    <div role="alert" className={styles.list}>
      {[...distinct].map(([key, problem]) => {
        const place = [problem.file, problem.line && `line ${problem.line}`].filter(Boolean).join(", ");
        return (
          <Callout key={key} tone="bad" actions={action?.(problem)}>
            {place && <p className={styles.place}>{place}</p>}
            <p>{problem.cause}</p>
            {problem.remedy && <p className={styles.remedy}>{problem.remedy}</p>}
          </Callout>
        );
      })}
    </div>
  );
}
