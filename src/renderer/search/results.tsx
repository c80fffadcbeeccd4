import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ArrowUpRight, GitCompareArrows, Hand, Network } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Problem } from "../../core/refusal.ts";
import { printCount } from "../../core/runs/figures.ts";
import type { LatestSearch } from "../../service/search/deck-search.ts";
import type { StoredSearch } from "../../service/search/stored-run.ts";
import { api, client } from "../api/client.ts";
import { Button, LinkButton } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { Row } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import styles from "../odds/odds.module.css";
import { useRun } from "../runs/run-queries.ts";
import { SearchAnswers } from "./answers/search-answers.tsx";
import { CompareDialog } from "./compare-dialog.tsx";
import { GamesTable } from "./games-table.tsx";
import { KeepDialog } from "./keep-dialog.tsx";
import { Modelled } from "./modelled.tsx";
import { PROPERTY_SUFFIX, type Subject, usePreferences } from "./preferences.ts";

interface ResultsProps {
  readonly subject: Subject;
  readonly text: string;
  readonly problems: readonly Problem[];
}

/** The file's latest search. A search is too slow to follow each edit, so one that is out of date says so. */
export function Results({ subject, text, problems }: ResultsProps): ReactNode {
  const { deckId, file, seat } = subject;
  const games = usePreferences((preferences) => preferences.settings.games);
  const [keeping, setKeeping] = useState(false);
  const runs = useQuery(api.runs.list.queryOptions({ input: { kind: "search", deckId, file, seat } })).data;
  const { data: latest, error } = useQuery({
    queryKey: ["latest search", subject, runs?.map(({ id }) => id)],
    queryFn: () => client.search.latest(subject),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const mend = (): ReactNode =>
    file.endsWith(PROPERTY_SUFFIX) && (
      <Button size="sm" onPress={() => usePreferences.setState({ view: "forms" })}>
        Edit
      </Button>
    );
  return (
    <div className={styles.answers}>
      <Row>
        <Modelled deckId={deckId} />
        <Button size="sm" icon={Hand} isDisabled={problems.length > 0} onPress={() => setKeeping(true)}>
          Should I keep this hand?
        </Button>
      </Row>
      <ProblemList problems={problems} action={mend} />
      {error ? (
        <ErrorState error={error} />
      ) : latest ? (
        <Latest key={latest.id} latest={latest} subject={subject} text={text} />
      ) : latest === null ? (
        <EmptyState icon={Network} title="Not searched yet">
          Search deals {printCount(games, "game")} on the {seat}, and tries every line of play in each.
        </EmptyState>
      ) : (
        <LoadingState />
      )}
      {keeping && <KeepDialog subject={subject} text={text} onClose={() => setKeeping(false)} />}
    </div>
  );
}

function Latest({
  latest,
  subject,
  text,
}: Omit<ResultsProps, "problems"> & { readonly latest: LatestSearch }): ReactNode {
  const { data: stored, error } = useRun<StoredSearch>(latest.id);
  const [comparing, setComparing] = useState(false);
  if (!stored) return error ? <ErrorState title="This run could not be read" error={error} /> : <LoadingState />;
  const changed = [latest.listChanged && "the deck", stored.spec.source.text !== text && "this file"].filter(Boolean);
  const actions = (
    <>
      <Button size="sm" icon={GitCompareArrows} onPress={() => setComparing(true)}>
        Compare…
      </Button>
      <LinkButton size="sm" icon={ArrowUpRight} href={`/runs/${latest.id}`}>
        Open this run
      </LinkButton>
    </>
  );
  return (
    <>
      {changed.length > 0 && (
        <Callout tone="warn" title={`This search is from before a change to ${changed.join(" and ")}`}>
          Search again to bring it up to date.
        </Callout>
      )}
      <SearchAnswers stored={stored} actions={actions} />
      {stored.report && <GamesTable runId={latest.id} report={stored.report} />}
      {comparing && <CompareDialog run={stored.run} subject={subject} onClose={() => setComparing(false)} />}
    </>
  );
}
