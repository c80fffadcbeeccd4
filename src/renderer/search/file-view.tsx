import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, client } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { toastError } from "../components/toast.tsx";
import { useSettled } from "../components/use-settled.ts";
import { Unsaved, useOpenFile } from "../odds/file-view.tsx";
import { CHECK_AFTER_MS, type Checked } from "../odds/live-answers.ts";
import styles from "../odds/odds.module.css";
import type { OpenFile } from "../odds/open-file.ts";
import { Editor } from "./editor.tsx";
import { PROPERTY_SUFFIX, type Subject, usePreferences } from "./preferences.ts";
import { Results } from "./results.tsx";
import { Toolbar } from "./toolbar.tsx";

interface FileViewProps {
  readonly open: OpenFile;
  readonly files: readonly string[];
  readonly onNew: () => void;
}

function useCheck(subject: Subject, text: string): Checked | undefined {
  const input = { ...subject, text: useSettled(text, CHECK_AFTER_MS) };
  const { data, error } = useQuery({
    queryKey: api.search.check.queryKey({ input }) as readonly unknown[],
    queryFn: async () => ({ ...(await client.search.check(input)), text: input.text }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return error ? { text: input.text, problems: problemsOf(error), matches: null } : data;
}

export function FileView(props: FileViewProps): ReactNode {
  const { open } = props;
  const { isRead, text, failure } = useOpenFile(open);
  const { seat, plans, settings } = usePreferences();
  const subject: Subject = { deckId: open.deckId, file: open.file, seat, plan: plans[open.deckId] };
  const { mutate: start, isPending } = useMutation({
    mutationFn: () => client.search.start({ ...subject, text: open.text, settings }),
    onSuccess: () => usePreferences.setState({ view: "results" }),
    onError: toastError,
  });
  return (
    <div className={styles.tab}>
      <Toolbar {...props} isStarting={isPending} onStart={isRead && text !== undefined ? () => start() : undefined} />
      {!isRead ? (
        <LoadingState />
      ) : text === undefined ? (
        <ErrorState title="This file cannot be read" error={failure} onRetry={() => open.refresh()} />
      ) : (
        <>
          {failure !== undefined && <Unsaved open={open} failure={failure} />}
          <Body open={open} subject={subject} text={text} />
        </>
      )}
    </div>
  );
}

function Body({
  open,
  subject,
  text,
}: {
  readonly open: OpenFile;
  readonly subject: Subject;
  readonly text: string;
}): ReactNode {
  const view = usePreferences((preferences) => preferences.view);
  const checked = useCheck(subject, text);
  if (view !== "results" && open.file.endsWith(PROPERTY_SUFFIX)) return <Editor {...{ open, text, checked, view }} />;
  return <Results subject={subject} text={text} problems={checked?.problems ?? []} />;
}
