import { type ReactNode, useMemo, useState } from "react";
import type { Card } from "../../core/cards/card.ts";
import { CardBadge } from "../abilities/card-badge.tsx";
import { type Column, DataTable } from "../components/data-table.tsx";
import { ManaCost } from "../components/mana.tsx";
import { Muted } from "../components/page.tsx";
import { CardDetail } from "./card-detail.tsx";
import styles from "./cards-screen.module.css";
import { type Search, useCardAt } from "./search.ts";

const COLUMNS: readonly (Omit<Column<number>, "cell"> & { readonly show: (card: Card) => ReactNode })[] = [
  { id: "name", header: "Name", width: "minmax(130px, 1fr)", show: ({ name }) => name },
  {
    id: "cost",
    header: "Cost",
    width: "104px",
    show: ({ faces }) => <ManaCost cost={faces[0].manaCost} />,
  },
  { id: "type", header: "Type", width: "minmax(70px, 0.8fr)", show: ({ faces }) => <Muted>{faces[0].typeLine}</Muted> },
  { id: "status", header: "Rules engine", width: "128px", show: ({ name }) => <CardBadge name={name} /> },
];

interface CardResultsProps {
  readonly search: Search;
  readonly total: number;
  readonly onSearch: (query: string) => void;
}

/** The matches beside the chosen one. A row is only a position, and its cells fetch the card. */
export function CardResults({ search, total, onSearch }: CardResultsProps): ReactNode {
  const [chosen, choose] = useState(0);
  const card = useCardAt(search, chosen);
  const rows = useMemo(() => [...Array(total).keys()], [total]);
  const columns = useMemo(
    () =>
      COLUMNS.map(({ show, ...column }) => ({
        ...column,
        cell: (position: number): ReactNode => <CardCell search={search} position={position} show={show} />,
      })),
    [search],
  );
  return (
    <div className={styles.results}>
      <DataTable
        label="Matching cards"
        rows={rows}
        columns={columns}
        rowKey={String}
        rowHeight={32}
        onOpen={choose}
        onMove={choose}
        isSelected={(position) => position === chosen}
      />
      <section aria-label="Card" className={styles.detail}>
        {card && <CardDetail card={card} onSearch={onSearch} />}
      </section>
    </div>
  );
}

interface CardCellProps {
  readonly search: Search;
  readonly position: number;
  readonly show: (card: Card) => ReactNode;
}

function CardCell({ search, position, show }: CardCellProps): ReactNode {
  const card = useCardAt(search, position);
  return card ? show(card) : <div className={styles.pending} />;
}
