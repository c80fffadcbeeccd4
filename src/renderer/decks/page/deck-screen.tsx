import { useQuery } from "@tanstack/react-query";
import { Crown, Ellipsis, FilePen, Pencil, Printer, Share, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation, useParams } from "wouter";
import { copies } from "../../../core/decks/deck.ts";
import { playedCards } from "../../../core/decks/review.ts";
import { deckColours } from "../../../core/decks/stats.ts";
import { printCount } from "../../../core/runs/figures.ts";
import type { DeckView } from "../../../service/decks/deck-view.ts";
import { CoverageTab } from "../../abilities/deck-coverage.tsx";
import { api } from "../../api/client.ts";
import { Button, IconButton } from "../../components/button.tsx";
import { Callout } from "../../components/callout.tsx";
import { Menu, MenuItem } from "../../components/menu.tsx";
import { Page } from "../../components/page.tsx";
import { ProblemList } from "../../components/problem-list.tsx";
import { ErrorState, LoadingState } from "../../components/states.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { toastError } from "../../components/toast.tsx";
import { CurveTab } from "../../curve/curve-tab.tsx";
import { HistoryTab, Versions } from "../../history/history-tab.tsx";
import { OddsTab } from "../../odds/odds-tab.tsx";
import { PrintDeckDialog } from "../../proxies/print-deck-dialog.tsx";
import { SearchTab } from "../../search/search-tab.tsx";
import { WhatIfTab } from "../../what-if/what-if-tab.tsx";
import { CardEditor } from "../cards/card-editor.tsx";
import { openSession, useEditSession } from "../cards/edit-session.ts";
import { deckPath, deleteDeck } from "../deck-actions.ts";
import { DeckColours, printDeckFacts } from "../deck-colours.tsx";
import { useDraft } from "../drafts.ts";
import { LegalityBadge } from "../legality-badge.tsx";
import { useOutsideEdits } from "../outside-edits.ts";
import { CommanderDialog, RenameDialog } from "./deck-dialogs.tsx";
import { EditList, startEditing } from "./edit-list.tsx";
import { ExportDialog } from "./export-dialog.tsx";
import { ListTab } from "./list-tab.tsx";
import { OverviewTab } from "./overview-tab.tsx";

const BACK = { href: "/decks", label: "Decks" };

export function DeckScreen(): ReactNode {
  const { id, tab } = useParams<{ id: string; tab?: string }>();
  const { data: deck, error, refetch } = useQuery(api.decks.get.queryOptions({ input: { id } }));
  useOutsideEdits();
  if (error) {
    return (
      <Page title={id} back={BACK}>
        <ErrorState title="This deck could not be opened" error={error} onRetry={refetch} />
      </Page>
    );
  }
  return deck ? <DeckPage key={id} deck={deck} tab={tab} /> : <LoadingState />;
}

function DeckPage({ deck, tab }: { readonly deck: DeckView; readonly tab?: string }): ReactNode {
  const { id, name, review, problems } = deck;
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<"rename" | "commander" | "export" | "print">();
  const draft = useDraft(id);
  const session = useEditSession(id);
  const close = (): void => setDialog(undefined);
  const edit = (): Promise<void> =>
    (draft || session ? Promise.resolve() : startEditing(id)).then(() => navigate(deckPath(id, "list")), toastError);

  const menu = (
    <Menu trigger={<IconButton label="Deck actions" variant="secondary" icon={Ellipsis} />}>
      <MenuItem icon={FilePen} isDisabled={session !== undefined} onAction={edit}>
        Edit as text
      </MenuItem>
      <MenuItem icon={Pencil} isDisabled={!review} onAction={() => setDialog("rename")}>
        Rename
      </MenuItem>
      <MenuItem icon={Crown} isDisabled={review?.unknown.length !== 0} onAction={() => setDialog("commander")}>
        Choose commander
      </MenuItem>
      <MenuItem icon={Share} isDisabled={!review} onAction={() => setDialog("export")}>
        Export
      </MenuItem>
      <MenuItem icon={Printer} isDisabled={!review} onAction={() => setDialog("print")}>
        Print proxies
      </MenuItem>
      <MenuItem icon={Trash2} danger onAction={() => deleteDeck(id, name).then(() => navigate("/decks"), toastError)}>
        Delete
      </MenuItem>
    </Menu>
  );
  const mend = <Button onPress={edit}>Fix the list</Button>;

  if (!review) {
    return (
      <Page title={name} back={BACK} actions={menu} fill>
        {draft ? (
          <EditList deckId={id} draft={draft} />
        ) : (
          <>
            <Callout tone="warn" title="This deck's file cannot be read" actions={mend}>
              Nothing in it has been changed. Fix it, or restore an earlier version.
            </Callout>
            <ProblemList problems={problems} />
            <Versions deckId={id} />
          </>
        )}
      </Page>
    );
  }

  const tabs = [
    { id: "overview", label: "Overview", content: <OverviewTab deckId={id} review={review} /> },
    {
      id: "list",
      label: "List",
      content: draft ? (
        <EditList deckId={id} draft={draft} />
      ) : session ? (
        <CardEditor session={session} />
      ) : (
        <ListTab
          review={review}
          plans={deck.planDetails}
          onEditCards={() => openSession(id).catch(toastError)}
          onEditText={edit}
        />
      ),
    },
    { id: "odds", label: "Odds", content: <OddsTab deckId={id} /> },
    { id: "what-if", label: "What if", content: <WhatIfTab deckId={id} /> },
    { id: "search", label: "Search", content: <SearchTab deckId={id} /> },
    { id: "curve", label: "Curve", content: <CurveTab deckId={id} /> },
    { id: "coverage", label: "Coverage", content: <CoverageTab deckId={id} /> },
    { id: "history", label: "History", content: <HistoryTab deckId={id} /> },
  ];
  const shown = tabs.find((entry) => entry.id === tab)?.id ?? "overview";
  const editing = shown === "list" && (draft ?? session) !== undefined;
  const fill = editing || ["odds", "search", "history"].includes(shown);
  const commanders = review.cards.filter(({ place }) => place === "commander").map((card) => card.name);
  const subtitle = (
    <>
      <DeckColours colours={deckColours(review.cards)} />
      {[printDeckFacts(review.format, copies(playedCards(review.cards))), ...commanders].join(" · ")}
      {!editing && <LegalityBadge legality={deck.legality} />}
    </>
  );
  return (
    <Page title={name} back={BACK} subtitle={subtitle} actions={menu} fill={fill}>
      {!editing && review.unknown.length > 0 && (
        <Callout tone="warn" title={printCount(review.unknown.length, "unknown card")} actions={mend}>
          There can be no odds until every card in the deck is known.
        </Callout>
      )}
      {!editing && review.needsCommander && review.unknown.length === 0 && (
        <Callout
          tone="warn"
          title="This list has 100 cards and no commander"
          actions={<Button onPress={() => setDialog("commander")}>Choose commander</Button>}
        />
      )}
      <Tabs
        label="Deck"
        tabs={tabs}
        value={shown}
        onChange={(next) => navigate(deckPath(id, next), { replace: true })}
        fill={fill}
      />
      {dialog === "rename" && <RenameDialog deck={deck} onClose={close} />}
      {dialog === "export" && <ExportDialog deckId={id} onClose={close} />}
      {dialog === "print" && <PrintDeckDialog name={name} cards={review.cards} onClose={close} />}
      {dialog === "commander" && (
        <CommanderDialog deckId={id} cards={review.cards} current={commanders} onClose={close} />
      )}
    </Page>
  );
}
