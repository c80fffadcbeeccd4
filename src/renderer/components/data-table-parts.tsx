// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot place its rows absolutely
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus, through aria-activedescendant
import { ArrowDown, ArrowUp } from "lucide-react";
import { memo, type ReactNode } from "react";
import { classNames } from "./class-names.ts";
import styles from "./data-table.module.css";
import type { Sort, SortValue } from "./sort-rows.ts";

export interface Column<Row> {
  readonly id: string;
  readonly header: string;
  readonly hideHeader?: boolean;
  /** A grid track: `"96px"` or `"minmax(160px, 2fr)"`. */
  readonly width: string;
  readonly align?: "end";
  /** Let Tab reach a control only in the `current` row, or it would never leave the table. */
  readonly cell: (row: Row, current: boolean) => ReactNode;
  /** Makes the column sortable. */
  readonly sortBy?: (row: Row) => SortValue;
}

interface ColumnHeaderProps<Row> {
  readonly column: Column<Row>;
  readonly sort?: Sort;
  readonly onSort: (sort: Sort) => void;
}

export function ColumnHeader<Row>({ column, sort, onSort }: ColumnHeaderProps<Row>): ReactNode {
  const sorted = sort?.column === column.id;
  const Arrow = sort?.descending ? ArrowDown : ArrowUp;
  return (
    <div
      role="columnheader"
      aria-label={column.header}
      aria-sort={sorted ? (sort.descending ? "descending" : "ascending") : undefined}
      className={classNames(styles.cell, column.align && styles.end)}
    >
      {column.sortBy ? (
        <button
          type="button"
          className={styles.sort}
          onClick={() => onSort({ column: column.id, descending: sorted && !sort.descending })}
        >
          {column.header}
          {sorted && <Arrow size={12} aria-hidden />}
        </button>
      ) : (
        !column.hideHeader && column.header
      )}
    </div>
  );
}

interface DataRowProps<Row> {
  readonly id: string;
  readonly row: Row;
  readonly index: number;
  readonly height: number;
  readonly columns: readonly Column<Row>[];
  readonly current: boolean;
  readonly selected?: boolean;
}

function PlainRow<Row>({ id, row, index, height, columns, current, selected }: DataRowProps<Row>): ReactNode {
  return (
    <div
      id={id}
      role="row"
      aria-rowindex={index + 2}
      aria-selected={selected}
      data-index={index}
      className={classNames(styles.row, current && styles.cursor)}
      style={{ height, top: index * height }}
    >
      {columns.map((column) => (
        <div key={column.id} role="gridcell" className={classNames(styles.cell, column.align && styles.end)}>
          {column.cell(row, current)}
        </div>
      ))}
    </div>
  );
}

/** Scrolling draws only the rows that come into view. */
export const DataRow = memo(PlainRow) as typeof PlainRow;
