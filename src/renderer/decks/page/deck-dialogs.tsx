import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { MAX_DECK_NAME_LENGTH } from "../../../core/decks/limits.ts";
import type { ListedCard } from "../../../core/decks/review.ts";
import type { DeckView } from "../../../service/decks/deck-view.ts";
import { api } from "../../api/client.ts";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { TextField } from "../../components/text-field.tsx";
import { toastError } from "../../components/toast.tsx";
import { CommanderChoice } from "../commander-choice.tsx";
import { announceChange, refreshDecks } from "../deck-actions.ts";

interface Closable {
  readonly onClose: () => void;
}

export function RenameDialog({ deck, onClose }: Closable & { readonly deck: DeckView }): ReactNode {
  const [name, setName] = useState(deck.name);
  const rename = useMutation(
    api.decks.rename.mutationOptions({ onError: toastError, onSuccess: () => refreshDecks().then(onClose) }),
  );
  const save = name.trim() ? (): void => rename.mutate({ id: deck.id, name }) : undefined;
  return (
    <Dialog title="Rename deck" size="sm" onClose={onClose} actions={<SaveButtons onSave={save} onClose={onClose} />}>
      <TextField
        label="Name"
        autoFocus
        maxLength={MAX_DECK_NAME_LENGTH}
        value={name}
        onChange={setName}
        onFocus={({ target }) => (target as HTMLInputElement).select()}
        onKeyDown={(event) => (event.key === "Enter" ? save?.() : event.continuePropagation())}
      />
    </Dialog>
  );
}

interface CommanderDialogProps extends Closable {
  readonly deckId: string;
  readonly cards: readonly ListedCard[];
  readonly current: readonly string[];
}

export function CommanderDialog({ deckId: id, cards, current, onClose }: CommanderDialogProps): ReactNode {
  const [commanders, setCommanders] = useState(current.length > 0 ? current : undefined);
  const change = useMutation(
    api.decks.setCommanders.mutationOptions({
      onError: toastError,
      onSuccess: ({ previous }) => announceChange("Saved the commander.", id, previous).then(onClose),
    }),
  );
  const save = commanders && ((): void => change.mutate({ id, commanders }));
  return (
    <Dialog title="Choose commander" onClose={onClose} actions={<SaveButtons onSave={save} onClose={onClose} />}>
      <CommanderChoice cards={cards} value={commanders} onChange={setCommanders} />
    </Dialog>
  );
}

/** Without `onSave`, there is nothing to save yet. */
export function SaveButtons({
  label = "Save",
  onSave,
  onClose,
}: Closable & { readonly label?: string; readonly onSave?: () => void }): ReactNode {
  return (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" isDisabled={!onSave} onPress={onSave}>
        {label}
      </Button>
    </>
  );
}
