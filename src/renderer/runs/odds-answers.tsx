import type { ReactNode } from "react";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { ReportAnswers } from "./answers/report-answers.tsx";
import { useRun } from "./run-queries.ts";
import { UnfinishedRun } from "./run-status.tsx";

/** A run's answers, kept up to date. Until it has any: its progress with Stop, Resume, or why it failed. */
export function OddsAnswers({ runId, action }: { readonly runId: string; readonly action?: ReactNode }): ReactNode {
  const { data, error, refetch } = useRun(runId);
  if (error && !data) return <ErrorState title="This run could not be read" error={error} onRetry={refetch} />;
  if (!data) return <LoadingState />;
  if (!data.report) return <UnfinishedRun run={data.run} />;
  return <ReportAnswers key={runId} runId={runId} report={data.report} action={action} />;
}
