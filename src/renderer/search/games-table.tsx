import { Bug, Check, Hourglass, X } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useLocation } from "wouter";
import { create } from "zustand";
import { printCount } from "../../core/runs/figures.ts";
import type { GameRow } from "../../core/search/detail.ts";
import { printOpener } from "../../core/search/properties/opener.ts";
import type { SearchReport } from "../../core/search/report.ts";
import { Badge } from "../components/badge.tsx";
import { Button, LinkButton } from "../components/button.tsx";
import { type Column, DataTable } from "../components/data-table.tsx";
import { Dialog } from "../components/dialog.tsx";
import { ManaText } from "../components/mana.tsx";
import { Muted } from "../components/page.tsx";
import type { Sort } from "../components/sort-rows.ts";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { MarkIcon } from "../explorer/marks.tsx";
import { printDuration } from "../runs/run-words.ts";
import styles from "./search.module.css";
import { gamePath, useGames } from "./search-queries.ts";

const RANKS = { met: 0, unknown: 1, missed: 2 };
/** More than any turn, so that a property sorts by its finding and then by its earliest turn. */
const RANK_STEP = 1000;

export function VerdictBadge({ row: { verdict } }: { readonly row: GameRow }): ReactNode {
  if (verdict === "met")
    return (
      <Badge tone="good" icon={Check}>
        A line wins
      </Badge>
    );
  return verdict === "missed" ? (
    <Badge icon={X}>No line wins</Badge>
  ) : (
    <Badge tone="warn" icon={Hourglass}>
      Unknown
    </Badge>
  );
}

function numeric(
  id: string,
  header: string,
  width: number,
  value: (row: GameRow) => number,
  print = printCount as (value: number) => string,
): Column<GameRow> {
  return {
    id,
    header,
    width: `${width}px`,
    align: "end",
    cell: (row) => <Muted>{print(value(row))}</Muted>,
    sortBy: value,
  };
}

function propertyColumn(name: string, index: number): Column<GameRow> {
  return {
    id: `property ${index}`,
    header: `#${index + 1}`,
    width: "40px",
    cell: ({ properties, earliest }) => (
      <span className={styles.finding}>
        <MarkIcon mark={properties[index]} name={name} />
        {earliest[index] !== null && `T${earliest[index]}`}
      </span>
    ),
    sortBy: ({ properties, earliest }) => RANKS[properties[index]] * RANK_STEP + (earliest[index] ?? 0),
  };
}

function columnsFor(report: SearchReport, onBugs: (row: GameRow) => void): Column<GameRow>[] {
  const fair: Column<GameRow> = {
    id: "fair",
    header: "Fair",
    width: "38px",
    cell: (row) => <MarkIcon mark={row.fair ? "met" : "missed"} name="Played fairly" />,
    sortBy: (row) => Number(!row.fair),
  };
  return [
    {
      id: "game",
      header: "Game",
      width: "54px",
      cell: (row) => <strong>{row.game + 1}</strong>,
      sortBy: (row) => row.game,
    },
    {
      id: "opener",
      header: "Opener",
      width: "minmax(60px, 1fr)",
      cell: ({ opener }) => <span title={printOpener(opener, "\n")}>{printOpener(opener, " · ")}</span>,
      sortBy: ({ opener }) => printOpener(opener),
    },
    numeric("mulligans", "Mulls", 44, (row) => row.mulligans),
    {
      id: "verdict",
      header: "Verdict",
      width: "100px",
      cell: (row) => <VerdictBadge row={row} />,
      sortBy: (row) => RANKS[row.verdict],
    },
    ...report.properties.map(({ name }, index) => propertyColumn(name, index)),
    ...(report.fair_rate === null ? [] : [fair]),
    numeric("states", "States", 64, (row) => row.states),
    numeric("time", "Time", 52, (row) => row.ms, printDuration),
    {
      id: "cut",
      header: "Cut short",
      width: "68px",
      cell: ({ cutShort }) => cutShort && <Badge tone="warn">{cutShort === "time" ? "Time" : "States"}</Badge>,
      sortBy: (row) => row.cutShort ?? undefined,
    },
    {
      id: "bugs",
      header: "Bugs",
      width: "52px",
      cell: (row, current) =>
        row.bugCount > 0 && (
          <Button
            size="sm"
            variant="ghost"
            icon={Bug}
            aria-label={printCount(row.bugCount, "bug")}
            excludeFromTabOrder={!current}
            onPress={() => onBugs(row)}
          >
            {row.bugCount > 99 ? "99+" : row.bugCount}
          </Button>
        ),
      sortBy: (row) => -row.bugCount || undefined,
    },
  ];
}

/** Outside the table, so that it is still there on coming back from a game. */
const useSort = create<Sort>(() => ({ column: "game", descending: false }));

export function GamesTable({ runId, report }: { readonly runId: string; readonly report: SearchReport }): ReactNode {
  const [, navigate] = useLocation();
  const { data: games, error, refetch } = useGames(runId);
  const [bugged, setBugged] = useState<GameRow>();
  const columns = useMemo(() => columnsFor(report, setBugged), [report]);
  if (!games)
    return error ? (
      <ErrorState title="The games could not be read" error={error} onRetry={refetch} />
    ) : (
      <LoadingState />
    );
  return (
    <div className={styles.games}>
      <p className={styles.key}>
        <strong>Open a game to explore its tree.</strong>
        {report.properties.map(({ name }, index) => (
          <span key={name}>
            <b>#{index + 1}</b> <ManaText text={name} />
          </span>
        ))}
      </p>
      <DataTable
        label="Games"
        rows={games}
        columns={columns}
        rowKey={(row) => `${row.game}`}
        defaultSort={useSort.getState()}
        onSort={useSort.setState}
        onOpen={(row) => navigate(gamePath(runId, row.game))}
        maxHeight={Math.max(320, innerHeight - 190)}
      />
      {bugged && <BugsDialog runId={runId} row={bugged} onClose={() => setBugged(undefined)} />}
    </div>
  );
}

function BugsDialog({
  runId,
  row,
  onClose,
}: {
  readonly runId: string;
  readonly row: GameRow;
  readonly onClose: () => void;
}): ReactNode {
  const { game, bugs, bugCount } = row;
  const open = (
    <LinkButton variant="primary" href={gamePath(runId, game)}>
      Open the game
    </LinkButton>
  );
  return (
    <Dialog title={`${printCount(bugCount, "bug")} in game ${game + 1}`} size="lg" onClose={onClose} actions={open}>
      <Muted>
        Foretell threw an error in each of these branches, and searched on without it.
        {bugs.length < bugCount && ` Only ${bugs.length} of them ${bugs.length === 1 ? "is" : "are"} kept.`}
      </Muted>
      {bugs.map(({ path, message, stack }) => (
        <section key={path.join()}>
          <h3>{message}</h3>
          <pre className={styles.trace}>{stack}</pre>
        </section>
      ))}
    </Dialog>
  );
}
