import { Refusal } from "../../core/refusal.ts";
import type { Database } from "../database.ts";
import { storageTrouble } from "../safety/storage-trouble.ts";
import { type ListedKind, type Run, type RunChanges, type Seat, WAITING } from "./run.ts";

const COLUMNS = `id, kind, status, deck_id AS deckId, deck_name AS deckName, file, seat, stage, units,
  units_done AS unitsDone, verdict, problems, created_at AS createdAt, finished_at AS finishedAt,
  elapsed_ms AS elapsedMs, engine_version AS engineVersion`;

interface Row extends Omit<Run, "verdict" | "problems" | "outdated" | "resumable"> {
  readonly verdict: string | null;
  readonly problems: string | null;
  readonly engineVersion: number;
}

export interface RunFilter {
  readonly kind?: string;
  readonly deckId?: string;
  readonly file?: string;
  readonly seat?: Seat;
  readonly limit?: number;
}

/** Reads runs, and makes the changes that need no lease. What a run's owner writes is in `Lease`. */
export class RunStore {
  readonly #database: Database;
  readonly #kinds: readonly ListedKind[];

  constructor(database: Database, kinds: readonly ListedKind[]) {
    this.#database = database;
    this.#kinds = kinds;
  }

  /** Newest first. */
  list({ kind, deckId, file, seat, limit = -1 }: RunFilter = {}): Run[] {
    const wanted = Object.entries({ kind, deck_id: deckId, file, seat }).filter(([, value]) => value !== undefined);
    const where = wanted.map(([column]) => `${column} = ?`).join(" AND ") || "true";
    return this.#select(`WHERE ${where} ORDER BY seq DESC LIMIT ?`, ...wanted.map(([, value]) => value), limit);
  }

  has(id: string): boolean {
    return this.#select("WHERE id = ?", id).length > 0;
  }

  /** `id` may be just the start of one. Ids are hexadecimal, and `~` sorts after every digit. */
  get(id: string): Run {
    const [run, another] = id === "" ? [] : this.#select("WHERE id >= ? AND id < ? LIMIT 2", id, `${id}~`);
    if (!run) throw new Refusal({ cause: `There is no run "${id}".`, remedy: "It may have been deleted." });
    if (another) throw new Refusal({ cause: `More than one run starts with "${id}".`, remedy: "Give more of its id." });
    return run;
  }

  /** The JSON of a run's `spec`, its `report` or a kept inspection. */
  document(id: string, name: string): string | undefined {
    const sql = "SELECT json FROM run_documents WHERE run = ? AND name = ?";
    return this.#database.prepare<unknown[], string>(sql).pluck().get(id, name);
  }

  /** Does nothing if the run has been deleted meanwhile. */
  keepDocument(id: string, name: string, json: string): void {
    this.#database.prepare("REPLACE INTO run_documents SELECT id, ?, ? FROM runs WHERE id = ?").run(name, json, id);
  }

  /** The JSON of the list of its folds. */
  folds(id: string): string {
    const sql = "SELECT json FROM run_folds WHERE run = ? ORDER BY stage";
    return `[${this.#database.prepare(sql).pluck().all(id).join()}]`;
  }

  /** Its owner, in whichever process, finds the lease gone and gives up. */
  stop(id: string): void {
    const sql = "UPDATE runs SET status = 'stopped', lease = NULL WHERE id = ? AND status = 'running'";
    this.#database.prepare(sql).run(id);
  }

  delete(id: string): void {
    this.#database.prepare("DELETE FROM runs WHERE id = ?").run(id);
  }

  /** Grows with every change to any run, by any process. */
  revision(): number {
    this.#expireLeases();
    return this.#database.prepare<[], number>("SELECT max(revision) FROM run_changes").pluck().get() ?? 0;
  }

  changesSince(revision: number): RunChanges {
    const touched = "SELECT run FROM run_changes WHERE revision > ?";
    const gone = `${touched} AND run NOT IN (SELECT id FROM runs)`;
    return {
      changed: this.#select(`WHERE id IN (${touched}) ORDER BY seq`, revision),
      deleted: this.#database.prepare<[number], string>(gone).pluck().all(revision),
    };
  }

  /** The lease stays in place, so an owner that was only asleep carries on unless another has taken over. */
  #expireLeases(): void {
    const expired = "WHERE status = 'running' AND lease_until < ?";
    // Looking first spares every reader the write lock.
    if (!this.#database.prepare(`SELECT 1 FROM runs ${expired}`).get(Date.now())) return;
    try {
      this.#database.prepare(`UPDATE runs SET status = 'interrupted' ${expired}`).run(Date.now());
    } catch (error) {
      // Runs can still be read on a full disk.
      if (!storageTrouble(error)) throw error;
    }
  }

  #select(clauses: string, ...values: readonly unknown[]): Run[] {
    this.#expireLeases();
    const rows = this.#database.prepare<unknown[], Row>(`SELECT ${COLUMNS} FROM runs ${clauses}`).all(...values);
    return rows.map(({ engineVersion, ...row }) => {
      const outdated = this.#kinds.find(({ name }) => name === row.kind)?.engineVersion !== engineVersion;
      return Object.assign(row, {
        stage: row.status === "running" ? row.stage : row.stage.split(WAITING)[0],
        verdict: JSON.parse(row.verdict ?? "null"),
        problems: JSON.parse(row.problems ?? "[]"),
        outdated,
        resumable: !outdated && row.status !== "running" && row.finishedAt === null,
      });
    });
  }
}
