import { useMutation, useQuery } from "@tanstack/react-query";
import { ChartSpline } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { Muted } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { printStart } from "../runs/run-words.ts";
import { useChoices } from "./choices.ts";
import { CurveResults, type StoredCurve } from "./curve-results.tsx";
import { CurveToolbar } from "./curve-toolbar.tsx";
import { SourcesPanel } from "./sources-panel.tsx";
import { UnreadCards } from "./unread-cards.tsx";

export function CurveTab({ deckId }: { readonly deckId: string }): ReactNode {
  const { settings, plan, variants } = useChoices(deckId);
  const seat = settings.onTheDraw ? "draw" : "play";
  const latest = useQuery(api.runs.latest.queryOptions({ input: { deckId, file: "", seat, kind: "curve" } }));
  const start = useMutation(api.curve.start.mutationOptions());
  // The list may have been edited in another tab, or outside the app.
  const sources = useQuery(api.curve.sources.queryOptions({ input: { deckId, plan }, staleTime: 0 }));
  const stored = latest.data as StoredCurve | null | undefined;
  return (
    <>
      <CurveToolbar
        deckId={deckId}
        isPending={start.isPending}
        onRun={() => start.mutate({ deckId, plan, variants: [...variants], settings })}
      />
      {start.error && <ProblemList problems={problemsOf(start.error)} />}
      {sources.error && !start.error && <ProblemList problems={problemsOf(sources.error)} />}
      {sources.data && !sources.error && <SourcesPanel sources={sources.data} />}
      {latest.error ? (
        <ErrorState title="The last run could not be read" error={latest.error} onRetry={latest.refetch} />
      ) : stored ? (
        <>
          <Muted>
            <Link href={`/runs/${stored.run.id}`}>The run of {printStart(stored.run)}</Link>, on the list as it was
            then.
          </Muted>
          <CurveResults key={stored.run.id} stored={stored} />
        </>
      ) : latest.isPending ? (
        <LoadingState />
      ) : (
        <EmptyState icon={ChartSpline} title={`No games on the ${seat} yet`}>
          Play the deck alone, to see its mana turn by turn and how often each card can be cast on time.
        </EmptyState>
      )}
      <UnreadCards deckId={deckId} plan={plan} />
    </>
  );
}
