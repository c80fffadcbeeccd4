import type { ReactNode } from "react";
import type { OddsReport } from "../../core/odds/report.ts";
import { compareRuns } from "../../core/runs/compare.ts";
import type { StoredOddsRun } from "../../service/odds/stored-run.ts";
import type { TabEntry } from "../components/tabs.tsx";
import { GeneralAssumptions, Warnings } from "./answers/question-notes.tsx";
import { Changes } from "./changes.tsx";
import { ComparedAnswers } from "./compared-answers.tsx";
import { Enumerations } from "./details/enumerations.tsx";
import { Inputs } from "./details/inputs.tsx";
import { LineOfPlay } from "./details/line-of-play.tsx";
import { Mulligans } from "./details/mulligans.tsx";
import { Queries } from "./details/queries.tsx";
import type { KindView } from "./kind-views.ts";
import { OddsAnswers } from "./odds-answers.tsx";
import { Sides } from "./sides.tsx";

export const oddsView: KindView<StoredOddsRun> = {
  tabs: (stored) => [
    { id: "answers", label: "Answers", content: <OddsAnswers runId={stored.run.id} /> },
    ...(stored.report ? reportTabs(stored.report) : []),
    { id: "provenance", label: "Provenance", content: <Inputs {...stored} /> },
  ],
  exports: { html: "One file to share, with charts and notes", csv: "A row for each figure, for a spreadsheet" },
  compare(before, after) {
    if (!before.report || !after.report) return null;
    const reports = [before.report, after.report] as const;
    const comparison = compareRuns({ ...before, report: reports[0] }, { ...after, report: reports[1] });
    return (
      <>
        <Sides runs={[before.run, after.run]} notes={reports.map(notesOf)} />
        <Changes {...comparison} />
        <ComparedAnswers reports={reports} comparison={comparison} />
      </>
    );
  },
};

function notesOf(report: OddsReport): ReactNode {
  return (
    <>
      <Warnings notes={report.notes} />
      <GeneralAssumptions report={report} />
    </>
  );
}

function reportTabs(report: OddsReport): TabEntry[] {
  const { mulligan, optimised, queries, enumerations } = report;
  return [
    ...(mulligan || optimised ? [{ id: "mulligans", label: "Mulligans", content: <Mulligans report={report} /> }] : []),
    { id: "line", label: "Line of play", content: <LineOfPlay report={report} /> },
    { id: "queries", label: "Queries", count: queries.length, content: <Queries report={report} /> },
    {
      id: "enumerations",
      label: "Enumerations",
      count: enumerations.length,
      content: <Enumerations report={report} />,
    },
  ];
}
