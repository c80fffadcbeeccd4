import { ArrowDown, ArrowUp, TriangleAlert, X } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { create } from "zustand";
import { type Cell, printRowName } from "../../core/batches/cell.ts";
import { type Band, type HeatRow, isStarter, layOutHeatMap } from "../../core/batches/heat-map.ts";
import { printSeat } from "../../core/runs/answers.ts";
import { ManaText } from "../components/mana.tsx";
import { Row, Spacer } from "../components/page.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { type Sort, type SortValue, sortRows } from "../components/sort-rows.ts";
import { SearchField } from "../components/text-field.tsx";
import styles from "./batches.module.css";
import { BandCells, metShare } from "./heat-cells.tsx";

const DETAILS = [
  { id: "questions", label: "Every question" },
  { id: "targets", label: "Targets" },
] as const;

interface Look {
  readonly batch?: string;
  readonly detail: (typeof DETAILS)[number]["id"];
  readonly filter: string;
  readonly sort?: Sort;
}

const FRESH: Look = { detail: "questions", filter: "" };

/** How the map was left, so that a visit to one of its runs comes back to the same order. */
const useLook = create<Look>(() => FRESH);

interface Column {
  readonly id: string;
  readonly heading: string;
  sortBy(row: HeatRow): SortValue;
}

const DECK: Column = { id: "", heading: "Deck", sortBy: printRowName };

/** A band with no figures yet has one column all the same, for its cells' states. */
function columnsOf({ key, headings }: Band): Column[] {
  if (headings.length === 0) {
    return [{ id: key, heading: "Targets met", sortBy: ({ cells }) => metShare(cells.get(key)?.cell) }];
  }
  return headings.map((heading) => ({
    id: `${key} ${heading}`,
    heading,
    sortBy: ({ cells }) => cells.get(key)?.figures.get(heading)?.share,
  }));
}

export function HeatMap({ batch, cells }: { readonly batch: string; readonly cells: readonly Cell[] }): ReactNode {
  const look = useLook((left) => (left.batch === batch ? left : FRESH));
  const { detail, filter, sort } = look;
  const set = (more: Partial<Look>): void => useLook.setState({ ...look, batch, ...more }, true);
  const map = useMemo(() => layOutHeatMap(cells), [cells]);
  const bands = useMemo(
    () => (detail === "questions" ? map.bands : map.bands.map((band) => ({ ...band, headings: [], omitted: 0 }))),
    [map, detail],
  );
  const columns = bands.map(columnsOf);
  const sorted = [DECK, ...columns.flat()].find(({ id }) => id === sort?.column);
  const matching = map.rows.filter((row) => printRowName(row).toLowerCase().includes(filter.trim().toLowerCase()));
  const rows = sort && sorted ? sortRows(matching, sorted.sortBy, sort.descending) : matching;

  const header = (column: Column, first: boolean): ReactNode => {
    const order = column === sorted ? (sort?.descending ? "descending" : "ascending") : undefined;
    const descending = order ? order === "ascending" : column !== DECK;
    const Arrow = order === "descending" ? ArrowDown : ArrowUp;
    return (
      <th
        key={column.id}
        scope="col"
        aria-sort={order}
        data-first={first || undefined}
        className={column === DECK ? styles.deck : undefined}
      >
        <button
          type="button"
          className={styles.sort}
          title={column.heading}
          onClick={() => set({ sort: { column: column.id, descending } })}
        >
          <span>
            <ManaText text={column.heading} />
          </span>
          {order && <Arrow size={12} aria-hidden />}
        </button>
      </th>
    );
  };

  return (
    <>
      <Row>
        <SearchField
          label="Filter decks"
          placeholder="Filter decks"
          value={filter}
          onChange={(filter) => set({ filter })}
        />
        <SegmentedControl label="Show" options={DETAILS} value={detail} onChange={(detail) => set({ detail })} />
        <Spacer />
        <Legend />
      </Row>
      <div className={styles.scroller}>
        <table aria-label="Heat map" className={styles.map}>
          <thead>
            <tr>
              <td className={styles.deck} />
              {bands.map(({ key, questions, seat, omitted }, at) => (
                <th key={key} scope="colgroup" colSpan={columns[at].length} data-first className={styles.band}>
                  <span>
                    <strong>{questions.replace(/(\.criteria)?\.toml$/, "")}</strong>{" "}
                    {printSeat(seat === "draw").toLowerCase()}
                    {isStarter(questions) && " · with each deck's own cards and turns"}
                    {omitted > 0 && ` · ${omitted} more questions are in the runs`}
                  </span>
                </th>
              ))}
            </tr>
            <tr>
              {header(DECK, false)}
              {columns.flatMap((band) => band.map((column, at) => header(column, at === 0)))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.row}>
                <th scope="row" title={row.origin} className={styles.deck}>
                  {row.deck} {row.plan !== null && <span className={styles.plan}>{row.plan}</span>}
                </th>
                {bands.map(({ key, headings }) => (
                  <BandCells key={key} placed={row.cells.get(key)} headings={headings} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length === 0 && <p className={styles.nothing}>No deck has that in its name.</p>}
      </div>
    </>
  );
}

function Legend(): ReactNode {
  return (
    <p className={styles.legend}>
      <span>
        0% <span className={styles.scale} /> 100%
      </span>
      <span>≈ sampled, else exact</span>
      <span>
        <X size={12} strokeWidth={3} aria-hidden /> target missed
      </span>
      <span>
        <TriangleAlert size={12} aria-hidden /> warning
      </span>
    </p>
  );
}
