import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { OddsReport } from "../../core/odds/report.ts";
import type { Problem } from "../../core/refusal.ts";
import { placesFor, repeatsFigure } from "../../core/runs/answers.ts";
import { printCount, printMean, printRange } from "../../core/runs/figures.ts";
import type { StoredOddsRun } from "../../service/odds/stored-run.ts";
import { api } from "../api/client.ts";
import { Button, Spinner } from "../components/button.tsx";
import { ManaText } from "../components/mana.tsx";
import { Panel } from "../components/page.tsx";
import { Figure, Probability } from "../components/probability.tsx";
import { OutcomeBadge } from "../runs/answers/criterion-row.tsx";
import { UnfinishedRun } from "../runs/run-status.tsx";
import styles from "./odds.module.css";
import { usePreferences } from "./preferences.ts";

interface AnswerSummaryProps {
  readonly runId?: string;
  readonly problems: readonly Problem[];
  readonly onLine: (line: number) => void;
}

/** Beside the editor: each figure in a line, or what stands in the way of one. */
export function AnswerSummary({ runId, problems, onLine }: AnswerSummaryProps): ReactNode {
  const input = runId === undefined ? skipToken : { id: runId };
  const select = (stored: unknown): StoredOddsRun => stored as StoredOddsRun;
  const { data, isPlaceholderData } = useQuery(
    api.runs.get.queryOptions({ input, select, placeholderData: keepPreviousData }),
  );
  if (problems.length > 0) return <Problems problems={problems} onLine={onLine} />;

  const stale = isPlaceholderData || !data;
  const warnings = data?.report?.notes.filter((note) => note.level === "warning" && !repeatsFigure(note)).length ?? 0;
  const details = (
    <Button
      size="sm"
      variant="ghost"
      icon={warnings > 0 ? TriangleAlert : undefined}
      onPress={() => usePreferences.setState({ view: "answers" })}
    >
      {warnings > 0 ? printCount(warnings, "warning") : "Details"}
    </Button>
  );
  return (
    <Panel title="Answers" actions={stale ? <Spinner /> : details} flush className={styles.sidePanel}>
      <div className={styles.scrolling} aria-busy={stale}>
        {data?.report ? (
          <Figures report={data.report} />
        ) : (
          !stale && (
            <div className={styles.unfinished}>
              <UnfinishedRun run={data.run} />
            </div>
          )
        )}
      </div>
    </Panel>
  );
}

function Figures({ report }: { readonly report: OddsReport }): ReactNode {
  return (
    <ul className={styles.rows}>
      {report.criteria.map((answer) => (
        <li key={answer.name} className={styles.figure}>
          <span className={styles.question}>
            <ManaText text={answer.name} /> <OutcomeBadge answer={answer} />
          </span>
          <Probability
            stacked
            value={answer.probability}
            method={answer.method}
            interval={answer.interval}
            places={placesFor(answer)}
          />
        </li>
      ))}
      {report.expectations.map(({ name, mean, method, interval }) => (
        <li key={name} className={styles.figure}>
          <span className={styles.question}>
            <ManaText text={name} />
          </span>
          <Figure stacked digits={printMean(mean)} method={method} range={interval && printRange(interval, 2)} />
        </li>
      ))}
    </ul>
  );
}

export function Problems({ problems, onLine }: Omit<AnswerSummaryProps, "runId">): ReactNode {
  return (
    <Panel title={`${printCount(problems.length, "thing")} to fix`} flush className={styles.sidePanel}>
      <ul className={`${styles.rows} ${styles.scrolling}`} aria-live="polite">
        {problems.map(({ line, cause, remedy }, index) => (
          <li key={index} className={styles.problem}>
            <p>
              {cause} <span className={styles.remedy}>{remedy}</span>
            </p>
            {line !== undefined && (
              <Button size="sm" onPress={() => onLine(line)}>
                Line {line}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
