import { ArrowUpRight, Download, ListChecks, Plus, RotateCw } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { ZodType } from "zod";
import { useStore } from "zustand";
import { type Criteria, criteriaSchema } from "../../core/odds/criteria/schema.ts";
import { printProblem, Refusal } from "../../core/refusal.ts";
import { parseDocument } from "../../core/toml/document.ts";
import { download } from "../api/files.ts";
import { problemsOf } from "../api/problems.ts";
import { Button, LinkButton } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { OddsAnswers } from "../runs/odds-answers.tsx";
import { AskDialog } from "./ask-dialog.tsx";
import type { EditedFile } from "./edited-file.ts";
import { Editor } from "./editor.tsx";
import { useAnswer } from "./live-answers.ts";
import styles from "./odds.module.css";
import type { OpenFile } from "./open-file.ts";
import { usePreferences } from "./preferences.ts";
import { Toolbar } from "./toolbar.tsx";

interface FileViewProps {
  readonly open: OpenFile;
  readonly files: readonly string[];
  readonly onNew: () => void;
}

/** Forms need only the right shape, so that they can show a file that is still refused for what it says. */
export function shapedAs<Tables>(schema: ZodType<Tables>, text: string): Tables | undefined {
  try {
    return parseDocument(text, "", schema);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function useUndoKeys(open: EditedFile): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      // A field has its own undo for what is being typed in it.
      if ((event.target as Element).closest("input[type=text], input[type=search], textarea, [role=dialog]")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) open.redo();
      else open.undo();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [open]);
}

/** Keeps a file in step with the disk and the undo keys while it is on screen. */
export function useOpenFile(open: EditedFile): { isRead: boolean; text?: string; failure?: unknown } {
  const { history, failure } = useStore(open.store);
  const [isRead, setIsRead] = useState(false);
  useUndoKeys(open);
  useEffect(() => {
    const refresh = (): void => void open.refresh().then(() => setIsRead(true));
    refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [open]);
  return { isRead, text: history?.text, failure };
}

export function FileView(props: FileViewProps): ReactNode {
  const { open } = props;
  const { isRead, text, failure } = useOpenFile(open);
  const criteria = useMemo(() => (text === undefined ? undefined : shapedAs(criteriaSchema, text)), [text]);
  const [asking, setAsking] = useState(false);

  const ask = criteria && ((): void => setAsking(true));
  return (
    <div className={styles.tab}>
      <Toolbar {...props} onAsk={ask} />
      {!isRead ? (
        <LoadingState />
      ) : text === undefined ? (
        <ErrorState title="This file cannot be read" error={failure} onRetry={() => open.refresh()} />
      ) : (
        <>
          {failure !== undefined && <Unsaved open={open} failure={failure} />}
          <Body open={open} text={text} criteria={criteria} onAsk={ask} />
        </>
      )}
      {asking && criteria && <AskDialog open={open} criteria={criteria} onClose={() => setAsking(false)} />}
    </div>
  );
}

export function Unsaved({ open, failure }: { readonly open: EditedFile; readonly failure: unknown }): ReactNode {
  const actions = (
    <>
      <Button size="sm" icon={Download} onPress={() => download(open.file, open.text)}>
        Save a copy
      </Button>
      <Button size="sm" icon={RotateCw} onPress={() => open.refresh()}>
        Try again
      </Button>
    </>
  );
  return (
    <Callout tone="warn" title="What you see here is not on disk" actions={actions}>
      {problemsOf(failure).map(printProblem).join(" ")}
    </Callout>
  );
}

interface BodyProps {
  readonly open: OpenFile;
  readonly text: string;
  readonly criteria?: Criteria;
  readonly onAsk?: () => void;
}

function Body({ open, text, criteria, onAsk }: BodyProps): ReactNode {
  const view = usePreferences((preferences) => preferences.view);
  const answer = useAnswer(open, text);
  if (view !== "answers") return <Editor {...{ open, text, criteria, answer, view }} />;

  if (criteria && criteria.criterion.length + criteria.expect.length === 0) {
    const actions = (
      <Button icon={Plus} onPress={onAsk}>
        Ask the first question
      </Button>
    );
    return (
      <EmptyState icon={ListChecks} title="This file asks nothing yet" actions={actions}>
        Click some cards, and say how many you want by which turn.
      </EmptyState>
    );
  }
  const mend = (): ReactNode => (
    <Button size="sm" onPress={() => usePreferences.setState({ view: criteria ? "forms" : "text" })}>
      Edit
    </Button>
  );
  return (
    <div className={styles.answers}>
      <ProblemList problems={answer.problems} action={mend} />
      {answer.runId ? (
        <OddsAnswers
          runId={answer.runId}
          action={
            <LinkButton size="sm" href={`/runs/${answer.runId}`} icon={ArrowUpRight}>
              Open this run
            </LinkButton>
          }
        />
      ) : (
        answer.problems.length === 0 && <LoadingState label="Working it out…" />
      )}
    </div>
  );
}
