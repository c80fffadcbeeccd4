import { useQuery } from "@tanstack/react-query";
import { CircleAlert, Crown, FolderInput, Layers, Plus, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { FileTrigger } from "react-aria-components";
import { Link, useLocation } from "wouter";
import { fold } from "../../core/cards/names.ts";
import { printProblem } from "../../core/refusal.ts";
import { printCount } from "../../core/runs/figures.ts";
import type { DeckSummary } from "../../service/decks/deck-view.ts";
import type { Run } from "../../service/runs/run.ts";
import { api } from "../api/client.ts";
import { SyncOffer } from "../cards/sync-offer.tsx";
import { Badge } from "../components/badge.tsx";
import { Button, LinkButton } from "../components/button.tsx";
import { Muted, Page } from "../components/page.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { SearchField } from "../components/text-field.tsx";
import { toastError } from "../components/toast.tsx";
import { SyncButton } from "../history/sync-dialog.tsx";
import { RunBadge } from "../runs/run-status.tsx";
import { printStart } from "../runs/run-words.ts";
import { deckPath } from "./deck-actions.ts";
import { DeckColours, printDeckFacts } from "./deck-colours.tsx";
import styles from "./decks.module.css";
import { type Draft, NEW_DECK, setDraft } from "./drafts.ts";
import { FolderImportDialog, importFiles } from "./folder-import.tsx";
import { ListCatcher, OpenListButton, openFile } from "./incoming-list.tsx";
import { useOutsideEdits } from "./outside-edits.ts";
import { type PickedFiles, pickedFiles } from "./picked-files.ts";

/** With more decks than this, they no longer fit in a small window. */
const SEARCH_FROM = 9;

export function DecksScreen(): ReactNode {
  const [, navigate] = useLocation();
  const [search, setSearch] = useState("");
  const { data: decks, error, refetch } = useQuery(api.decks.list.queryOptions());
  const { data: runs = [] } = useQuery(api.runs.list.queryOptions({ input: { kind: "odds" } }));
  useOutsideEdits();
  const addMany = (files: PickedFiles): Promise<void> => importFiles(files).catch(toastError);

  function add(draft: Draft): void {
    setDraft(NEW_DECK, draft);
    navigate("/decks/new");
  }

  const shown = decks?.filter(({ name, commanders }) => fold([name, ...commanders].join("\n")).includes(fold(search)));
  const actions = (
    <>
      {decks && decks.length >= SEARCH_FROM && (
        <SearchField
          className={styles.find}
          label="Find a deck"
          placeholder="Find a deck"
          value={search}
          onChange={setSearch}
        />
      )}
      <SyncButton />
      <FileTrigger acceptDirectory onSelect={(files) => addMany(pickedFiles(files))}>
        <Button icon={FolderInput}>Import folder</Button>
      </FileTrigger>
      <OpenListButton onList={add} onMany={addMany} />
      <LinkButton href="/decks/new" variant="primary" icon={Plus}>
        Add deck
      </LinkButton>
    </>
  );
  return (
    <Page title="Decks" actions={actions}>
      <ListCatcher onList={add} onMany={addMany} />
      <FolderImportDialog onMend={(file) => openFile(file, add)} />
      <SyncOffer />
      {error ? (
        <ErrorState title="The decks could not be listed" error={error} onRetry={refetch} />
      ) : !shown ? (
        <LoadingState />
      ) : decks?.length === 0 ? (
        <EmptyState icon={Layers} title="No decks yet">
          Paste a list here, or drop its file, and see its odds at once.
        </EmptyState>
      ) : (
        <ul aria-label="Decks" className={styles.grid}>
          {shown.map((deck) => (
            <li key={deck.id}>
              <DeckTile deck={deck} run={runs.find(({ deckId }) => deckId === deck.id)} />
            </li>
          ))}
          <li className={styles.hint}>
            {shown.length === 0
              ? "No deck has that name or commander."
              : "Paste a list or its address, or drop files or a folder, anywhere here."}
          </li>
        </ul>
      )}
    </Page>
  );
}

function DeckTile({ deck, run }: { readonly deck: DeckSummary; readonly run?: Run }): ReactNode {
  const [problem] = deck.problems;
  const stripes = deck.colours.map((colour) => `var(--mana-${colour.toLowerCase()})`);
  return (
    <Link href={deckPath(deck.id)} className={styles.tile}>
      <span
        className={styles.band}
        style={{ background: `linear-gradient(90deg, ${stripes.join() || "var(--mana-c)"})` }}
      />
      <div className={styles.heading}>
        <h2>{deck.name}</h2>
        {!problem && <DeckColours colours={deck.colours} />}
      </div>
      <p className={styles.facts}>{problem ? printProblem(problem) : printDeckFacts(deck.format, deck.size)}</p>
      {deck.commanders.map((name) => (
        <p key={name} className={styles.commander}>
          <Crown size={13} aria-label="Commander" />
          <span>{name}</span>
        </p>
      ))}
      <div className={styles.verdict}>
        {problem ? (
          <Badge tone="bad" icon={CircleAlert}>
            Cannot be read
          </Badge>
        ) : deck.unknownCards > 0 ? (
          <Badge tone="warn" icon={TriangleAlert}>
            {printCount(deck.unknownCards, "unknown card")}
          </Badge>
        ) : run ? (
          <>
            <RunBadge run={run} />
            <Muted>{printStart(run)}</Muted>
          </>
        ) : (
          <Muted>Not run yet</Muted>
        )}
      </div>
    </Link>
  );
}
