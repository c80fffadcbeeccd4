// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot place its rows absolutely
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus, through aria-activedescendant
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid handles the keys for its rows
import { useVirtualizer } from "@tanstack/react-virtual";
import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useId,
  useMemo,
  useRef,
  useState,
} from "react";
import { classNames } from "./class-names.ts";
import styles from "./data-table.module.css";
import { type Column, ColumnHeader, DataRow } from "./data-table-parts.tsx";
import { type Sort, sortRows } from "./sort-rows.ts";

export type { Column };

interface DataTableProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  /** Keep it stable between renders, or the rows are sorted again each time. */
  readonly columns: readonly Column<Row>[];
  readonly rowKey: (row: Row) => string;
  readonly defaultSort?: Sort;
  readonly onSort?: (sort: Sort) => void;
  /** A click, or Enter. */
  readonly onOpen?: (row: Row) => void;
  /** The arrow keys moved to a row. */
  readonly onMove?: (row: Row) => void;
  /** Space. */
  readonly onToggle?: (row: Row) => void;
  readonly isSelected?: (row: Row) => boolean;
  readonly empty?: ReactNode;
  readonly rowHeight?: number;
  /** Without it the table takes the height left in a flex column, such as a `Page` with `fill`. */
  readonly maxHeight?: number;
}

const HEADER_HEIGHT = 33;

/** Draws only the rows in view. The arrow keys, Page Up, Page Down, Home and End move through them. */
export function DataTable<Row>(props: DataTableProps<Row>): ReactNode {
  const { label, rows, columns, rowKey, onOpen, onMove, onToggle, isSelected, rowHeight = 36, maxHeight } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [sort, setSort] = useState(props.defaultSort);
  // A key and not an index, so that the cursor stays on its row when rows arrive above it.
  const [cursorKey, setCursorKey] = useState<string>();
  const sorted = useMemo(() => {
    const sortBy = columns.find((column) => column.id === sort?.column)?.sortBy;
    return sort && sortBy ? sortRows(rows, sortBy, sort.descending) : rows;
  }, [rows, columns, sort]);
  const cursor =
    cursorKey === undefined
      ? 0
      : Math.max(
          0,
          sorted.findIndex((row) => rowKey(row) === cursorKey),
        );
  const virtualizer = useVirtualizer({
    count: sorted.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 4,
    scrollMargin: HEADER_HEIGHT,
    scrollPaddingStart: HEADER_HEIGHT,
  });

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.target !== event.currentTarget || sorted.length === 0) return;
    const page = Math.max(1, Math.floor(event.currentTarget.clientHeight / rowHeight) - 1);
    const steps: Partial<Record<string, number>> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: sorted.length,
      Home: -sorted.length,
    };
    const step = steps[event.key];
    if (step !== undefined) {
      const index = Math.min(sorted.length - 1, Math.max(0, cursor + step));
      setCursorKey(rowKey(sorted[index]));
      virtualizer.scrollToIndex(index);
      onMove?.(sorted[index]);
    } else if (event.key === "Enter") onOpen?.(sorted[cursor]);
    else if (event.key === " ") onToggle?.(sorted[cursor]);
    else return;
    event.preventDefault();
  }

  function onSort(next: Sort): void {
    setSort(next);
    virtualizer.scrollToOffset(0);
    props.onSort?.(next);
  }

  function onClick(event: MouseEvent): void {
    const target = event.target as Element;
    // React also bubbles the clicks on a row's menu, which is drawn outside the row.
    if (!event.currentTarget.contains(target) || target.closest("a, button, input, label")) return;
    const row = sorted[Number(target.closest<HTMLElement>("[data-index]")?.dataset.index)];
    if (row === undefined) return;
    setCursorKey(rowKey(row));
    onOpen?.(row);
  }

  return (
    <div
      ref={scroller}
      role="grid"
      aria-label={label}
      aria-rowcount={sorted.length + 1}
      aria-activedescendant={sorted.length > 0 ? `${id}-${cursor}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
      className={classNames(styles.table, maxHeight === undefined && styles.fill)}
      style={{ maxHeight, "--columns": columns.map((column) => column.width).join(" ") } as CSSProperties}
    >
      <div role="row" aria-rowindex={1} className={styles.head} style={{ height: HEADER_HEIGHT }}>
        {columns.map((column) => (
          <ColumnHeader key={column.id} column={column} sort={sort} onSort={onSort} />
        ))}
      </div>
      {sorted.length === 0 && props.empty}
      <div
        role="rowgroup"
        onClick={onClick}
        className={classNames(styles.body, onOpen && styles.openable)}
        style={{ height: virtualizer.getTotalSize() }}
      >
        {virtualizer.getVirtualItems().map(({ index }) => (
          <DataRow
            key={rowKey(sorted[index])}
            id={`${id}-${index}`}
            row={sorted[index]}
            index={index}
            height={rowHeight}
            columns={columns}
            current={index === cursor}
            selected={isSelected?.(sorted[index])}
          />
        ))}
      </div>
    </div>
  );
}
