import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { GitBranch } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { summarise } from "../../core/decks/diff.ts";
import type { Submission } from "../../service/decks/deck-changes.ts";
import type { NextVersion } from "../../service/decks/next-version.ts";
import { api } from "../api/client.ts";
import { Button, LinkButton } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { Dialog } from "../components/dialog.tsx";
import { NoteList } from "../components/note-list.tsx";
import { toastError } from "../components/toast.tsx";
import { CardChanges } from "../history/card-changes.tsx";
import { OddsMoved } from "../history/odds-moved.tsx";
import { announceChange, deckPath } from "./deck-actions.ts";
import { SaveButtons } from "./page/deck-dialogs.tsx";

interface OffersProps {
  /** Absent while the list has faults. */
  readonly list: Submission | undefined;
  readonly onSaved: () => void;
}

/** Offers a list as the next version of each deck that it mostly is. */
export function NextVersionOffers({ list, onSaved }: OffersProps): ReactNode {
  const [, navigate] = useLocation();
  const [opened, setOpened] = useState<NextVersion>();
  const { data: offers = [] } = useQuery(api.decks.nextVersions.queryOptions({ input: list ?? skipToken, gcTime: 0 }));
  const saved = (id: string): void => {
    navigate(deckPath(id, "history"), { replace: true });
    onSaved();
  };
  return (
    <>
      {offers.map((offer) => {
        const changes = summarise(offer.diff);
        const action = changes ? (
          <Button icon={GitBranch} onPress={() => setOpened(offer)}>
            Review as its next version
          </Button>
        ) : (
          <LinkButton href={deckPath(offer.id)}>Open it</LinkButton>
        );
        return (
          <Callout
            key={offer.id}
            tone="accent"
            title={`This is ${changes ? "mostly" : "the same as"} ${offer.name}`}
            actions={action}
          >
            {changes}
          </Callout>
        );
      })}
      {opened && (
        <NextVersionDialog offer={opened} onClose={() => setOpened(undefined)} onSaved={() => saved(opened.id)} />
      )}
    </>
  );
}

interface NextVersionDialogProps {
  readonly offer: NextVersion;
  readonly onClose: () => void;
  readonly onSaved: () => void;
}

export function NextVersionDialog({
  offer: { id, name, before, after, diff, notes },
  onClose,
  onSaved,
}: NextVersionDialogProps): ReactNode {
  const saving = useMutation(
    api.decks.replaceList.mutationOptions({
      onError: toastError,
      onSuccess({ previous }): void {
        onSaved();
        void announceChange(`Saved the next version of ${name}.`, id, previous);
      },
    }),
  );
  const save = saving.isPending ? undefined : (): void => saving.mutate({ id, text: after });
  return (
    <Dialog
      title={`The next version of ${name}`}
      size="lg"
      onClose={onClose}
      actions={<SaveButtons label="Save as next version" onSave={save} onClose={onClose} />}
    >
      <CardChanges diff={diff} />
      <NoteList notes={notes} />
      <OddsMoved deckId={id} before={before} after={after} />
    </Dialog>
  );
}
