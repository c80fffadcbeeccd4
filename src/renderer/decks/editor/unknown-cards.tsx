import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { removeCard, replaceCard } from "../../../core/decks/editing.ts";
import type { UnknownCard } from "../../../core/decks/unknown-cards.ts";
import { printCount } from "../../../core/runs/figures.ts";
import { CardPreview } from "../../cards/card-preview.tsx";
import { SyncOffer } from "../../cards/sync-offer.tsx";
import { Button, IconButton } from "../../components/button.tsx";
import { Muted, Panel } from "../../components/page.tsx";
import styles from "./editor.module.css";

const SHOWN_AT_FIRST = 8;

const WITHOUT_SUGGESTION = { name: "No near name", printing: "Unknown printing", token: "A token, not a card" };

interface UnknownCardsProps {
  readonly unknown: readonly UnknownCard[];
  readonly text: string;
  /** The same deck as a text list, if `text` is a file that cannot be mended line by line. */
  readonly asText?: string;
  /** The text has changed since these were found. */
  readonly isDisabled: boolean;
  readonly onChange: (text: string) => void;
  readonly onGoToLine: (line: number) => void;
}

export function UnknownCards({
  unknown,
  text,
  asText,
  isDisabled: isStale,
  onChange,
  onGoToLine,
}: UnknownCardsProps): ReactNode {
  const isDisabled = isStale || asText !== undefined;
  const [showAll, setShowAll] = useState(false);
  if (unknown.length === 0) return null;
  const shown = showAll ? unknown : unknown.slice(0, SHOWN_AT_FIRST);
  const fixed = (current: string, card: UnknownCard): string => replaceCard(current, card, card.nearest ?? card.name);
  // Only plain slips are fixed in bulk: the name nearest to a new card is some other card.
  const slips = unknown.filter(({ nearest, syncHelps }) => nearest && !syncHelps);
  const fixAll = slips.length > 1 && (
    <Button size="sm" isDisabled={isDisabled} onPress={() => onChange(slips.reduce(fixed, text))}>
      Fix {slips.length} misspellings
    </Button>
  );
  const convert = asText !== undefined && (
    <Button size="sm" isDisabled={isStale} onPress={() => onChange(asText)}>
      Convert to text to fix
    </Button>
  );

  return (
    <>
      {unknown.some(({ syncHelps }) => syncHelps) && <SyncOffer reason="A download may find these cards" />}
      <Panel
        title={printCount(unknown.length, "unknown card")}
        description="Odds need every card in the deck."
        actions={convert || fixAll}
        flush
      >
        <ul className={styles.unknown}>
          {shown.map((card) => (
            <li key={`${card.line} ${card.name}`}>
              <Button size="sm" variant="ghost" className={styles.line} onPress={() => onGoToLine(card.line)}>
                Line {card.line}
              </Button>
              <span className={styles.written}>{card.name}</span>
              {card.nearest ? (
                <CardPreview name={card.nearest}>
                  <Button
                    size="sm"
                    className={styles.fix}
                    isDisabled={isDisabled}
                    onPress={() => onChange(fixed(text, card))}
                  >
                    <span>Use {card.nearest}</span>
                  </Button>
                </CardPreview>
              ) : (
                <Muted>{WITHOUT_SUGGESTION[card.kind]}</Muted>
              )}
              <IconButton
                size="sm"
                icon={Trash2}
                label={`Leave out ${card.name}`}
                isDisabled={isDisabled}
                onPress={() => onChange(removeCard(text, card))}
              />
            </li>
          ))}
          {shown.length < unknown.length && (
            <li>
              <Button size="sm" variant="ghost" onPress={() => setShowAll(true)}>
                Show {unknown.length - shown.length} more
              </Button>
            </li>
          )}
        </ul>
      </Panel>
    </>
  );
}
