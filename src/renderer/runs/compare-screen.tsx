import { ArrowLeftRight, Hourglass, Shapes } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useParams } from "wouter";
import type { StoredRun } from "../../service/runs/stored-run.ts";
import { LinkButton } from "../components/button.tsx";
import { Page } from "../components/page.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { useKindView, useRun } from "./run-queries.ts";
import { RunProgress } from "./run-status.tsx";
import { TO_RUNS } from "./run-words.ts";
import { Sides } from "./sides.tsx";

export function CompareScreen(): ReactNode {
  const { before, after } = useParams<{ before: string; after: string }>();
  const swap = (
    <LinkButton icon={ArrowLeftRight} href={`/runs/compare/${after}/${before}`}>
      Swap
    </LinkButton>
  );
  return (
    <Page title="Compare" back={TO_RUNS} actions={swap}>
      <Compared beforeId={before} afterId={after} />
    </Page>
  );
}

function Compared({ beforeId, afterId }: { readonly beforeId: string; readonly afterId: string }): ReactNode {
  const { data: before, error: beforeError } = useRun<StoredRun>(beforeId);
  const { data: after, error: afterError } = useRun<StoredRun>(afterId);
  const { data: view, error: viewError } = useKindView(before?.run.kind);
  const comparable = before?.run.kind === after?.run.kind && view?.compare !== undefined;
  const comparison = useMemo(
    () => (comparable && before?.report && after?.report ? view?.compare?.(before, after) : null),
    [comparable, view, before, after],
  );
  const error = beforeError ?? afterError ?? viewError;
  if (!before || !after || !view)
    return error ? <ErrorState title="These runs could not be read" error={error} /> : <LoadingState />;
  if (comparison) return comparison;
  return (
    <>
      <Sides
        runs={[before.run, after.run]}
        notes={[before, after].map(({ run }) => run.status !== "done" && <RunProgress key={run.id} run={run} />)}
      />
      {comparable ? (
        <EmptyState icon={Hourglass} title="Only finished runs can be compared">
          The comparison appears here as soon as both are done.
        </EmptyState>
      ) : (
        <EmptyState icon={Shapes} title="These runs cannot be compared">
          Pick two runs of the same kind.
        </EmptyState>
      )}
    </>
  );
}
