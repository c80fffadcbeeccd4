import type { ReactNode } from "react";
import { clauseChart, turnsChart } from "../../../core/charts/odds-charts.ts";
import type { OddsReport } from "../../../core/odds/report.ts";
import { notesOn } from "../../../core/runs/answers.ts";
import { ChartFigure, ChartGrid } from "../../charts/chart-figure.tsx";
import { Disclosure } from "../../components/disclosure.tsx";
import { NoteList } from "../../components/note-list.tsx";
import { ErrorState, LoadingState } from "../../components/states.tsx";
import { useInspection } from "../run-queries.ts";
import { ExampleGames } from "./example-games.tsx";

interface CriterionProps {
  readonly runId: string;
  readonly report: OddsReport;
  readonly index: number;
}

export function CriterionDetail(props: CriterionProps): ReactNode {
  const { runId, report, index } = props;
  const assumptions = notesOn(report, report.criteria[index].name).filter((note) => note.level === "assumption");
  return (
    <>
      <CriterionCharts {...props} />
      <NoteList notes={assumptions} />
      <Disclosure title="Example games">
        <ExampleGames runId={runId} report={report} criterion={index} />
      </Disclosure>
    </>
  );
}

function CriterionCharts({ runId, report, index }: CriterionProps): ReactNode {
  const { data, error, refetch } = useInspection(runId, { what: "charts" });
  if (error) return <ErrorState title="The charts could not be drawn" error={error} onRetry={refetch} />;
  if (!data) return <LoadingState label="Working out the odds for each turn…" />;
  const charts = data.criteria[index];
  return (
    <ChartGrid>
      {charts.byTurn.length > 1 && (
        <ChartFigure layOut={(width) => turnsChart(report.criteria[index], charts, width)} />
      )}
      {charts.histograms.map((clause) => (
        <ChartFigure
          key={`${clause.label} ${clause.min} ${clause.max}`}
          layOut={(width) => clauseChart(report, clause, data.trials, width)}
        />
      ))}
    </ChartGrid>
  );
}
