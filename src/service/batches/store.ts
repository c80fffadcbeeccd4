import type { Cell, CellFigure } from "../../core/batches/cell.ts";
import { Refusal } from "../../core/refusal.ts";
import { decodeText } from "../../core/text.ts";
import type { Database } from "../database.ts";
import type { RunStore } from "../runs/store.ts";
import type { TextFile } from "../text-file.ts";
import { type CellInput, figuresIn } from "./cell-run.ts";
import type { Place } from "./gather.ts";
import type { BatchRequest } from "./request.ts";

export type BatchStatus = "running" | "stopped" | "interrupted" | "done";

export interface Batch {
  readonly id: string;
  readonly name: string;
  readonly status: BatchStatus;
  readonly cells: number;
  /** Done, or failed for good. */
  readonly settled: number;
  readonly failed: number;
  /** Cells that are done and missed a target. */
  readonly missed: number;
  /** The batch that it is a re-run of. */
  readonly previous: string | null;
  /** In milliseconds since 1970. */
  readonly createdAt: number;
}

export interface BatchView {
  readonly batch: Batch;
  readonly cells: readonly Cell[];
}

/** A cell with work left. Its run, if it has one, has not finished. */
export interface OpenCell {
  readonly cell: number;
  readonly run: string | null;
}

const SETTLED = "(c.problems IS NOT NULL OR r.finished_at IS NOT NULL)";
const CELLS = "batch_cells c LEFT JOIN runs r ON r.id = c.run";

interface CellRow {
  readonly place: string;
  readonly run: string | null;
  readonly reused: number;
  readonly kind: string | null;
  readonly status: Cell["status"] | null;
  readonly verdict: string | null;
  readonly problems: string | null;
  readonly figures: string | null;
}

/** Reads batches. What a batch's owner writes is in `BatchLease`. */
export class BatchStore {
  readonly #database: Database;
  readonly #runs: RunStore;

  constructor(database: Database, runs: RunStore) {
    this.#database = database;
    this.#runs = runs;
  }

  /** Newest first. */
  list(): Batch[] {
    return this.#select("true");
  }

  /** `id` may be just the start of one, as a run's may. */
  get(id: string): Batch {
    const [batch, another] = id === "" ? [] : this.#select("b.id >= ? AND b.id < ?", id, `${id}~`);
    if (!batch) throw new Refusal({ cause: `There is no batch "${id}".`, remedy: "It may have been deleted." });
    if (!another) return batch;
    throw new Refusal({ cause: `More than one batch starts with "${id}".`, remedy: "Give more of its id." });
  }

  view(id: string): BatchView {
    // Asking for the revision marks the runs whose owners have died.
    this.#runs.revision();
    const batch = this.get(id);
    const rows = this.#all<CellRow>(
      `SELECT place, c.run, reused, kind, status, verdict, coalesce(c.problems, r.problems) AS problems, d.json AS figures
       FROM ${CELLS} LEFT JOIN run_documents d ON d.run = c.run AND d.name = 'figures' WHERE batch = ? ORDER BY cell`,
      batch.id,
    );
    return { batch, cells: rows.map((row) => this.#cellOf(row)) };
  }

  request(id: string): BatchRequest {
    return JSON.parse(this.#all<{ request: string }>("SELECT request FROM batches WHERE id = ?", id)[0].request);
  }

  openCells(id: string): OpenCell[] {
    return this.#all(`SELECT cell, run FROM ${CELLS} WHERE batch = ? AND NOT ${SETTLED} ORDER BY cell`, id);
  }

  input(id: string, cell: number): CellInput {
    const [{ place, list, questions }] = this.#all<{ place: string; list: number; questions: number | null }>(
      "SELECT place, list_file AS list, questions_file AS questions FROM batch_cells WHERE batch = ? AND cell = ?",
      id,
      cell,
    );
    const read = (number: number): TextFile => {
      const sql = "SELECT name AS file, bytes FROM batch_files WHERE batch = ? AND file = ?";
      const [{ file, bytes }] = this.#all<Omit<TextFile, "text">>(sql, id, number);
      return { file, bytes, text: decodeText(bytes) };
    };
    return { place: JSON.parse(place), list: read(list), questions: questions === null ? undefined : read(questions) };
  }

  /** The batch's finished run of a cell with this fingerprint. */
  finishedRun(id: string, fingerprint: string): string | undefined {
    const sql = `SELECT run FROM ${CELLS} WHERE batch = ? AND fingerprint = ? AND r.finished_at IS NOT NULL`;
    return this.#all<{ run: string }>(sql, id, fingerprint).at(0)?.run;
  }

  /** Its runs that no other batch shows. */
  ownRuns(id: string): string[] {
    const shared = "SELECT 1 FROM batch_cells other WHERE other.run = c.run AND other.batch != c.batch";
    const sql = `SELECT run FROM batch_cells c WHERE batch = ? AND run IS NOT NULL AND NOT EXISTS (${shared})`;
    return this.#all<{ run: string }>(sql, id).map(({ run }) => run);
  }

  #cellOf({ run, kind, ...row }: CellRow): Cell {
    const { stored: _, ...place }: Place = JSON.parse(row.place);
    const status = row.status ?? (row.problems === null ? "waiting" : "failed");
    return {
      ...place,
      status,
      run,
      kind,
      reused: run !== null && row.reused === 1,
      verdict: JSON.parse(row.verdict ?? "null"),
      figures: run && kind && status === "done" ? this.#figures(run, kind, row.figures) : [],
      problems: JSON.parse(row.problems ?? "[]"),
    };
  }

  /** Kept with the run, so that following a batch does not read every report again. */
  #figures(run: string, kind: string, kept: string | null): CellFigure[] {
    if (kept !== null) return JSON.parse(kept);
    const report = this.#runs.document(run, "report");
    if (report === undefined) return [];
    const json = JSON.stringify(figuresIn(kind, report));
    this.#runs.keepDocument(run, "figures", json);
    return JSON.parse(json);
  }

  #select(where: string, ...values: readonly unknown[]): Batch[] {
    const rows = this.#all<Omit<Batch, "status"> & { live: number; stopped: number }>(
      `SELECT b.id, name, previous, b.created_at AS createdAt, stopped, b.lease_until > ? AS live, count(*) AS cells,
         sum(${SETTLED}) AS settled, sum(c.problems IS NOT NULL OR r.status IS 'failed') AS failed,
         sum(coalesce(r.verdict ->> 'failed', 0) > 0) AS missed
       FROM ${CELLS} JOIN batches b ON b.id = c.batch WHERE ${where} GROUP BY b.seq ORDER BY b.seq DESC`,
      Date.now(),
      ...values,
    );
    return rows.map(({ live, stopped, ...batch }) => ({
      ...batch,
      status: batch.settled === batch.cells ? "done" : live ? "running" : stopped ? "stopped" : "interrupted",
    }));
  }

  #all<Row>(sql: string, ...values: readonly unknown[]): Row[] {
    return this.#database.prepare<unknown[], Row>(sql).all(...values);
  }
}
