import { PackageOpen, X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link, useLocation } from "wouter";
import { printCount } from "../../core/runs/figures.ts";
import type { SetCoverage } from "../../service/limited/coverage.ts";
import type { Run } from "../../service/runs/run.ts";
import { client } from "../api/client.ts";
import { Button } from "../components/button.tsx";
import { Page } from "../components/page.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { type TabEntry, Tabs } from "../components/tabs.tsx";
import { useRun } from "../runs/run-queries.ts";
import { UnfinishedRun } from "../runs/run-status.tsx";
import { printStart } from "../runs/run-words.ts";
import { choose, useChoices } from "./choices.ts";
import { CompareTab } from "./compare-tab.tsx";
import { CoverageTab, playableIn } from "./coverage-tab.tsx";
import styles from "./limited.module.css";
import { setPath, showReal, TO_SETS, useCoverage, useSetRuns } from "./limited-queries.ts";
import { PoolTab } from "./pool-tab.tsx";
import { RealSource } from "./real-source.tsx";
import { RESULT_TABS, type ResultTab, type StoredLimited } from "./result-tabs.tsx";
import { RunControls } from "./run-controls.tsx";

interface SetScreenProps {
  readonly code: string;
  readonly tab?: string;
}

export function SetScreen({ code, tab }: SetScreenProps): ReactNode {
  const { data: coverage, error, refetch } = useCoverage(code);
  const { added } = useChoices(code);
  useEffect(() => {
    // It asks 17Lands only if the user has turned that on. The panel that shows the ratings reports any fault.
    client.limited.refreshReal({ code }).then(
      (status) => showReal(code, status),
      () => {},
    );
  }, [code]);
  if (coverage && !error) return <OpenSet coverage={coverage} tab={tab} />;
  const withoutAdded = added.length > 0 && (
    <Button icon={X} onPress={() => choose(code, { added: [] })}>
      Leave out my added cards
    </Button>
  );
  return (
    <Page fill title={code} back={TO_SETS} actions={error && withoutAdded}>
      {error ? (
        <ErrorState title="This set cannot be drafted" error={error} onRetry={refetch} />
      ) : (
        <LoadingState label="Reading the cards…" />
      )}
    </Page>
  );
}

function Result({ run, tab: { Content } }: { readonly run: Run; readonly tab: ResultTab }): ReactNode {
  const { data, error, refetch } = useRun<StoredLimited>(run.id);
  if (error) return <ErrorState title="The last run could not be read" error={error} onRetry={refetch} />;
  return data?.report ? <Content key={run.id} id={run.id} report={data.report} /> : <LoadingState />;
}

function OpenSet({ coverage, tab }: { readonly coverage: SetCoverage; readonly tab?: string }): ReactNode {
  const { code, name, cards } = coverage;
  const [, navigate] = useLocation();
  const { format, games } = useChoices(code).settings;
  const { data: runs } = useSetRuns("limited", code, format);
  const [latest, done] = [runs?.[0], runs?.find(({ status }) => status === "done")];
  const unplayed = (
    <EmptyState icon={PackageOpen} title={latest ? "No results yet" : `No ${format} games yet`}>
      {latest
        ? "They appear here when the run is done."
        : `Simulate, and bots will build decks and play ${printCount(games, "game")} with them.`}
    </EmptyState>
  );
  const resultOf = (entry: ResultTab): ReactNode =>
    done ? (
      <Result run={done} tab={entry} />
    ) : !runs ? (
      <LoadingState />
    ) : entry.id === "trust" ? (
      <>
        <RealSource code={code} />
        {unplayed}
      </>
    ) : (
      unplayed
    );
  const tabs: TabEntry[] = [
    ...RESULT_TABS.map((entry) => ({ id: entry.id, label: entry.label, content: resultOf(entry) })),
    { id: "compare", label: "Which build is better?", content: <CompareTab code={code} /> },
    { id: "pool", label: "Build my pool", content: <PoolTab code={code} /> },
    { id: "coverage", label: "Coverage", content: <CoverageTab coverage={coverage} /> },
  ];
  const open = tabs.find(({ id }) => id === tab)?.id ?? tabs[0].id;
  const subtitle = (
    <span>
      {code} · The bots can play {playableIn(cards)} of its {printCount(cards.length, "card")}
      {done && (
        <>
          {" · "}
          <Link href={`/runs/${done.id}`} className={styles.link}>
            The run of {printStart(done)}
          </Link>
        </>
      )}
    </span>
  );
  const actions = (
    <RunControls code={code} isRunning={latest?.status === "running"} isAside={open === "compare" || open === "pool"} />
  );
  return (
    <Page title={name} back={TO_SETS} subtitle={subtitle} actions={actions}>
      {latest && latest !== done && <UnfinishedRun run={latest} />}
      <Tabs
        label="Parts of the set"
        tabs={tabs}
        value={open}
        onChange={(next) => navigate(setPath(code, next), { replace: true })}
      />
    </Page>
  );
}
