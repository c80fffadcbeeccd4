import { Pool } from "../mana/pool.ts";
import type { Model, Piece, Place, Reading } from "../model/model.ts";
import type { Fold } from "./fold.ts";
import { Layout, type List, NONE, PROGRESS } from "./layout.ts";
import { type Plan, planOf } from "./plan.ts";
import { type Progress, Progressions } from "./progress.ts";
import { type Scope, TooWide } from "./scope.ts";
import { Supply } from "./supply.ts";

/** The largest deck whose counts all fit in a byte. */
const BYTE_DECK = 250;

/** The one state being worked on, with what is needed to read it. Its cells are copied in and out as words. */
export class Position {
  readonly scope: Scope;
  /** Whether it takes the shortcuts that let states merge. Only the plain walker that checks them does without. */
  readonly reduces: boolean;
  readonly model: Model;
  readonly pieces: readonly Piece[];
  readonly layout: Layout;
  readonly plan: Plan;
  readonly progressions: Progressions;
  readonly words: Int32Array;
  readonly cells: Uint8Array | Uint16Array;
  /** By place, then by group: the counters that its cards raise there. */
  readonly tallies: Readonly<Record<Place | "waiting", readonly (readonly number[])[]>>;
  readonly pool = new Pool();
  /** Whether `pool` reflects the cells. */
  pooled = false;
  readonly supply = new Supply();
  progress: Progress;
  /** The fold that the cells were last put through. */
  fold: Fold | undefined;
  readonly folds = new Map<string, Fold>();
  /** The chance of being here. A question decided here adds it to `totals`. */
  weight = 0;
  /** By question, then by answer. */
  readonly totals: number[][];

  constructor(scope: Scope, strata: number, mulligans: boolean, reduces = true) {
    const { model } = scope;
    const layout = new Layout(scope, strata, mulligans, reduces);
    const Cells =
      model.librarySize + model.pieces.filter((one) => one.commander).length > BYTE_DECK ? Uint16Array : Uint8Array;
    const buffer = new ArrayBuffer(Math.ceil((layout.cells * Cells.BYTES_PER_ELEMENT) / 4) * 4);
    const tally = (place: Place, cells: ReadonlyMap<Reading, number> = layout.counter): number[][] =>
      model.pieces.map((_, piece) => (scope.groupOf[piece] === piece ? layout.tallies(cells, place, piece) : []));
    this.scope = scope;
    this.reduces = reduces;
    this.model = model;
    this.pieces = model.pieces;
    this.layout = layout;
    this.plan = planOf(scope, layout);
    this.progressions = new Progressions(scope, layout);
    this.progress = this.progressions.byId[0];
    this.words = new Int32Array(buffer);
    this.cells = new Cells(buffer);
    this.tallies = {
      hand: tally("hand"),
      library: tally("library"),
      graveyard: tally("graveyard"),
      battlefield: tally("battlefield"),
      cast: tally("cast"),
      waiting: tally("battlefield", layout.waiting),
    };
    this.totals = scope.questions.map(() => []);
  }

  load(from: Int32Array, at: number): void {
    const { words, cells } = this;
    for (let word = 0; word < words.length; word++) words[word] = from[at + word];
    this.progress = this.progressions.byId[cells[PROGRESS] * 256 + cells[PROGRESS + 1]];
    this.pooled = false;
  }

  moveOn(progress: Progress): void {
    this.progress = progress;
    this.cells[PROGRESS] = progress.id >> 8;
    this.cells[PROGRESS + 1] = progress.id & 255;
  }

  add(cell: number, by: number): void {
    if (cell !== NONE) this.cells[cell] += by;
  }

  count(counters: readonly number[], by: number): void {
    for (let index = 0; index < counters.length; index++) this.cells[counters[index]] += by;
  }

  /** The first cell of a new last entry. */
  append(list: List): number {
    const length = this.cells[list.at];
    if (length === list.capacity) throw new TooWide();
    this.cells[list.at]++;
    return entryOf(list, length);
  }

  remove(list: List, index: number): void {
    const { cells } = this;
    const end = entryOf(list, cells[list.at]--);
    for (let cell = entryOf(list, index); cell < end; cell++) {
      cells[cell] = cell + list.stride < end ? cells[cell + list.stride] : 0;
    }
  }

  clear(list: List): void {
    const end = entryOf(list, this.cells[list.at]);
    for (let cell = list.at + 1; cell < end; cell++) this.cells[cell] = 0;
    this.cells[list.at] = 0;
  }
}

export function entryOf(list: List, index: number): number {
  return list.at + 1 + index * list.stride;
}
