import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Change } from "../../core/what-if/changes.ts";
import { newNotes } from "../../core/what-if/trial.ts";
import { api } from "../api/client.ts";
import { Spinner } from "../components/button.tsx";
import { NoteList } from "../components/note-list.tsx";
import { Panel } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { AnswerTable, TrialNotes } from "./answer-table.tsx";
import type { Asking } from "./asking.tsx";
import styles from "./what-if.module.css";

/** Every question's answer for the saved list, and for the list with the changes. */
export function Comparison({ asking, changes }: { asking: Asking; changes: readonly Change[] }): ReactNode {
  const input = { ...asking, changes };
  const { data, error, refetch, isPlaceholderData } = useQuery(
    // Never from the cache: the question file may have been edited since.
    api.whatIf.compare.queryOptions({ input, placeholderData: keepPreviousData, gcTime: 0 }),
  );
  if (error) return <ErrorState title="This deck has no odds to compare" error={error} onRetry={refetch} />;
  if (!data) return <LoadingState label="Working out the odds…" />;
  const { before, after, breaches } = data;
  const changed = after && after.problems.length === 0 ? after : undefined;
  const fresh = newNotes(before.notes, changed?.notes ?? []);
  return (
    <div className={styles.comparison} aria-busy={isPlaceholderData}>
      <ProblemList problems={after?.problems ?? []} />
      <Panel
        flush
        title="Odds"
        description={
          after ? undefined : "Change a count or swap a card to see what it does. Nothing is saved until you say."
        }
        actions={isPlaceholderData && <Spinner />}
      >
        <AnswerTable before={before.answers} after={changed?.answers} />
      </Panel>
      <NoteList
        notes={breaches.map(({ text, cards }) => ({ code: "illegal", level: "warning", text, items: cards }))}
      />
      <NoteList notes={fresh.map((note) => ({ ...note, text: `With the changes: ${note.text}` }))} />
      <TrialNotes notes={before.notes} />
    </div>
  );
}
