import { useQuery } from "@tanstack/react-query";
import { PackageOpen } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useLocation } from "wouter";
import { fold } from "../../core/cards/names.ts";
import { FORMATS, subjectOf } from "../../core/limited/spec.ts";
import type { ListedSet } from "../../service/limited/sets.ts";
import type { Run } from "../../service/runs/run.ts";
import { api } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { LinkButton } from "../components/button.tsx";
import { type Column, DataTable } from "../components/data-table.tsx";
import { Muted, Page } from "../components/page.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { SearchField } from "../components/text-field.tsx";
import { RunBadge } from "../runs/run-status.tsx";
import { printStart } from "../runs/run-words.ts";
import { CoverageBar } from "./coverage-tab.tsx";
import styles from "./limited.module.css";
import { setPath, useCoverage } from "./limited-queries.ts";

function Coverage({ code }: { readonly code: string }): ReactNode {
  const { data, error } = useCoverage(code);
  if (!error) return data && <CoverageBar cards={data.cards} />;
  return (
    <span title={problemsOf(error)[0].cause}>
      <Muted>Cannot be drafted</Muted>
    </span>
  );
}

function columnsWith(runs: readonly Run[]): Column<ListedSet>[] {
  const latest = (code: string): Run | undefined =>
    runs.find(({ file }) => FORMATS.some((format) => file === subjectOf(code, format)));
  const lastRun = ({ code }: ListedSet): ReactNode => {
    const run = latest(code);
    return run && (run.status === "done" ? printStart(run) : <RunBadge run={run} />);
  };
  return [
    { id: "name", header: "Set", width: "minmax(160px, 2fr)", cell: ({ name }) => name, sortBy: ({ name }) => name },
    {
      id: "code",
      header: "Code",
      width: "72px",
      cell: ({ code }) => <Muted>{code}</Muted>,
      sortBy: ({ code }) => code,
    },
    {
      id: "released",
      header: "Released",
      width: "110px",
      cell: ({ released }) => released,
      sortBy: ({ released }) => released ?? undefined,
    },
    {
      id: "coverage",
      header: "Cards the bots can play",
      width: "minmax(170px, 1fr)",
      cell: ({ code }) => <Coverage code={code} />,
    },
    { id: "run", header: "Last run", width: "140px", cell: lastRun, sortBy: ({ code }) => latest(code)?.createdAt },
  ];
}

export function SetChooser(): ReactNode {
  const [, navigate] = useLocation();
  const [search, setSearch] = useState("");
  const { data: sets, error, refetch } = useQuery(api.limited.sets.queryOptions());
  const { data: runs } = useQuery(api.runs.list.queryOptions({ input: { kind: "limited" } }));
  const columns = useMemo(() => columnsWith(runs ?? []), [runs]);
  const wanted = fold(search.trim());
  const rows = sets?.filter(({ name, code }) => fold(`${name} ${code}`).includes(wanted)) ?? [];
  const open = (set?: ListedSet): void => set && navigate(setPath(set.code));
  return (
    <Page fill title="Limited" subtitle="Bots draft, build and play a set, to tell its good cards from its bad ones.">
      {error ? (
        <ErrorState title="The sets could not be listed" error={error} onRetry={refetch} />
      ) : !sets ? (
        <LoadingState />
      ) : sets.length === 0 ? (
        <EmptyState
          icon={PackageOpen}
          title="No whole set is here yet"
          actions={<LinkButton href="/cards">Go to Cards</LinkButton>}
        >
          Sync the cards once, and every set that was sold in boosters can be drafted.
        </EmptyState>
      ) : (
        <>
          <SearchField
            label="Find a set"
            placeholder="Find a set by name or code"
            className={styles.search}
            value={search}
            onChange={setSearch}
            onSubmit={() => open(rows.find(({ code }) => fold(code) === wanted) ?? rows[0])}
          />
          <DataTable
            label="Sets"
            rows={rows}
            columns={columns}
            rowKey={({ code }) => code}
            onOpen={open}
            empty={<p className={styles.nothing}>No set has that name or code.</p>}
          />
        </>
      )}
    </Page>
  );
}
