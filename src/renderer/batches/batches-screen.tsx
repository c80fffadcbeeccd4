import { useQuery } from "@tanstack/react-query";
import { Grid3x3, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useParams } from "wouter";
import { printCount } from "../../core/runs/figures.ts";
import type { Batch } from "../../service/batches/store.ts";
import { api } from "../api/client.ts";
import { Button } from "../components/button.tsx";
import { Muted, Page, Panel, Row } from "../components/page.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { Table } from "../components/table.tsx";
import { printStart } from "../runs/run-words.ts";
import { BatchPage } from "./batch-page.tsx";
import { BatchBadges, batchPath, pollAfter } from "./batch-status.tsx";
import { NewBatchDialog } from "./new-batch-dialog.tsx";

export function BatchesScreen(): ReactNode {
  const { id } = useParams<{ id?: string }>();
  return id === undefined ? <BatchList /> : <BatchPage key={id} id={id} />;
}

function BatchList(): ReactNode {
  const [adding, setAdding] = useState(false);
  const { data, error, refetch } = useQuery({
    ...api.batches.list.queryOptions(),
    refetchInterval: ({ state }) => pollAfter(state.data ?? []),
  });
  const add = (
    <Button variant="primary" icon={Plus} onPress={() => setAdding(true)}>
      New batch
    </Button>
  );
  return (
    <Page title="Batches" actions={data?.length ? add : undefined}>
      {error ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : !data ? (
        <LoadingState />
      ) : data.length === 0 ? (
        <EmptyState icon={Grid3x3} title="No batches yet" actions={add}>
          Ask many decks and their sideboard plans the same questions, and see every answer on one heat map.
        </EmptyState>
      ) : (
        <Batches batches={data} />
      )}
      {adding && <NewBatchDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}

function Batches({ batches }: { readonly batches: readonly Batch[] }): ReactNode {
  return (
    <Panel flush>
      <Table label="Batches">
        <thead>
          <tr>
            <th>Batch</th>
            <th>Result</th>
            <th data-number>Cells</th>
            <th data-number>Started</th>
          </tr>
        </thead>
        <tbody>
          {batches.map((batch) => (
            <tr key={batch.id}>
              <th scope="row">
                <Link href={batchPath(batch.id)}>{batch.name}</Link> {batch.previous && <Muted>re-run</Muted>}
              </th>
              <td>
                <Row>
                  <BatchBadges batch={batch} />
                </Row>
              </td>
              <td data-number>
                {batch.status !== "done" && `${printCount(batch.settled)} of `}
                {printCount(batch.cells)}
              </td>
              <td data-number>{printStart(batch)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}
