import { ChevronsDownUp, ChevronsUpDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { expectationChart } from "../../../core/charts/odds-charts.ts";
import type { ExpectationAnswer, OddsReport } from "../../../core/odds/report.ts";
import { notesOn } from "../../../core/runs/answers.ts";
import { printMean, printRange } from "../../../core/runs/figures.ts";
import { ChartFigure, ChartGrid } from "../../charts/chart-figure.tsx";
import { Button } from "../../components/button.tsx";
import { ManaText } from "../../components/mana.tsx";
import { Panel } from "../../components/page.tsx";
import { Figure } from "../../components/probability.tsx";
import styles from "./answers.module.css";
import { CriterionDetail } from "./criterion-detail.tsx";
import { CriterionRow } from "./criterion-row.tsx";
import { Assumptions, Warnings } from "./question-notes.tsx";
import { Verdict } from "./verdict.tsx";

interface ReportAnswersProps {
  readonly runId: string;
  readonly report: OddsReport;
  /** Beside the verdict. */
  readonly action?: ReactNode;
}

export function ReportAnswers({ runId, report, action }: ReportAnswersProps): ReactNode {
  const { criteria, expectations } = report;
  const [open, setOpen] = useState<readonly number[]>([]);
  const toggle = (index: number): void =>
    setOpen(open.includes(index) ? open.filter((other) => other !== index) : [...open, index]);
  const toggleAll =
    open.length > 0 ? (
      <Button size="sm" variant="ghost" icon={ChevronsDownUp} onPress={() => setOpen([])}>
        Hide charts
      </Button>
    ) : (
      <Button size="sm" variant="ghost" icon={ChevronsUpDown} onPress={() => setOpen([...criteria.keys()])}>
        Show all charts
      </Button>
    );
  return (
    <div className={styles.answers}>
      <Verdict report={report} action={action} />
      {criteria.length > 0 && (
        <Panel title="Criteria" actions={toggleAll} flush>
          <ul className={styles.criteria} data-targets={report.asserted > 0}>
            {criteria.map((answer, index) => (
              <CriterionRow
                key={answer.name}
                answer={answer}
                notes={notesOn(report, answer.name)}
                expanded={open.includes(index)}
                onToggle={() => toggle(index)}
              >
                <CriterionDetail runId={runId} report={report} index={index} />
              </CriterionRow>
            ))}
          </ul>
        </Panel>
      )}
      {expectations.length > 0 && (
        <Panel title="Expectations">
          <ChartGrid>
            {expectations.map((answer) => (
              <Expectation key={answer.name} answer={answer} report={report} />
            ))}
          </ChartGrid>
        </Panel>
      )}
    </div>
  );
}

function Expectation({
  answer,
  report,
}: {
  readonly answer: ExpectationAnswer;
  readonly report: OddsReport;
}): ReactNode {
  const { name, mean, method, interval } = answer;
  const notes = notesOn(report, name);
  const caption = (
    <>
      <div className={styles.expectation}>
        <span className={styles.expectationName}>
          <ManaText text={name} />
        </span>
        <Assumptions question={name} notes={notes} />
        <Figure stacked digits={printMean(mean)} method={method} range={interval && printRange(interval, 2)} />
      </div>
      <Warnings notes={notes} />
    </>
  );
  return (
    <ChartFigure
      caption={caption}
      layOut={(width) => ({ ...expectationChart(answer, report.trials ?? 0, width), title: name })}
    />
  );
}
