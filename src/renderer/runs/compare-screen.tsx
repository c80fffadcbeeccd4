import { ArrowLeftRight, Hourglass } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Link, useParams } from "wouter";
import { printSeat } from "../../core/runs/answers.ts";
import { type Comparison, compareRuns } from "../../core/runs/compare.ts";
import type { StoredOddsRun } from "../../service/odds/stored-run.ts";
import { LinkButton } from "../components/button.tsx";
import { Chips } from "../components/note-list.tsx";
import { Muted, Page, Panel, Row } from "../components/page.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { Facts } from "../components/table.tsx";
import { GeneralAssumptions, Warnings } from "./answers/question-notes.tsx";
import styles from "./compare.module.css";
import { ComparedAnswers } from "./compared-answers.tsx";
import { useRun } from "./run-queries.ts";
import { RunBadge } from "./run-status.tsx";
import { printFile, printStart, TO_RUNS } from "./run-words.ts";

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
  const { data: before, error: beforeError } = useRun(beforeId);
  const { data: after, error: afterError } = useRun(afterId);
  const finished = useMemo(() => {
    if (!before?.report || !after?.report) return undefined;
    const reports = [before.report, after.report] as const;
    return { reports, comparison: compareRuns({ ...before, report: reports[0] }, { ...after, report: reports[1] }) };
  }, [before, after]);
  const error = beforeError ?? afterError;
  if (!before || !after)
    return error ? <ErrorState title="These runs could not be read" error={error} /> : <LoadingState />;
  return (
    <>
      <div className={styles.sides}>
        <Side name="Before" {...before} />
        <Side name="After" {...after} />
      </div>
      {finished ? (
        <>
          <Changes comparison={finished.comparison} />
          <ComparedAnswers {...finished} />
        </>
      ) : (
        <EmptyState icon={Hourglass} title="Only finished runs can be compared">
          The comparison appears here as soon as both are done.
        </EmptyState>
      )}
    </>
  );
}

function Side({ name, run, report }: StoredOddsRun & { readonly name: string }): ReactNode {
  return (
    <Panel>
      <div>
        <Row>
          <h2>{name}</h2>
          <Link href={`/runs/${run.id}`} className={styles.deck}>
            {run.deckName}
          </Link>
          <RunBadge run={run} />
        </Row>
        <Muted>{[printFile(run), printSeat(run.seat === "draw"), printStart(run)].join(" · ")}</Muted>
      </div>
      {report && <Warnings notes={report.notes} />}
      {report && <GeneralAssumptions report={report} />}
    </Panel>
  );
}

function Changes({ comparison: { inputs, cards } }: { readonly comparison: Comparison }): ReactNode {
  const moved = (sign: number): ReactNode => {
    const changes = cards.map(({ name, before, after }) => ({ name, copies: (after - before) * sign }));
    const items = changes.filter(({ copies }) => copies > 0).map(({ name, copies }) => `${copies}× ${name}`);
    return items.length > 0 && <Chips items={items} />;
  };
  const facts = Object.fromEntries(inputs.map(({ input, before, after }) => [input, `${before} → ${after}`]));
  return (
    <Panel title="What changed">
      {inputs.length + cards.length === 0 ? (
        <Muted>Nothing: both runs had the same deck, questions, cards and settings.</Muted>
      ) : (
        <Facts facts={{ "Cards in": moved(1), "Cards out": moved(-1), ...facts }} />
      )}
    </Panel>
  );
}
