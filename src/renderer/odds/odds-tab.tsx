import { useQuery } from "@tanstack/react-query";
import { FilePlus, ListChecks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../api/client.ts";
import { Button } from "../components/button.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { ChoicesContext } from "./choices.ts";
import { NewFileDialog } from "./file-dialogs.tsx";
import { FileView } from "./file-view.tsx";
import { OpenFile } from "./open-file.ts";
import { usePreferences } from "./preferences.ts";

/** A deck's question files, each with its answers, its forms and its text. */
export function OddsTab({ deckId }: { readonly deckId: string }): ReactNode {
  const input = { deckId };
  const files = useQuery(api.questions.files.queryOptions({ input }));
  const choices = useQuery(api.questions.choices.queryOptions({ input }));
  const chosen = usePreferences((preferences) => preferences.files[deckId]);
  const [adding, setAdding] = useState(false);

  const error = files.error ?? choices.error;
  if (error) {
    const retry = (): void => void Promise.all([files.refetch(), choices.refetch()]);
    return <ErrorState title="This deck has no odds until its list can be read" error={error} onRetry={retry} />;
  }
  if (!files.data || !choices.data) return <LoadingState />;

  const file =
    files.data.find((name) => name === chosen) ??
    files.data.find((name) => name.startsWith("starter.")) ??
    files.data.at(0);
  const add = (
    <Button variant="primary" icon={FilePlus} onPress={() => setAdding(true)}>
      New question file
    </Button>
  );
  return (
    <ChoicesContext value={choices.data}>
      {file === undefined ? (
        <EmptyState icon={ListChecks} title="No questions yet" actions={add}>
          Start from a suite written for this deck: openers, land drops, colours and more.
        </EmptyState>
      ) : (
        <FileView
          key={`${deckId}/${file}`}
          open={OpenFile.of(deckId, file)}
          files={files.data}
          onNew={() => setAdding(true)}
        />
      )}
      {adding && <NewFileDialog deckId={deckId} isFirst={file === undefined} onClose={() => setAdding(false)} />}
    </ChoicesContext>
  );
}
