import { useMutation, useQuery } from "@tanstack/react-query";
import { History, RotateCcw } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { ListBox, ListBoxItem } from "react-aria-components";
import type { FileChange } from "../../service/history/version-changes.ts";
import type { Version } from "../../service/history/versions.ts";
import { api, client } from "../api/client.ts";
import { Badge } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { Disclosure } from "../components/disclosure.tsx";
import { Muted, Panel, Row, Spacer } from "../components/page.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { toast, toastError } from "../components/toast.tsx";
import { refreshDecks } from "../decks/deck-actions.ts";
import { VersionPlot } from "../what-if/version-plot.tsx";
import { CardChanges } from "./card-changes.tsx";
import styles from "./history.module.css";
import { OddsMoved } from "./odds-moved.tsx";
import { SyncButton } from "./sync-dialog.tsx";

const PAGE = 100;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const COMPARISONS = [
  { id: "previous", label: "What it changed" },
  { id: "now", label: "From it to now" },
] as const;

const VIEWS = [
  { id: "versions", label: "Versions" },
  { id: "plot", label: "Odds across versions" },
] as const;

export function HistoryTab({ deckId }: { readonly deckId: string }): ReactNode {
  const [view, setView] = useState<"versions" | "plot">("versions");
  return (
    <>
      <Row>
        <SegmentedControl label="View" options={VIEWS} value={view} onChange={setView} />
        <Spacer />
        <SyncButton />
      </Row>
      {view === "versions" ? (
        <Versions deckId={deckId} />
      ) : (
        <div className={styles.details}>
          <VersionPlot deckId={deckId} />
        </div>
      )}
    </>
  );
}

/** All that can be shown of a deck whose file cannot be read. */
export function Versions({ deckId }: { readonly deckId: string }): ReactNode {
  const {
    data: versions,
    error,
    refetch,
  } = useQuery(api.history.versions.queryOptions({ input: { deckId }, gcTime: 0 }));
  const [chosen, setChosen] = useState<string>();
  const [count, setCount] = useState(PAGE);
  useEffect(() => {
    // The user may be back from editing a question file, or from git.
    const refresh = (): void => void refetch();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [refetch]);

  if (error) return <ErrorState title="The history cannot be read" error={error} onRetry={refetch} />;
  if (!versions) return <LoadingState />;
  const version = versions.find(({ id }) => id === chosen) ?? versions.at(0);
  if (!version) {
    return (
      <EmptyState icon={History} title="This deck has no history">
        A .gitignore file in the decks' folder keeps it out of the repository.
      </EmptyState>
    );
  }
  return (
    <div className={styles.history}>
      <Panel flush className={styles.versions}>
        <ListBox
          aria-label="Versions"
          className={styles.list}
          selectionMode="single"
          selectionBehavior="replace"
          disallowEmptySelection
          selectedKeys={[version.id]}
          onSelectionChange={([id]) => setChosen(id === versions[0].id ? undefined : (id as string))}
        >
          {versions.slice(0, count).map(({ id, message, at }, index) => (
            <ListBoxItem key={id} id={id} textValue={message} className={styles.version}>
              <span>{message}</span>
              <span className={styles.detail}>
                {WHEN.format(at)} {index === 0 && <Badge tone="accent">Now</Badge>}
              </span>
            </ListBoxItem>
          ))}
        </ListBox>
        {versions.length > count && (
          <Button variant="ghost" onPress={() => setCount(count + PAGE)}>
            Show older versions
          </Button>
        )}
      </Panel>
      <div className={styles.details}>
        <VersionDetails deckId={deckId} version={version} now={versions[0]} onRestored={() => setChosen(undefined)} />
      </div>
    </div>
  );
}

interface VersionDetailsProps {
  readonly deckId: string;
  readonly version: Version;
  readonly now: Version;
  readonly onRestored: () => void;
}

function VersionDetails({ deckId, version, now, onRestored }: VersionDetailsProps): ReactNode {
  const [against, setAgainst] = useState<"previous" | "now">("previous");
  const isNow = version.id === now.id;
  const span =
    against === "now" && !isNow ? { from: version.id, to: now.id } : { from: version.parent, to: version.id };
  const { data: changes, error } = useQuery(api.history.changes.queryOptions({ input: { deckId, ...span } }));
  const restoring = useMutation(
    api.history.restore.mutationOptions({
      onError: toastError,
      async onSuccess({ previous }): Promise<void> {
        toast("Restored the deck and its questions.", {
          undo: () => client.history.restore({ deckId, version: previous }).then(refreshDecks, toastError),
        });
        await refreshDecks();
        onRestored();
      },
    }),
  );
  const restore = !isNow && (
    <Button
      size="sm"
      icon={RotateCcw}
      isPending={restoring.isPending}
      onPress={() => restoring.mutate({ deckId, version: version.id })}
    >
      Restore this version
    </Button>
  );
  const { before, after } = changes?.lists ?? {};
  const moved = changes?.diff?.cards.some(({ place }) => place === "in-deck" || place === "commander");
  return (
    <Panel
      title={version.message}
      description={`${WHEN.format(version.at)} · ${version.author} · ${version.id.slice(0, 7)}`}
      actions={restore}
    >
      {!isNow && (
        <Row>
          <SegmentedControl label="Compare" options={COMPARISONS} value={against} onChange={setAgainst} />
          <Spacer />
        </Row>
      )}
      {error ? (
        <ErrorState error={error} />
      ) : !changes ? (
        <LoadingState />
      ) : (
        <>
          {changes.diff && <CardChanges diff={changes.diff} />}
          {before === after && changes.files.length === 0 && <Muted>The two are the same.</Muted>}
          {moved && before && after && <OddsMoved deckId={deckId} before={before} after={after} />}
          {changes.files.map((change) => (
            <ChangedFile key={`${version.id} ${change.file}`} {...change} isOpen={before === after} />
          ))}
        </>
      )}
    </Panel>
  );
}

function ChangedFile({ file, change, lines, isOpen }: FileChange & { readonly isOpen: boolean }): ReactNode {
  return (
    <Disclosure title={file} summary={change} defaultExpanded={isOpen}>
      {lines.length > 0 ? (
        <pre className={styles.text}>{lines.join("\n")}</pre>
      ) : (
        <Muted>There are no changed lines to show.</Muted>
      )}
    </Disclosure>
  );
}
