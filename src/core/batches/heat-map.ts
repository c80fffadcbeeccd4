import { type Cell, type CellFigure, STARTER_SUITE } from "./cell.ts";

/** Starter suites of many decks can ask after hundreds of categories between them. */
const MAX_COLUMNS = 24;

/** The cells of one question file in one seat, with a column for each thing that it asks. */
export interface Band extends Pick<Cell, "questions" | "seat"> {
  readonly key: string;
  readonly headings: readonly string[];
  /** Those asked of the fewest decks, when there are too many to show. */
  readonly omitted: number;
}

export interface Placed {
  readonly cell: Cell;
  /** By heading. */
  readonly figures: ReadonlyMap<string, CellFigure>;
}

export interface HeatRow extends Pick<Cell, "row" | "deck" | "plan" | "origin"> {
  /** By band's key. A deck that lacks a file has no cell in its band. */
  readonly cells: ReadonlyMap<string, Placed>;
}

export interface HeatMap {
  readonly bands: readonly Band[];
  readonly rows: readonly HeatRow[];
}

export function layOutHeatMap(cells: readonly Cell[]): HeatMap {
  const rows = new Map<number, HeatRow & { cells: Map<string, Placed> }>();
  const bands = new Map<string, Placed[]>();
  for (const cell of cells) {
    const { row, deck, plan, origin } = cell;
    const [key, placed] = [`${cell.seat} ${cell.questions}`, { cell, figures: byHeading(cell) }];
    rows.set(row, rows.get(row) ?? { row, deck, plan, origin, cells: new Map() });
    rows.get(row)?.cells.set(key, placed);
    bands.set(key, bands.get(key) ?? []);
    bands.get(key)?.push(placed);
  }
  return { bands: [...bands].map(([key, placed]) => bandOf(key, placed)), rows: [...rows.values()] };
}

export function isStarter(questions: string): boolean {
  return questions === STARTER_SUITE || questions === "starter.criteria.toml";
}

/** A starter suite names each deck's own cards and turns, which would leave no two decks a column to share. */
function headingOf(name: string, questions: string): string {
  return isStarter(questions) ? name.replace(/(?<= on time): .*|(?<= in hand) by turn \d+$/, "") : name;
}

function byHeading({ figures, questions }: Cell): Map<string, CellFigure> {
  const headed = new Map<string, CellFigure>();
  for (const figure of figures) {
    const heading = headingOf(figure.name, questions);
    let free = heading;
    for (let copy = 2; headed.has(free); copy++) free = `${heading} (${copy})`;
    headed.set(free, figure);
  }
  return headed;
}

function bandOf(key: string, placed: readonly Placed[]): Band {
  const order: string[] = [];
  const decks = new Map<string, number>();
  for (const { figures } of placed) {
    const headings = [...figures.keys()];
    for (const [at, heading] of headings.entries()) {
      // A new heading goes before the next one that is known, so that each file keeps its order.
      if (!decks.has(heading)) {
        const next = headings.slice(at).find((later) => decks.has(later));
        order.splice(next === undefined ? order.length : order.indexOf(next), 0, heading);
      }
      decks.set(heading, (decks.get(heading) ?? 0) + 1);
    }
  }
  const common = order.toSorted((a, b) => (decks.get(b) ?? 0) - (decks.get(a) ?? 0)).slice(0, MAX_COLUMNS);
  const headings = order.filter((heading) => common.includes(heading));
  const { questions, seat } = placed[0].cell;
  return { key, questions, seat, headings, omitted: order.length - headings.length };
}
