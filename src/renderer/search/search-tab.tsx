import { useQuery } from "@tanstack/react-query";
import { FilePlus, Network } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../api/client.ts";
import { Button } from "../components/button.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { ChoicesContext } from "../odds/choices.ts";
import { OpenFile } from "../odds/open-file.ts";
import { FileView } from "./file-view.tsx";
import { NewFileDialog } from "./new-file-dialog.tsx";
import { chooseFile, PROPERTY_SUFFIX, usePreferences } from "./preferences.ts";

/** A deck's property files, each with its latest search, its forms and its text. */
export function SearchTab({ deckId }: { readonly deckId: string }): ReactNode {
  const files = useQuery(api.questions.files.queryOptions({ input: { deckId, all: true } }));
  const choices = useQuery(api.questions.choices.queryOptions({ input: { deckId } }));
  const chosen = usePreferences((preferences) => preferences.files[deckId]);
  const [adding, setAdding] = useState(false);

  const error = files.error ?? choices.error;
  if (error) {
    const retry = (): void => void Promise.all([files.refetch(), choices.refetch()]);
    return <ErrorState title="This deck cannot be searched until its list can be read" error={error} onRetry={retry} />;
  }
  if (!files.data || !choices.data) return <LoadingState />;

  const properties = files.data.filter((name) => name.endsWith(PROPERTY_SUFFIX));
  const criteria = files.data.filter((name) => !properties.includes(name));
  const file = files.data.find((name) => name === chosen) ?? properties.at(0);
  const actions = (
    <>
      <Button variant="primary" icon={FilePlus} onPress={() => setAdding(true)}>
        New property file
      </Button>
      {criteria.length > 0 && <Button onPress={() => chooseFile(deckId, criteria[0])}>Search a criteria file</Button>}
    </>
  );
  return (
    <ChoicesContext value={choices.data}>
      {file === undefined ? (
        <EmptyState icon={Network} title="What should this deck do, and by when?" actions={actions}>
          Write it down as properties, such as lethal by turn 4. Search deals games and tries every line of play in
          each.
        </EmptyState>
      ) : (
        <FileView
          key={`${deckId}/${file}`}
          open={OpenFile.of(deckId, file)}
          files={[...properties, ...criteria]}
          onNew={() => setAdding(true)}
        />
      )}
      {adding && <NewFileDialog deckId={deckId} isFirst={properties.length === 0} onClose={() => setAdding(false)} />}
    </ChoicesContext>
  );
}
