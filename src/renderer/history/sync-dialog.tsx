import { useMutation, useQuery } from "@tanstack/react-query";
import { FileArchive, RefreshCw } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { RemoteView } from "../../service/api/history-routes.ts";
import type { Answers, Conflict } from "../../service/history/merge.ts";
import type { SyncOutcome } from "../../service/history/sync.ts";
import { api, client } from "../api/client.ts";
import { download } from "../api/files.ts";
import { problemsOf } from "../api/problems.ts";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Chips } from "../components/note-list.tsx";
import { Muted, Spacer } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { ProgressBar } from "../components/progress-bar.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { TextField } from "../components/text-field.tsx";
import { toastError } from "../components/toast.tsx";
import { refreshDecks } from "../decks/deck-actions.ts";
import { Conflicts } from "./conflicts.tsx";

const TITLE = "Sync and back up";

interface Closable {
  readonly onClose: () => void;
}

export function SyncButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={RefreshCw} onPress={() => setOpen(true)}>
        Sync decks
      </Button>
      {open && <SyncDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function SyncDialog({ onClose }: Closable): ReactNode {
  const { data: remote, error, refetch } = useQuery(api.history.remote.queryOptions({ gcTime: 0 }));
  if (remote) return <SyncForm remote={remote} onClose={onClose} />;
  return (
    <Dialog title={TITLE} onClose={onClose}>
      {error ? <ErrorState title="The history cannot be read" error={error} onRetry={refetch} /> : <LoadingState />}
    </Dialog>
  );
}

function SyncForm({ remote, onClose }: Closable & { readonly remote: RemoteView }): ReactNode {
  const [url, setUrl] = useState(remote.url ?? "");
  const [token, setToken] = useState("");
  const [conflicts, setConflicts] = useState<readonly Conflict[]>([]);
  const [answers, setAnswers] = useState<Answers>({});
  const stop = useRef<AbortController>(undefined);
  const syncing = useMutation({
    async mutationFn(): Promise<SyncOutcome> {
      stop.current = new AbortController();
      if (url !== remote.url || token) await client.history.connect({ url, token });
      setToken("");
      return client.history.sync({ answers }, { signal: stop.current.signal });
    },
    onSuccess: (outcome) => setConflicts(outcome.status === "conflicts" ? outcome.conflicts : []),
    onSettled: () => refreshDecks(),
  });
  const { data: outcome, error, isPending } = syncing;
  const disconnect = (): Promise<void> =>
    client.history
      .disconnect()
      .then(refreshDecks)
      .then(() => {
        setUrl("");
        syncing.reset();
      }, toastError);
  const status = isPending ? (
    <ProgressBar label="Syncing…" />
  ) : error ? (
    <ProblemList problems={stop.current?.signal.aborted ? [{ cause: "The sync was stopped." }] : problemsOf(error)} />
  ) : (
    outcome?.status === "synced" && <Synced {...outcome} />
  );
  const go = (label: string, ready: boolean): ReactNode =>
    isPending ? (
      <Button onPress={() => stop.current?.abort()}>Stop</Button>
    ) : (
      <Button variant="primary" isDisabled={!ready} onPress={() => syncing.mutate()}>
        {label}
      </Button>
    );

  if (conflicts.length > 0) {
    const actions = (
      <>
        <Button onPress={onClose}>Not now</Button>
        {go(
          "Merge and sync",
          conflicts.every(({ id }) => answers[id]),
        )}
      </>
    );
    return (
      <Dialog title="Changed on both sides" size="lg" onClose={onClose} actions={actions}>
        {status}
        <Conflicts conflicts={conflicts} answers={answers} onChange={setAnswers} />
      </Dialog>
    );
  }
  const actions = (
    <>
      <ZipButton />
      <Spacer />
      {remote.url !== undefined && (
        <Button isDisabled={isPending} onPress={disconnect}>
          Disconnect
        </Button>
      )}
      {go("Sync now", url.trim() !== "")}
    </>
  );
  const kept = remote.keepsTokens
    ? "It is kept in the system's secure storage."
    : "There is no secure storage here, so it is kept only until Foretell quits.";
  return (
    <Dialog title={TITLE} onClose={onClose} actions={actions}>
      <Muted>
        Your decks, their questions and your collection are a git repository, in {remote.folder}. Give the address of a
        repository on any git host to share them between machines.
      </Muted>
      <TextField
        label="Remote address"
        placeholder="https://github.com/you/decks.git"
        mono
        autoFocus={!remote.url}
        isDisabled={isPending}
        value={url}
        onChange={setUrl}
      />
      <TextField
        label="Access token"
        type="password"
        autoComplete="off"
        placeholder={remote.hasToken ? "Saved. Type here to replace it" : undefined}
        description={`One that can read and write that repository. ${kept}`}
        isDisabled={isPending}
        value={token}
        onChange={setToken}
      />
      {status}
    </Dialog>
  );
}

function Synced({ received, sent }: Extract<SyncOutcome, { status: "synced" }>): ReactNode {
  return (
    <div role="status">
      <Callout tone="good" title="In sync">
        <p>
          {sent ? "Your changes were sent." : "There was nothing to send."}{" "}
          {received.length > 0 ? "These changed here:" : "Nothing changed here."}
        </p>
        {received.length > 0 && <Chips items={received} />}
      </Callout>
    </div>
  );
}

function ZipButton(): ReactNode {
  const save = (base64: string): void =>
    download(
      "foretell-decks.zip",
      Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
      "application/zip",
    );
  const { mutate, isPending } = useMutation(
    api.history.archive.mutationOptions({ onError: toastError, onSuccess: save }),
  );
  return (
    <Button icon={FileArchive} isPending={isPending} onPress={() => mutate(undefined)}>
      Save a zip
    </Button>
  );
}
