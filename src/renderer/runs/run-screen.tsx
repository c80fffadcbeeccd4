import { useMutation, useQuery } from "@tanstack/react-query";
import { Download, GitCompareArrows } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation, useParams } from "wouter";
import type { ExportFormat } from "../../core/runs/export.ts";
import type { Run } from "../../service/runs/run.ts";
import type { StoredRun } from "../../service/runs/stored-run.ts";
import { api } from "../api/client.ts";
import { useConnection } from "../api/connection.ts";
import { Button, LinkButton } from "../components/button.tsx";
import { Menu, MenuItem } from "../components/menu.tsx";
import { Page } from "../components/page.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { Tabs } from "../components/tabs.tsx";
import { toastError } from "../components/toast.tsx";
import { DeleteDialog } from "./delete-dialog.tsx";
import type { KindView } from "./kind-views.ts";
import { downloadRun } from "./run-actions.ts";
import { RunMenu } from "./run-menu.tsx";
import { useKindView, useRun } from "./run-queries.ts";
import { factsOf, printDuration, TO_RUNS } from "./run-words.ts";

export function RunScreen(): ReactNode {
  const { id, tab } = useParams<{ id: string; tab?: string }>();
  const [, navigate] = useLocation();
  const { data, error: unread, refetch } = useRun<StoredRun>(id);
  const { data: view, error: unknownKind } = useKindView(data?.run.kind);
  const error = unread ?? unknownKind;
  const [deleting, setDeleting] = useState(false);
  const lost = useConnection((connection) => connection.lost);
  if (!data || !view || (error && !lost && !deleting)) {
    return (
      <Page title="Run" back={TO_RUNS} fill>
        {error ? <ErrorState title="This run could not be read" error={error} onRetry={refetch} /> : <LoadingState />}
      </Page>
    );
  }
  const { run, report } = data;
  const tabs = view.tabs(data);
  const facts = [...factsOf(run), printDuration(run.elapsedMs)];
  const actions = (
    <>
      {report !== null && view.compare && <CompareWithPrevious run={run} />}
      {report !== null && <ExportMenu finished={data} view={view} />}
      <RunMenu run={run} variant="secondary" onDelete={() => setDeleting(true)} />
    </>
  );
  return (
    <Page
      key={run.id}
      title={run.deckName}
      back={TO_RUNS}
      subtitle={facts.filter(Boolean).join(" · ")}
      actions={actions}
    >
      <Tabs
        label="Parts of the run"
        tabs={tabs}
        value={tabs.find((entry) => entry.id === tab)?.id ?? tabs[0].id}
        onChange={(next) => navigate(`/runs/${run.id}/${next}`, { replace: true })}
      />
      {deleting && <DeleteDialog runs={[run]} onClose={() => setDeleting(false)} onDeleted={() => navigate("/runs")} />}
    </Page>
  );
}

function CompareWithPrevious({ run }: { readonly run: Run }): ReactNode {
  const sameQuestion = (other: Run): boolean =>
    other.kind === run.kind &&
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

const FORMAT_NAMES: Record<ExportFormat, string> = { html: "HTML page", csv: "CSV", json: "JSON" };

function ExportMenu({ finished, view }: { readonly finished: StoredRun; readonly view: KindView }): ReactNode {
  const formats = { ...view.exports, json: "The whole report, as the command line prints it" };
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
      {(Object.entries(formats) as [ExportFormat, string][]).map(([format, description]) => (
        <MenuItem key={format} description={description} onAction={() => mutate(format)}>
          {FORMAT_NAMES[format]}
        </MenuItem>
      ))}
    </Menu>
  );
}
