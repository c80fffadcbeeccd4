import { FileWarning, Redo2, Undo2 } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useStore } from "zustand";
import type { Criteria } from "../../core/odds/criteria/schema.ts";
import type { Problem } from "../../core/refusal.ts";
import { Button, IconButton } from "../components/button.tsx";
import { Muted } from "../components/page.tsx";
import { EmptyState, LoadingState } from "../components/states.tsx";
import { AnswerSummary } from "./answer-summary.tsx";
import type { EditedFile } from "./edited-file.ts";
import { Forms } from "./forms/forms.tsx";
import { type LiveAnswer, useCheck } from "./live-answers.ts";
import styles from "./odds.module.css";
import type { OpenFile } from "./open-file.ts";
import { usePreferences } from "./preferences.ts";
import { MatchList } from "./text/match-list.tsx";

export const TextEditor = lazy(async () => ({ default: (await import("./text/text-editor.tsx")).TextEditor }));

interface EditorProps {
  readonly open: OpenFile;
  readonly text: string;
  readonly criteria?: Criteria;
  readonly answer: LiveAnswer;
  readonly view: "forms" | "text";
}

/** The forms or the text, with the answers beside them as they change. */
export function Editor({ open, text, criteria, answer, view }: EditorProps): ReactNode {
  const checked = useCheck(open, text);
  const [cursorLine, setCursorLine] = useState(1);
  const [goal, setGoal] = useState<{ readonly line: number }>();
  const goTo = (line: number): void => {
    setGoal({ line });
    usePreferences.setState({ view: "text" });
  };
  const problems: readonly Problem[] = checked?.problems.length ? checked.problems : answer.problems;
  const toText = <Button onPress={() => goTo(problems[0]?.line ?? 1)}>Mend it in the TOML</Button>;

  return (
    <div className={styles.editor}>
      <div className={styles.pane}>
        <UndoBar open={open} />
        {view === "text" ? (
          <>
            <p className={styles.fileName}>{open.file}</p>
            <Suspense fallback={<LoadingState />}>
              <TextEditor {...{ open, text, checked, goal }} onLine={setCursorLine} />
            </Suspense>
          </>
        ) : criteria ? (
          <Forms open={open} criteria={criteria} checked={checked} />
        ) : (
          <EmptyState icon={FileWarning} title="The forms cannot show this file" actions={toText}>
            Its text has a slip in it. Everything you typed is saved.
          </EmptyState>
        )}
      </div>
      <aside className={styles.side}>
        <AnswerSummary runId={answer.runId} problems={problems} onLine={goTo} />
        {view === "text" && <MatchList matches={checked?.matches} cursorLine={cursorLine} onLine={goTo} />}
      </aside>
    </div>
  );
}

export function UndoBar({ open }: { readonly open: EditedFile }): ReactNode {
  const { history, saved, failure } = useStore(open.store);
  return (
    <div className={styles.undo}>
      <Muted>{history?.text === saved ? "Saved" : failure ? "Not saved" : "Saving"}</Muted>
      <IconButton size="sm" icon={Undo2} label="Undo" isDisabled={!history?.past.length} onPress={() => open.undo()} />
      <IconButton
        size="sm"
        icon={Redo2}
        label="Redo"
        isDisabled={!history?.future.length}
        onPress={() => open.redo()}
      />
    </div>
  );
}
