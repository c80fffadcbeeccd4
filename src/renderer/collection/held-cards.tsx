import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { printHeldPrinting } from "../../core/collection/holdings.ts";
import type { CollectionPage, HeldCard } from "../../service/api/collection-routes.ts";
import { api } from "../api/client.ts";
import { CardName } from "../cards/card-preview.tsx";
import { Badge } from "../components/badge.tsx";
import { type Column, DataTable } from "../components/data-table.tsx";
import { ManaCost } from "../components/mana.tsx";
import { Muted } from "../components/page.tsx";
import { toastError } from "../components/toast.tsx";
import styles from "./collection.module.css";
import { announceChange, changeCollection } from "./collection-actions.ts";

export interface Search {
  readonly query: string;
  readonly foilsOnly: boolean;
}

const PAGE_SIZE = 100;

/** The page that holds this row. */
export function usePage(search: Search, row: number): UseQueryResult<CollectionPage, Error> {
  const input = { ...search, offset: row - (row % PAGE_SIZE), limit: PAGE_SIZE };
  // A row that scrolls into view must not fetch its page again. `gcTime` keeps a later visit fresh.
  return useQuery(api.collection.search.queryOptions({ input, refetchOnMount: false, gcTime: 1000 }));
}

type Show = (card: HeldCard, isCurrent: boolean) => ReactNode;

const COLUMNS: readonly (Omit<Column<number>, "cell"> & { readonly show: Show })[] = [
  { id: "qty", header: "Copies", width: "68px", align: "end", show: ({ qty }) => qty.toLocaleString("en") },
  { id: "name", header: "Name", width: "minmax(150px, 1.2fr)", show: ({ name }) => <CardName name={name} /> },
  { id: "cost", header: "Cost", width: "100px", show: ({ manaCost }) => <ManaCost cost={manaCost} /> },
  { id: "type", header: "Type", width: "minmax(70px, 1fr)", show: ({ typeLine }) => <Muted>{typeLine}</Muted> },
  { id: "printing", header: "Printing", width: "200px", show: (card) => <PrintingCell {...card} /> },
  {
    ...{ id: "change", header: "Change", hideHeader: true, width: "84px", align: "end" },
    show: (card, isCurrent) => <Steppers card={card} isCurrent={isCurrent} />,
  },
];

/** A row is only a position, and its cells fetch their page, so a collection of any size costs what is looked at. */
export function HeldCards({ search, count }: { readonly search: Search; readonly count: number }): ReactNode {
  const rows = useMemo(() => [...Array(count).keys()], [count]);
  const columns = useMemo(
    () =>
      COLUMNS.map(({ show, ...column }) => ({
        ...column,
        cell: (row: number, isCurrent: boolean): ReactNode => <Cell {...{ search, row, isCurrent, show }} />,
      })),
    [search],
  );
  return <DataTable label="Cards owned" rows={rows} columns={columns} rowKey={String} rowHeight={32} />;
}

interface CellProps {
  readonly search: Search;
  readonly row: number;
  readonly isCurrent: boolean;
  readonly show: Show;
}

function Cell({ search, row, isCurrent, show }: CellProps): ReactNode {
  const card = usePage(search, row).data?.cards[row % PAGE_SIZE];
  return card && show(card, isCurrent);
}

function PrintingCell(card: HeldCard): ReactNode {
  return (
    <>
      {printHeldPrinting(card) || <Muted>Not known</Muted>} {card.guessed && <Badge tone="warn">guess</Badge>}{" "}
      {card.finish !== "nonfoil" && <Badge tone="accent">{card.finish}</Badge>}
    </>
  );
}

function Steppers({ card, isCurrent }: { readonly card: HeldCard; readonly isCurrent: boolean }): ReactNode {
  const step = (qty: number): void => {
    const holdings = [{ ...card, qty }];
    const isLast = card.qty + qty === 0;
    (isLast ? announceChange(`Removed ${card.name}.`, holdings) : changeCollection(holdings)).catch(toastError);
  };
  // Plain buttons, since rows are made by the hundred as the list scrolls.
  const look = { className: styles.stepper, tabIndex: isCurrent ? 0 : -1 };
  return (
    <>
      <button type="button" {...look} aria-label={`One fewer ${card.name}`} onClick={() => step(-1)}>
        −
      </button>
      <button type="button" {...look} aria-label={`One more ${card.name}`} onClick={() => step(1)}>
        +
      </button>
    </>
  );
}
