import { TriangleAlert } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { CardFigures, DeckCurve, Lateness } from "../../core/curve/report.ts";
import type { Shortfall } from "../../core/curve/sources/shortfalls.ts";
import { heldBackBy, printShortfall } from "../../core/curve/words.ts";
import type { Interval } from "../../core/odds/report.ts";
import { printMean, printRange } from "../../core/runs/figures.ts";
import { Badge } from "../components/badge.tsx";
import { DataTable } from "../components/data-table.tsx";
import type { Column } from "../components/data-table-parts.tsx";
import { ManaCost, ManaText } from "../components/mana.tsx";
import { Muted } from "../components/page.tsx";
import { Probability } from "../components/probability.tsx";
import styles from "./curve.module.css";

const MARKS: Partial<Record<CardFigures["status"], string>> = { unsupported: "Blank", sequences: "Sequences" };

function shareColumn(id: "on_time" | "amount" | "colour", header: string, turns: number): Column<CardFigures> {
  const cell = (card: CardFigures): ReactNode => {
    const [value, interval] = [card[id], card[`${id}_interval`] as Interval];
    if (value === null)
      return id === "on_time" && <Muted>{card.turn > turns ? `After turn ${turns}` : "No games"}</Muted>;
    const figure = <Probability value={value} method="sampled" interval={interval} stacked />;
    return heldBackBy(card) === id || id === "on_time" ? figure : <span className={styles.lesser}>{figure}</span>;
  };
  return { id, header, width: "100px", align: "end", cell, sortBy: (card) => card[id] ?? undefined };
}

function Turns({ lateness }: { readonly lateness: Lateness | null }): ReactNode {
  if (!lateness) return null;
  const { mean, interval, never } = lateness;
  return (
    <span className={styles.turns} title={never > 0 ? "A floor: in some games it could never be paid for" : undefined}>
      {`${never > 0 ? "≥" : "≈"} ${printMean(mean)}`}
      <small>{interval ? printRange(interval, 2) : "one game"}</small>
    </span>
  );
}

function turnsColumn(id: "delay" | "wait", header: string): Column<CardFigures> {
  return {
    id,
    header,
    width: "84px",
    align: "end",
    cell: (card) => <Turns lateness={card[id]} />,
    sortBy: (card) => card[id]?.mean,
  };
}

function Name({ card, short }: { readonly card: CardFigures; readonly short: readonly Shortfall[] }): ReactNode {
  const own = short.filter(({ name }) => name === card.name);
  return (
    <span className={styles.name}>
      <span title={card.name}>{card.name}</span>
      {MARKS[card.status] && <Badge>{MARKS[card.status]}</Badge>}
      {own.length > 0 && (
        <span title={own.map(printShortfall).join("\n")}>
          <Badge tone="warn" icon={TriangleAlert}>
            Short of <ManaText text={[...new Set(own.map(({ symbol }) => symbol))].join("")} />
          </Badge>
        </span>
      )}
    </span>
  );
}

export function CardTable({ deck: { cards, sources, turns } }: { readonly deck: DeckCurve }): ReactNode {
  const columns = useMemo(
    (): Column<CardFigures>[] => [
      {
        id: "name",
        header: "Card",
        width: "minmax(120px, 1fr)",
        cell: (card) => <Name card={card} short={sources.short} />,
        sortBy: ({ name }) => name,
      },
      {
        id: "cost",
        header: "Cost",
        width: "80px",
        cell: ({ cost }) => <ManaCost cost={cost} />,
        sortBy: ({ turn }) => turn,
      },
      shareColumn("on_time", "On time", turns.length),
      shareColumn("amount", "By amount", turns.length),
      shareColumn("colour", "By colour", turns.length),
      turnsColumn("delay", "Turns late"),
      turnsColumn("wait", "Turns held"),
    ],
    [sources, turns],
  );
  return (
    <DataTable
      label="Cards on time"
      rows={cards}
      columns={columns}
      rowKey={({ name }) => name}
      rowHeight={44}
      maxHeight={520}
      empty={<Muted>No card in this deck has a mana cost.</Muted>}
    />
  );
}
