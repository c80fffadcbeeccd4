import { useQuery } from "@tanstack/react-query";
import { Activity, GitCompareArrows, SearchX, Trash2 } from "lucide-react";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { useLocation } from "wouter";
import { create } from "zustand";
import { printCount } from "../../core/runs/figures.ts";
import type { Run } from "../../service/runs/run.ts";
import { api } from "../api/client.ts";
import { Button, LinkButton } from "../components/button.tsx";
import { Muted, Page, Row, Spacer } from "../components/page.tsx";
import { Select } from "../components/select.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { SearchField } from "../components/text-field.tsx";
import { DeleteDialog } from "./delete-dialog.tsx";
import { filterRuns, type RunFilter, VIEWS } from "./filter-runs.ts";
import styles from "./runs.module.css";
import { RunsTable } from "./runs-table.tsx";

const NO_FILTER: RunFilter = { view: "all", text: "" };
const VIEW_OPTIONS = Object.entries(VIEWS).map(([id, { label }]) => ({ id: id as RunFilter["view"], label }));

/** Outside the screen, so that it is still there on coming back from a run. */
const useFilter = create<RunFilter>(() => NO_FILTER);

export function RunsScreen(): ReactNode {
  const { data, error, refetch } = useQuery(api.runs.list.queryOptions());
  return (
    <Page title="Runs" fill>
      {data?.length ? (
        <RunList runs={data} />
      ) : data ? (
        <EmptyState
          icon={Activity}
          title="No runs yet"
          actions={
            <LinkButton variant="primary" href="/decks">
              Go to Decks
            </LinkButton>
          }
        >
          Each time Foretell works out a deck's odds, the run is kept here to read, compare and export.
        </EmptyState>
      ) : error ? (
        <ErrorState title="The runs could not be read" error={error} onRetry={refetch} />
      ) : (
        <LoadingState />
      )}
    </Page>
  );
}

function RunList({ runs }: { readonly runs: readonly Run[] }): ReactNode {
  const [, navigate] = useLocation();
  const filter = useFilter();
  const [picked, setPicked] = useState<ReadonlySet<string>>(new Set());
  const [doomed, setDoomed] = useState<readonly Run[]>();
  const shown = useMemo(() => filterRuns(runs, filter), [runs, filter]);
  const chosen = runs.filter((run) => picked.has(run.id));
  const comparable = chosen.length === 2 && chosen.every((run) => run.status === "done" && run.kind === chosen[0].kind);
  const pick = useCallback(({ id }: Run) => {
    setPicked((ids) => new Set(ids.has(id) ? [...ids].filter((other) => other !== id) : [...ids, id]));
  }, []);
  const count = printCount(runs.length, "run");
  const clear = <Button onPress={() => useFilter.setState(NO_FILTER)}>Clear the filter</Button>;
  return (
    <>
      <Row>
        <SearchField
          label="Filter runs"
          placeholder="Deck, questions, seat"
          className={styles.search}
          value={filter.text}
          onChange={(text) => useFilter.setState({ text })}
        />
        <Select
          label="Show"
          hideLabel
          className={styles.view}
          options={VIEW_OPTIONS}
          value={filter.view}
          onChange={(view) => useFilter.setState({ view })}
        />
        <output>
          <Muted>{shown.length < runs.length ? `${printCount(shown.length)} of ${count}` : count}</Muted>
        </output>
        <Spacer />
        {chosen.length > 0 && (
          <Button variant="danger" icon={Trash2} onPress={() => setDoomed(chosen)}>
            Delete {chosen.length}
          </Button>
        )}
        <Button
          variant={comparable ? "primary" : "secondary"}
          icon={GitCompareArrows}
          isDisabled={!comparable}
          onPress={() => navigate(`/runs/compare/${chosen[1].id}/${chosen[0].id}`)}
        >
          {comparable ? "Compare" : "Pick two to compare"}
        </Button>
      </Row>
      <RunsTable
        runs={shown}
        picked={picked}
        onPick={pick}
        onDelete={setDoomed}
        empty={<EmptyState icon={SearchX} title="No run matches" actions={clear} />}
      />
      {doomed && <DeleteDialog runs={doomed} onClose={() => setDoomed(undefined)} />}
    </>
  );
}
