import { ClipboardPaste } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { copies } from "../../../core/decks/deck.ts";
import { parseDeckAddress } from "../../../core/decks/import/address.ts";
import { type DeckReview, playedCards } from "../../../core/decks/review.ts";
import { deckColours, deckStats } from "../../../core/decks/stats.ts";
import { printCount } from "../../../core/runs/figures.ts";
import { MarkLegend } from "../../abilities/card-badge.tsx";
import { Button } from "../../components/button.tsx";
import { Callout } from "../../components/callout.tsx";
import { NoteList } from "../../components/note-list.tsx";
import { Panel } from "../../components/page.tsx";
import { ProblemList } from "../../components/problem-list.tsx";
import { EmptyState, LoadingState } from "../../components/states.tsx";
import { CardGroups, groupsOf } from "../card-groups.tsx";
import { CommanderChoice } from "../commander-choice.tsx";
import { DeckColours } from "../deck-colours.tsx";
import type { Draft } from "../drafts.ts";
import { ExcludedCards } from "../excluded-cards.tsx";
import styles from "./editor.module.css";
import { FetchList } from "./fetch-list.tsx";
import { ListText, type ListTextHandle } from "./list-text.tsx";
import type { Preview } from "./preview.ts";
import { UnknownCards } from "./unknown-cards.tsx";

interface ListEditorProps {
  readonly draft: Draft;
  readonly preview: Preview;
  readonly onChange: (draft: Draft) => void;
  /** Shown above the preview. */
  readonly offers?: ReactNode;
  /** Fields to show above the text. */
  readonly children?: ReactNode;
}

/** The text of a list, beside how it is being read. */
export function ListEditor({ draft, preview, onChange, offers, children }: ListEditorProps): ReactNode {
  const { review, problems, current } = preview;
  const editor = useRef<ListTextHandle>(null);
  const goToLine = (line: number): void => editor.current?.goToLine(line);
  const setText = (text: string): void => onChange({ ...draft, text });
  const address = parseDeckAddress(draft.text);
  const unknown = review?.unknown.map(({ line }) => ({ line, cause: "This card is unknown." })) ?? [];

  return (
    <div className={styles.editor}>
      <div className={styles.source}>
        {children}
        <ListText
          ref={editor}
          text={draft.text}
          onChange={setText}
          faults={current ? [...problems, ...unknown] : undefined}
        />
      </div>
      <section aria-label="Preview" className={styles.preview}>
        {offers}
        <ProblemList
          problems={address ? [] : problems}
          action={({ line }) =>
            line !== undefined && (
              <Button size="sm" onPress={() => goToLine(line)}>
                Go to line
              </Button>
            )
          }
        />
        {address ? (
          <FetchList key={draft.text} site={address.site} address={draft.text} onText={setText} />
        ) : review ? (
          <>
            <UnknownCards
              unknown={review.unknown}
              text={draft.text}
              asText={review.asText}
              isDisabled={!current}
              onChange={setText}
              onGoToLine={goToLine}
            />
            {review.needsCommander && review.unknown.length === 0 && (
              <Panel title="Which card is the commander?" description="The list has 100 cards and marks none.">
                <CommanderChoice
                  cards={review.cards}
                  value={preview.commanders}
                  onChange={(commanders) => onChange({ ...draft, commanders })}
                />
              </Panel>
            )}
            <NoteList notes={review.notes} />
            <ExcludedCards cards={review.cards} />
            <Contents review={review} />
          </>
        ) : draft.text.trim() === "" ? (
          <EmptyState icon={ClipboardPaste} title="Paste a list or its address, or drop its file">
            From Arena, MTGO, Moxfield, Archidekt, ManaBox, TappedOut, deckstats, Cockatrice, Forge, XMage or Magic
            Workstation. How it is read shows here as you type.
          </EmptyState>
        ) : (
          problems.length === 0 && <LoadingState label="Reading the list…" />
        )}
      </section>
    </div>
  );
}

function Contents({ review: { cards, unknown } }: { readonly review: DeckReview }): ReactNode {
  const { library, lands } = deckStats(cards);
  const size = copies(playedCards(cards));
  const description =
    unknown.length > 0 ? `${library} in the library` : `${library} in the library, with ${printCount(lands, "land")}`;
  return (
    <Panel
      title={printCount(size, "card")}
      description={description}
      actions={unknown.length === 0 && <DeckColours colours={deckColours(cards)} />}
    >
      {library === 0 && <Callout tone="warn">The library is empty, so no question can be answered.</Callout>}
      <CardGroups groups={groupsOf(cards, "type")} />
      <MarkLegend />
    </Panel>
  );
}
