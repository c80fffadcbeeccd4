import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { type Answer, differenceOf, newNotes } from "../../core/what-if/trial.ts";
import { api } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { Checkbox } from "../components/checkbox.tsx";
import { NoteList } from "../components/note-list.tsx";
import { Muted, Row, Spacer } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { LoadingState } from "../components/states.tsx";
import { AnswerTable, TrialNotes } from "../what-if/answer-table.tsx";
import { type Asking, WithQuestions } from "../what-if/asking.tsx";
import styles from "./history.module.css";

interface TwoLists {
  readonly before: string;
  readonly after: string;
}

/** Asks two lists the deck's questions, as they are now, and shows the answers that differ. */
export function OddsMoved({ deckId, ...lists }: TwoLists & { readonly deckId: string }): ReactNode {
  return (
    <WithQuestions deckId={deckId}>
      {({ asking, controls }) => (
        <section aria-label="Odds that moved" className={styles.changes}>
          <Row>
            <h3>Odds that moved</h3>
            <Spacer />
            {controls}
          </Row>
          <Moved asking={asking} {...lists} />
        </section>
      )}
    </WithQuestions>
  );
}

function Moved({ asking, ...lists }: TwoLists & { readonly asking: Asking }): ReactNode {
  const [all, setAll] = useState(false);
  const { data, error } = useQuery(
    api.questions.compareLists.queryOptions({ input: { ...asking, ...lists }, gcTime: 0 }),
  );
  const problems = error ? problemsOf(error) : (data ?? []).flatMap((trial) => trial.problems);
  if (problems.length > 0) return <ProblemList problems={problems} />;
  if (!data) return <LoadingState label="Working out the odds…" />;
  const [before, after] = data;
  const moved = before.answers.map((answer, at) => differenceOf(answer, after.answers[at]).direction !== "same");
  const shown = (answers: readonly Answer[]): Answer[] => answers.filter((_, at) => all || moved[at]);
  const still = moved.filter((one) => !one).length;
  return (
    <>
      {all || moved.includes(true) ? (
        <AnswerTable before={shown(before.answers)} after={shown(after.answers)} titles={["Before", "After"]} />
      ) : (
        <Muted>Every answer is exactly as it was.</Muted>
      )}
      {still > 0 && (
        <Checkbox isSelected={all} onChange={setAll}>
          Show the {still} that did not move
        </Checkbox>
      )}
      <NoteList
        notes={newNotes(after.notes, before.notes).map((note) => ({ ...note, text: `Before only: ${note.text}` }))}
      />
      <TrialNotes notes={after.notes} />
    </>
  );
}
