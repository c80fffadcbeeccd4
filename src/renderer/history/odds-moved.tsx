import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { compareRuns } from "../../core/runs/compare.ts";
import type { TwoLists } from "../../service/questions/compare-lists.ts";
import { api, client } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { Checkbox } from "../components/checkbox.tsx";
import { Muted, Row, Spacer } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { Select } from "../components/select.tsx";
import { LoadingState } from "../components/states.tsx";
import { titleOf } from "../odds/file-dialogs.tsx";
import { usePreferences } from "../odds/preferences.ts";
import { ComparedAnswers } from "../runs/compared-answers.tsx";
import { useRun } from "../runs/run-queries.ts";
import styles from "./history.module.css";

/** Asks two lists the deck's questions, as they are now, and shows the answers that differ. */
export function OddsMoved({ deckId, before, after }: Omit<TwoLists, "file">): ReactNode {
  const { data: files } = useQuery(api.questions.files.queryOptions({ input: { deckId } }));
  const [chosen, setChosen] = useState(usePreferences.getState().files[deckId]);
  const [all, setAll] = useState(false);
  const file = files?.find((name) => name === chosen) ?? files?.at(0);
  if (!files) return null;
  if (file === undefined) return <Muted>The deck has no questions, so there are no odds to compare.</Muted>;
  return (
    <section aria-label="Odds that moved" className={styles.changes}>
      <Row>
        <h3>Odds that moved</h3>
        <Muted>On the play</Muted>
        <Spacer />
        <Checkbox isSelected={all} onChange={setAll}>
          Show all
        </Checkbox>
        {files.length > 1 && (
          <Select
            label="Question file"
            hideLabel
            className={styles.file}
            options={files.map((id) => ({ id, label: titleOf(id) }))}
            value={file}
            onChange={setChosen}
          />
        )}
      </Row>
      <Comparing key={[file, before, after].join("\0")} {...{ deckId, file, before, after, all }} />
    </section>
  );
}

/** Its two runs last only as long as it is shown. */
function Comparing({ deckId, file, before, after, all }: TwoLists & { readonly all: boolean }): ReactNode {
  const [ids, setIds] = useState<readonly string[]>();
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    const started = client.questions.compareLists({ deckId, file, before, after });
    started.then(setIds, setError);
    return () =>
      void started.then((runs) => Promise.all(runs.map((id) => client.runs.delete({ id })))).catch(() => undefined);
  }, [deckId, file, before, after]);
  if (error) return <ProblemList problems={problemsOf(error)} />;
  return ids ? <Compared ids={ids} all={all} /> : <LoadingState label="Working out the odds…" />;
}

function Compared({ ids, all }: { readonly ids: readonly string[]; readonly all: boolean }): ReactNode {
  const [first, second] = [useRun(ids[0]), useRun(ids[1])];
  const problems = [first, second].flatMap(({ data, error }) =>
    error ? problemsOf(error) : (data?.run.problems ?? []),
  );
  if (problems.length > 0) return <ProblemList problems={problems} />;
  if (!first.data?.report || !second.data?.report) return <LoadingState label="Working out the odds…" />;
  const reports = [first.data.report, second.data.report] as const;
  const comparison = compareRuns({ ...first.data, report: reports[0] }, { ...second.data, report: reports[1] });
  const shown = <Row extends { readonly difference?: { readonly direction: string } }>(rows: readonly Row[]): Row[] =>
    rows.filter(({ difference }) => all || difference?.direction !== "same");
  const [criteria, expectations] = [shown(comparison.criteria), shown(comparison.expectations)];
  if (criteria.length + expectations.length === 0) return <Muted>Every answer is exactly as it was.</Muted>;
  return <ComparedAnswers comparison={{ ...comparison, criteria, expectations }} reports={reports} />;
}
