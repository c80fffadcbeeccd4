import { CircleStop, Ellipsis, Play } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useLocation } from "wouter";
import { create } from "zustand";
import { seatOf } from "../../core/runs/seat.ts";
import type { Run } from "../../service/runs/run.ts";
import { IconButton } from "../components/button.tsx";
import { type Column, DataTable } from "../components/data-table.tsx";
import { Muted } from "../components/page.tsx";
import type { Sort } from "../components/sort-rows.ts";
import { KINDS } from "./kind-views.ts";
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
    id: "kind",
    header: "Kind",
    width: "52px",
    cell: (run) => KINDS[run.kind]?.label ?? run.kind,
    sortBy: (run) => run.kind,
  },
  {
    id: "deck",
    header: "Deck",
    width: "minmax(90px, 3fr)",
    cell: (run) => <strong title={run.deckName}>{run.deckName}</strong>,
    sortBy: (run) => run.deckName,
  },
  {
    id: "file",
    header: "Questions",
    width: "minmax(60px, 2fr)",
    cell: (run) => <span title={run.file}>{printFile(run)}</span>,
    sortBy: printFile,
  },
  {
    id: "seat",
    header: "Seat",
    width: "44px",
    cell: (run) => seatOf(run) && (run.seat === "play" ? "Play" : "Draw"),
    sortBy: (run) => seatOf(run) ?? "",
  },
  {
    id: "result",
    header: "Result",
    width: "minmax(136px, 2.4fr)",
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
    width: "60px",
    cell: ({ verdict }) => verdict && <Muted>{METHOD_NAMES[verdict.method]}</Muted>,
    sortBy: (run) => run.verdict?.method,
  },
  {
    id: "took",
    header: "Took",
    width: "60px",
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

/** Outside the table, so that it is still there on coming back from a run. */
const useSort = create<Sort>(() => ({ column: "started", descending: true }));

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
          <input
            type="checkbox"
            aria-label="Select"
            tabIndex={-1}
            className={styles.pick}
            checked={picked.has(run.id)}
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
        cell: (run, current) => (
          <span className={styles.actions}>
            {run.status === "running" && (
              <IconButton
                label="Stop"
                icon={CircleStop}
                size="sm"
                excludeFromTabOrder={!current}
                onPress={() => stopRun(run)}
              />
            )}
            {run.resumable && (
              <IconButton
                label="Resume"
                icon={Play}
                size="sm"
                excludeFromTabOrder={!current}
                onPress={() => resumeRun(run)}
              />
            )}
            <RowMenu run={run} current={current} onDelete={() => onDelete([run])} />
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
      defaultSort={useSort.getState()}
      onSort={useSort.setState}
      isSelected={(run) => picked.has(run.id)}
      onOpen={(run) => navigate(`/runs/${run.id}`)}
      onToggle={onPick}
      empty={empty}
    />
  );
}

interface RowMenuProps {
  readonly run: Run;
  readonly current: boolean;
  readonly onDelete: () => void;
}

/** A menu is the slowest part of a row to draw, so a picture stands in until the pointer or the keyboard arrives. */
function RowMenu({ run, current, onDelete }: RowMenuProps): ReactNode {
  const [reached, setReached] = useState(false);
  return (
    <span className={styles.menu} onPointerEnter={() => setReached(true)}>
      {current || reached ? (
        <RunMenu run={run} size="sm" excludeFromTabOrder={!current} onDelete={onDelete} />
      ) : (
        <Ellipsis size={14} aria-hidden />
      )}
    </span>
  );
}
