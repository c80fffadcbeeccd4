import { useMutation, useQuery } from "@tanstack/react-query";
import { Download, GitCompareArrows } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation, useParams } from "wouter";
import type { OddsReport } from "../../core/odds/report.ts";
import { printSeat } from "../../core/runs/answers.ts";
import type { ExportFormat } from "../../core/runs/export.ts";
import type { FinishedRun } from "../../core/runs/finished-run.ts";
import type { StoredOddsRun } from "../../service/odds/stored-run.ts";
import type { Run } from "../../service/runs/run.ts";
import { api } from "../api/client.ts";
import { useConnection } from "../api/connection.ts";
import { Button, LinkButton } from "../components/button.tsx";
import { Menu, MenuItem } from "../components/menu.tsx";
import { Page } from "../components/page.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { type TabEntry, Tabs } from "../components/tabs.tsx";
import { toastError } from "../components/toast.tsx";
import { DeleteDialog } from "./delete-dialog.tsx";
import { Enumerations } from "./details/enumerations.tsx";
import { Inputs } from "./details/inputs.tsx";
import { LineOfPlay } from "./details/line-of-play.tsx";
import { Mulligans } from "./details/mulligans.tsx";
import { Queries } from "./details/queries.tsx";
import { OddsAnswers } from "./odds-answers.tsx";
import { downloadRun } from "./run-actions.ts";
import { RunMenu } from "./run-menu.tsx";
import { useRun } from "./run-queries.ts";
import { printDuration, printFile, printStart, TO_RUNS } from "./run-words.ts";

export function RunScreen(): ReactNode {
  const { id, tab } = useParams<{ id: string; tab?: string }>();
  const [, navigate] = useLocation();
  const { data, error, refetch } = useRun(id);
  const [deleting, setDeleting] = useState(false);
  const lost = useConnection((connection) => connection.lost);
  if (!data || (error && !lost && !deleting)) {
    return (
      <Page title="Run" back={TO_RUNS} fill>
        {error ? <ErrorState title="This run could not be read" error={error} onRetry={refetch} /> : <LoadingState />}
      </Page>
    );
  }
  const { run, report } = data;
  const tabs = tabsOf(data);
  const facts = [printFile(run), printSeat(run.seat === "draw"), printStart(run), printDuration(run.elapsedMs)];
  const actions = (
    <>
      {report && <CompareWithPrevious run={run} />}
      {report && <ExportMenu finished={{ ...data, report }} />}
      <RunMenu run={run} variant="secondary" onDelete={() => setDeleting(true)} />
    </>
  );
  return (
    <Page key={run.id} title={run.deckName} back={TO_RUNS} subtitle={facts.join(" · ")} actions={actions}>
      <Tabs
        label="Parts of the run"
        tabs={tabs}
        value={tabs.find((entry) => entry.id === tab)?.id ?? "answers"}
        onChange={(next) => navigate(`/runs/${run.id}/${next}`, { replace: true })}
      />
      {deleting && <DeleteDialog runs={[run]} onClose={() => setDeleting(false)} onDeleted={() => navigate("/runs")} />}
    </Page>
  );
}

function tabsOf(stored: StoredOddsRun): TabEntry[] {
  return [
    { id: "answers", label: "Answers", content: <OddsAnswers runId={stored.run.id} /> },
    ...(stored.report ? reportTabs(stored.report) : []),
    { id: "provenance", label: "Provenance", content: <Inputs {...stored} /> },
  ];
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

function CompareWithPrevious({ run }: { readonly run: Run }): ReactNode {
  const sameQuestion = (other: Run): boolean =>
    other.deckId === run.deckId &&
    other.deckName === run.deckName &&
    other.file === run.file &&
    other.seat === run.seat;
  const previous = useQuery(api.runs.list.queryOptions()).data?.find(
    (other) => other.createdAt < run.createdAt && other.status === "done" && sameQuestion(other),
  );
  if (!previous) return null;
  return (
    <LinkButton icon={GitCompareArrows} href={`/runs/compare/${previous.id}/${run.id}`}>
      Compare with previous
    </LinkButton>
  );
}

const EXPORTS: readonly { format: ExportFormat; label: string; description: string }[] = [
  { format: "html", label: "HTML page", description: "One file to share, with charts and notes" },
  { format: "csv", label: "CSV", description: "A row for each figure, for a spreadsheet" },
  { format: "json", label: "JSON", description: "The whole report, as the command line prints it" },
];

function ExportMenu({ finished }: { readonly finished: FinishedRun }): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: (format: ExportFormat) => downloadRun(finished, format),
    onError: toastError,
  });
  const trigger = (
    <Button icon={Download} isPending={isPending}>
      Export
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {EXPORTS.map(({ format, label, description }) => (
        <MenuItem key={format} description={description} onAction={() => mutate(format)}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}
