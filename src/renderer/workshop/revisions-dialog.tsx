import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { api, client } from "../api/client.ts";
import { download } from "../api/files.ts";
import { Badge } from "../components/badge.tsx";
import { Button, IconButton } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Muted } from "../components/page.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { toast, toastError } from "../components/toast.tsx";
import { printStart } from "../runs/run-words.ts";
import type { GameFile } from "./game-file.ts";
import styles from "./workshop.module.css";

export function RevisionsDialog({
  open,
  onClose,
}: {
  readonly open: GameFile;
  readonly onClose: () => void;
}): ReactNode {
  const { id } = open;
  const {
    data: revisions,
    error,
    refetch,
  } = useQuery(api.gameFiles.revisions.queryOptions({ input: { id }, gcTime: 0 }));
  const withText = (revision: string, use: (text: string) => void) => (): Promise<void> =>
    client.gameFiles.read({ id, revision }).then(use, toastError);
  function restore(text: string): void {
    const previous = open.text;
    open.replace(text);
    toast("Restored that revision.", { undo: () => open.replace(previous) });
    onClose();
  }
  return (
    <Dialog title="Revisions" onClose={onClose}>
      <Muted>Every change is kept. Restoring one loses none of the later ones.</Muted>
      {error ? (
        <ErrorState title="The revisions could not be listed" error={error} onRetry={refetch} />
      ) : !revisions ? (
        <LoadingState />
      ) : (
        <ol aria-label="Revisions" className={styles.revisions}>
          {revisions.map(({ id: revision, message, at }, index) => (
            <li key={revision}>
              <span>{message}</span>
              <time dateTime={new Date(at).toISOString()}>{printStart({ createdAt: at })}</time>
              <IconButton
                size="sm"
                icon={Download}
                label="Export"
                onPress={withText(revision, (text) => download(open.file, text))}
              />
              {index === 0 ? (
                <Badge>Current</Badge>
              ) : (
                <Button size="sm" onPress={withText(revision, restore)}>
                  Restore
                </Button>
              )}
            </li>
          ))}
        </ol>
      )}
    </Dialog>
  );
}
