import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Note } from "../../core/note.ts";
import type { Difference } from "../../core/runs/compare.ts";
import { printCount } from "../../core/runs/figures.ts";
import { type Answer, differenceOf, judge, printInterval, printValue } from "../../core/what-if/trial.ts";
import { Badge } from "../components/badge.tsx";
import { Disclosure } from "../components/disclosure.tsx";
import { ManaText } from "../components/mana.tsx";
import { NoteList } from "../components/note-list.tsx";
import { Figure } from "../components/probability.tsx";
import { Table } from "../components/table.tsx";
import { Change } from "../runs/compared-answers.tsx";
import styles from "./what-if.module.css";

export function AnswerFigure({ answer }: { readonly answer: Answer }): ReactNode {
  const { outcome, inconclusive, method } = answer;
  const [word, icon, tone] = outcome === "pass" ? (["Pass", Check, "good"] as const) : (["Fail", X, "bad"] as const);
  return (
    <div className={styles.figure}>
      {outcome !== "measured" && (
        <Badge tone={inconclusive ? "warn" : tone} icon={icon}>
          {inconclusive ? `${word}?` : word}
        </Badge>
      )}
      <Figure stacked digits={printValue(answer)} method={method} range={printInterval(answer)} />
    </div>
  );
}

/** Coloured only when it is surely for the better or the worse. */
export function Moved({ difference, of }: { difference: Difference; of: Pick<Answer, "unit" | "better"> }): ReactNode {
  return (
    <div className={styles.moved} data-for={judge(difference, of.better)}>
      <Change difference={difference} unit={of.unit} />
    </div>
  );
}

interface AnswerTableProps {
  readonly before: readonly Answer[];
  readonly after?: readonly Answer[];
  readonly titles?: readonly [before: string, after: string];
}

/** Without `after`, just the odds as they are. */
export function AnswerTable({ before, after, titles = ["Saved", "What if"] }: AnswerTableProps): ReactNode {
  return (
    <Table label="Odds before and after">
      <thead>
        <tr>
          <th>Question</th>
          <th data-number>{titles[0]}</th>
          {after && <th data-number>{titles[1]}</th>}
          {after && <th data-number>Change</th>}
        </tr>
      </thead>
      <tbody className={styles.rows}>
        {before.map((answer, at) => (
          <tr key={`${answer.unit} ${answer.name}`}>
            <th scope="row">
              <ManaText text={answer.name} />
            </th>
            <td data-number>
              <AnswerFigure answer={answer} />
            </td>
            {after && (
              <>
                <td data-number>
                  <AnswerFigure answer={after[at]} />
                </td>
                <td data-number>
                  <Moved difference={differenceOf(answer, after[at])} of={answer} />
                </td>
              </>
            )}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** Warnings stay in view, and assumptions fold away. */
export function TrialNotes({ notes }: { readonly notes: readonly Note[] }): ReactNode {
  const assumptions = notes.filter(({ level }) => level === "assumption");
  return (
    <>
      <NoteList notes={notes.filter(({ level }) => level === "warning")} />
      {assumptions.length > 0 && (
        <Disclosure title={`${printCount(assumptions.length, "assumption")} behind these figures`}>
          <NoteList notes={assumptions} />
        </Disclosure>
      )}
    </>
  );
}
