import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { MAX_DECK_NAME_LENGTH } from "../../core/decks/limits.ts";
import { deckName } from "../../core/decks/resolve.ts";
import { api } from "../api/client.ts";
import { Button } from "../components/button.tsx";
import { Page } from "../components/page.tsx";
import { TextField } from "../components/text-field.tsx";
import { toast, toastError } from "../components/toast.tsx";
import { deckPath } from "./deck-actions.ts";
import { type Draft, NEW_DECK, setDraft, useDraft } from "./drafts.ts";
import { ListEditor } from "./editor/list-editor.tsx";
import { type Preview, usePreview } from "./editor/preview.ts";
import { importFiles } from "./folder-import.tsx";
import { ListCatcher, OpenListButton } from "./incoming-list.tsx";
import { NextVersionOffers } from "./next-version.tsx";
import type { PickedFiles } from "./picked-files.ts";

export function AddDeckScreen(): ReactNode {
  const [, navigate] = useLocation();
  const draft = useDraft(NEW_DECK) ?? { text: "" };
  const change = (next: Draft): void => setDraft(NEW_DECK, next);
  const preview = usePreview(draft);
  const suggested = suggestName(draft, preview);
  // A deck that the list mostly is can answer the commander question.
  const known =
    preview.current && preview.review?.unknown.length === 0
      ? { text: draft.text, file: "", commanders: preview.commanders }
      : undefined;
  const create = useMutation(
    api.decks.create.mutationOptions({
      onError: toastError,
      onSuccess({ id }): void {
        navigate(deckPath(id, "odds"), { replace: true });
        setDraft(NEW_DECK, undefined);
      },
    }),
  );

  function add(): void {
    if (preview.submission) create.mutate({ ...preview.submission, name: draft.name?.trim() || suggested });
  }

  function addMany(files: PickedFiles): void {
    navigate("/decks");
    importFiles(files).catch(toastError);
  }

  function cancel(): void {
    setDraft(NEW_DECK, undefined);
    navigate("/decks");
    const undo = (): void => {
      change(draft);
      navigate("/decks/new");
    };
    if (draft.text.trim()) toast("Discarded the list.", { undo });
  }

  const actions = (
    <>
      <OpenListButton onList={change} onMany={addMany} />
      <Button onPress={cancel}>Cancel</Button>
      <Button variant="primary" isDisabled={!preview.submission} isPending={create.isPending} onPress={add}>
        Add deck
      </Button>
    </>
  );
  return (
    <Page title="Add a deck" back={{ href: "/decks", label: "Decks" }} actions={actions} fill>
      <ListCatcher onList={change} onMany={addMany} />
      <ListEditor
        draft={draft}
        preview={preview}
        onChange={change}
        offers={<NextVersionOffers list={known} onSaved={() => setDraft(NEW_DECK, undefined)} />}
      >
        <TextField
          label="Name"
          placeholder={suggested}
          maxLength={MAX_DECK_NAME_LENGTH}
          value={draft.name ?? ""}
          onChange={(name) => change({ ...draft, name })}
        />
      </ListEditor>
    </Page>
  );
}

function suggestName({ file = "" }: Draft, { review, commanders }: Preview): string {
  const marked = review?.cards.filter(({ place }) => place === "commander").map(({ name }) => name) ?? [];
  const byCommander = (commanders ?? marked).map((name) => name.split(" // ")[0]).join(" and ");
  return (deckName({ name: review?.name, file }) || byCommander || "Untitled deck").slice(0, MAX_DECK_NAME_LENGTH);
}
