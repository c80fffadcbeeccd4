import { Ban, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Card, ManaType } from "../../core/cards/card.ts";
import { CardStanding } from "../abilities/card-badge.tsx";
import { Badge } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { ManaCost } from "../components/mana.tsx";
import { CardView } from "./card-view.tsx";
import styles from "./cards-screen.module.css";

const MAIN_FORMATS = ["Standard", "Pioneer", "Modern", "Legacy", "Vintage", "Pauper", "Commander"];

interface CardDetailProps {
  readonly card: Card;
  readonly onSearch: (query: string) => void;
}

/** The card, and the facts about it that queries read but that are not printed on it. */
export function CardDetail({ card, onSearch }: CardDetailProps): ReactNode {
  const formats = MAIN_FORMATS.filter((format) => format.toLowerCase() in card.legalities);
  const symbols = (types: readonly ManaType[]): ReactNode => (
    <ManaCost cost={types.map((type) => `{${type}}`).join("")} />
  );
  return (
    <>
      <CardView card={card} />
      <CardStanding name={card.name} linked />
      <dl className={styles.facts}>
        <dt>Mana value</dt>
        <dd>{card.manaValue}</dd>
        <dt>Identity</dt>
        <dd>{card.identity.length > 0 ? symbols(card.identity) : "Colourless"}</dd>
        {card.produces.length > 0 && (
          <>
            <dt>Makes</dt>
            <dd>{symbols(card.produces)}</dd>
          </>
        )}
        <dt>Printing</dt>
        <dd>
          {card.set.toUpperCase()}, {card.rarity}
        </dd>
        <dt>Formats</dt>
        <dd>
          {formats.map((format) => (
            <FormatBadge key={format} format={format} card={card} />
          ))}
          {formats.length === 0 && "None of the main ones"}
        </dd>
        {card.tags.length > 0 && (
          <>
            <dt>Tags</dt>
            <dd>
              {card.tags.map((tag) => (
                <Button key={tag} size="sm" onPress={() => onSearch(`otag:${tag}`)}>
                  {tag}
                </Button>
              ))}
            </dd>
          </>
        )}
      </dl>
    </>
  );
}

function FormatBadge({ format, card }: { readonly format: string; readonly card: Card }): ReactNode {
  const legality = card.legalities[format.toLowerCase()];
  if (legality === "legal") return <Badge>{format}</Badge>;
  return (
    <Badge tone={legality === "banned" ? "bad" : "warn"} icon={legality === "banned" ? Ban : TriangleAlert}>
      {format}: {legality}
    </Badge>
  );
}
