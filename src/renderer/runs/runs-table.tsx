import { Play, Square } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useLocation } from "wouter";
import type { Run } from "../../service/runs/run.ts";
import { IconButton } from "../components/button.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { type Column, DataTable } from "../components/data-table.tsx";
import { Muted } from "../components/page.tsx";
import { resumeRun, stopRun } from "./run-actions.ts";
import { RunMenu } from "./run-menu.tsx";
import { RunBadge, RunProgress } from "./run-status.tsx";
import { METHOD_NAMES, printDuration, printFile, printStart } from "./run-words.ts";
import styles from "./runs.module.css";

/** What needs attention comes first: unfinished runs, then the most targets missed. */
function rank({ status, verdict }: Run): number {
  if (!verdict) return ["running", "interrupted", "stopped", "failed"].indexOf(status) - 5;
  return verdict.asserted === 0 ? 2 : 1 - verdict.failed / verdict.asserted;
}

const FACTS: readonly Column<Run>[] = [
  {
    id: "deck",
    header: "Deck",
    width: "minmax(100px, 3fr)",
    cell: (run) => <strong title={run.deckName}>{run.deckName}</strong>,
    sortBy: (run) => run.deckName,
  },
  {
    id: "file",
    header: "Questions",
    width: "minmax(70px, 2fr)",
    cell: (run) => <span title={run.file}>{printFile(run)}</span>,
    sortBy: printFile,
  },
  {
    id: "seat",
    header: "Seat",
    width: "44px",
    cell: (run) => (run.seat === "play" ? "Play" : "Draw"),
    sortBy: (run) => run.seat,
  },
  {
    id: "result",
    header: "Result",
    width: "minmax(168px, 2fr)",
    cell: (run) => (
      <span className={styles.result}>
        <RunBadge run={run} />
        {(run.status === "running" || run.resumable) && <RunProgress run={run} hideLabel />}
      </span>
    ),
    sortBy: rank,
  },
  {
    id: "method",
    header: "Method",
    width: "62px",
    cell: ({ verdict }) => verdict && <Muted>{METHOD_NAMES[verdict.method]}</Muted>,
    sortBy: (run) => run.verdict?.method,
  },
  {
    id: "took",
    header: "Took",
    width: "68px",
    align: "end",
    cell: (run) => <Muted>{printDuration(run.elapsedMs)}</Muted>,
    sortBy: (run) => run.elapsedMs,
  },
  {
    id: "started",
    header: "Started",
    width: "116px",
    align: "end",
    cell: (run) => <Muted>{printStart(run)}</Muted>,
    sortBy: (run) => run.createdAt,
  },
];

interface RunsTableProps {
  readonly runs: readonly Run[];
  readonly picked: ReadonlySet<string>;
  readonly onPick: (run: Run) => void;
  readonly onDelete: (runs: readonly Run[]) => void;
  readonly empty: ReactNode;
}

export function RunsTable({ runs, picked, onPick, onDelete, empty }: RunsTableProps): ReactNode {
  const [, navigate] = useLocation();
  const columns = useMemo(
    (): Column<Run>[] => [
      {
        id: "pick",
        header: "Selected",
        hideHeader: true,
        width: "16px",
        cell: (run) => (
          <Checkbox
            aria-label="Select"
            excludeFromTabOrder
            isSelected={picked.has(run.id)}
            onChange={() => onPick(run)}
          />
        ),
      },
      ...FACTS,
      {
        id: "actions",
        header: "Actions",
        hideHeader: true,
        width: "48px",
        cell: (run) => (
          <span className={styles.actions}>
            {run.status === "running" && (
              <IconButton label="Stop" icon={Square} size="sm" onPress={() => stopRun(run)} />
            )}
            {run.resumable && <IconButton label="Resume" icon={Play} size="sm" onPress={() => resumeRun(run)} />}
            <RunMenu run={run} size="sm" onDelete={() => onDelete([run])} />
          </span>
        ),
      },
    ],
    [picked, onPick, onDelete],
  );
  return (
    <DataTable
      label="Runs"
      rows={runs}
      columns={columns}
      rowKey={(run) => run.id}
      defaultSort={{ column: "started", descending: true }}
      isSelected={(run) => picked.has(run.id)}
      onOpen={(run) => navigate(`/runs/${run.id}`)}
      onToggle={onPick}
      empty={empty}
    />
  );
}
