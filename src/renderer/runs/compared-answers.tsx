import { ArrowDown, ArrowUp, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { CriterionAnswer, ExpectationAnswer, OddsReport } from "../../core/odds/report.ts";
import { notesOn, placesFor } from "../../core/runs/answers.ts";
import type { Compared, Comparison, Difference } from "../../core/runs/compare.ts";
import { printMean, printRange } from "../../core/runs/figures.ts";
import { type DifferenceUnit, printDifference, printDifferenceRange } from "../../core/runs/print-comparison.ts";
import { Badge } from "../components/badge.tsx";
import { ManaText } from "../components/mana.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { Figure, Probability } from "../components/probability.tsx";
import { Table } from "../components/table.tsx";
import { OutcomeBadge } from "./answers/criterion-row.tsx";
import { Assumptions } from "./answers/question-notes.tsx";
import styles from "./compare.module.css";

type Reports = readonly [before: OddsReport, after: OddsReport];

export function ComparedAnswers({ comparison, reports }: { comparison: Comparison; reports: Reports }): ReactNode {
  return (
    <>
      <Questions title="Criteria" unit="points" rows={comparison.criteria} reports={reports} figure={criterion} />
      <Questions
        title="Expectations"
        unit="cards"
        rows={comparison.expectations}
        reports={reports}
        figure={expectation}
      />
    </>
  );
}

function criterion(answer: CriterionAnswer): ReactNode {
  const { probability, method, interval } = answer;
  return (
    <>
      <OutcomeBadge answer={answer} />
      <Probability stacked value={probability} method={method} interval={interval} places={placesFor(answer)} />
    </>
  );
}

function expectation({ mean, method, interval }: ExpectationAnswer): ReactNode {
  return <Figure stacked digits={printMean(mean)} method={method} range={interval && printRange(interval, 2)} />;
}

interface QuestionsProps<Answer> {
  readonly title: string;
  readonly unit: DifferenceUnit;
  readonly rows: readonly Compared<Answer>[];
  readonly reports: Reports;
  readonly figure: (answer: Answer) => ReactNode;
}

function Questions<Answer>({ title, unit, rows, reports, figure }: QuestionsProps<Answer>): ReactNode {
  if (rows.length === 0) return null;
  const cell = (name: string, answer: Answer | undefined, report: OddsReport): ReactNode => (
    <td data-number className={styles.cell}>
      {answer ? (
        <div className={styles.figure}>
          <Assumptions question={name} notes={notesOn(report, name)} />
          {figure(answer)}
        </div>
      ) : (
        <Muted>Not asked</Muted>
      )}
    </td>
  );
  return (
    <Panel flush>
      <Table label={title}>
        <ComparedHead title={title} />
        <tbody className={styles.rows}>
          {rows.map(({ name, before, after, difference, redefined }) => (
            <tr key={name}>
              <ComparedName name={name} redefined={redefined} />
              {cell(name, before, reports[0])}
              {cell(name, after, reports[1])}
              <td data-number className={styles.cell}>
                {difference && <Change difference={difference} unit={unit} />}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}

export function ComparedHead({ title }: { readonly title: string }): ReactNode {
  return (
    <thead>
      <tr>
        <th>{title}</th>
        <th data-number>Before</th>
        <th data-number>After</th>
        <th data-number>Change</th>
      </tr>
    </thead>
  );
}

export function ComparedName({ name, redefined }: { readonly name: string; readonly redefined?: boolean }): ReactNode {
  return (
    <th scope="row">
      <ManaText text={name} />{" "}
      {redefined && (
        <Badge tone="warn" icon={TriangleAlert}>
          Asked differently
        </Badge>
      )}
    </th>
  );
}

/** No colour, since whether more is better depends on the question. */
export function Change({
  difference,
  unit,
}: {
  readonly difference: Difference;
  readonly unit: DifferenceUnit;
}): ReactNode {
  const { direction, method } = difference;
  if (direction === "same") return <Muted>No change</Muted>;
  return (
    <div className={styles.figure}>
      {direction === "unclear" && <Badge>Within error</Badge>}
      {direction === "up" && <ArrowUp size={15} aria-hidden />}
      {direction === "down" && <ArrowDown size={15} aria-hidden />}
      <Figure
        stacked
        digits={printDifference(difference, unit)}
        method={method}
        range={printDifferenceRange(difference, unit)}
      />
    </div>
  );
}
