import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, client } from "../../api/client.ts";
import { Muted, Row, Spacer } from "../../components/page.tsx";
import { toast, toastError } from "../../components/toast.tsx";
import { announceChange } from "../deck-actions.ts";
import { type Draft, setDraft } from "../drafts.ts";
import { ListEditor } from "../editor/list-editor.tsx";
import { usePreview } from "../editor/preview.ts";
import { ListCatcher } from "../incoming-list.tsx";
import { SaveButtons } from "./deck-dialogs.tsx";

export async function startEditing(id: string): Promise<void> {
  setDraft(id, { text: await client.decks.text({ id }) });
}

export function EditList({ deckId: id, draft }: { readonly deckId: string; readonly draft: Draft }): ReactNode {
  const preview = usePreview(draft, id);
  const { submission } = preview;
  const change = (next: Draft): void => setDraft(id, { ...next, edited: true });
  const close = (): void => setDraft(id, undefined);
  const replace = useMutation(
    api.decks.replaceList.mutationOptions({
      onError: toastError,
      onSuccess: ({ previous }) => announceChange("Saved the list.", id, previous).then(close),
    }),
  );
  const cancel = (): void => {
    close();
    if (draft.edited) toast("Discarded the changes.", { undo: () => change(draft) });
  };
  const save = submission && !replace.isPending ? (): void => replace.mutate({ ...submission, id }) : undefined;
  return (
    <>
      <ListCatcher onList={change} />
      <Row>
        <Muted>Change the text, or paste a new list over it. The deck keeps its questions.</Muted>
        <Spacer />
        <SaveButtons onSave={save} onClose={cancel} />
      </Row>
      <ListEditor draft={draft} preview={preview} onChange={change} />
    </>
  );
}
