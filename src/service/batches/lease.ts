import { setTimeout as sleep } from "node:timers/promises";
import { type Problem, Refusal } from "../../core/refusal.ts";
import type { Database } from "../database.ts";
import { LEASE_MS, LeaseLost, randomId } from "../runs/lease.ts";
import type { TextFile } from "../text-file.ts";
import type { GatheredCell } from "./gather.ts";
import type { BatchRequest } from "./request.ts";

export interface NewBatch {
  readonly name: string;
  readonly request: BatchRequest;
  readonly cells: readonly GatheredCell[];
  readonly previous: string | null;
}

/** The sole right to start one batch's cells. Each of their runs has a lease of its own. */
export class BatchLease {
  readonly batch: string;
  readonly #database: Database;
  readonly #token = randomId();

  private constructor(database: Database, batch: string) {
    this.#database = database;
    this.batch = batch;
  }

  static onNewBatch(database: Database, { name, request, cells, previous }: NewBatch): BatchLease {
    const lease = new BatchLease(database, randomId());
    const numbers = new Map<TextFile, number>();
    const keep = (file: TextFile | Refusal | undefined): number | null => {
      if (!file || file instanceof Refusal) return null;
      if (!numbers.has(file)) {
        lease.#sql("INSERT INTO batch_files VALUES (@batch, ?, ?, ?)", numbers.size, file.file, file.bytes);
        numbers.set(file, numbers.size);
      }
      return numbers.get(file) ?? null;
    };
    const create = (): void => {
      lease.#sql(
        "INSERT INTO batches (id, name, request, previous, created_at, lease) VALUES (@batch, ?, ?, ?, ?, @token)",
        ...[name, JSON.stringify(request), previous, Date.now()],
      );
      for (const [cell, { place, list, questions }] of cells.entries()) {
        const problems = [list, questions].flatMap((file) => (file instanceof Refusal ? file.problems : []));
        lease.#sql(
          "INSERT INTO batch_cells (batch, cell, place, list_file, questions_file, problems) VALUES (@batch, ?, ?, ?, ?, ?)",
          ...[cell, JSON.stringify(place), keep(list), keep(questions)],
          problems.length > 0 ? JSON.stringify(problems) : null,
        );
      }
      lease.renew();
    };
    database.transaction(create).immediate();
    return lease;
  }

  /** Nothing if it has a live owner. One that was killed a moment ago is waited out: it no longer renews. */
  static async takeOver(database: Database, batch: string): Promise<BatchLease | undefined> {
    const lease = new BatchLease(database, batch);
    const expiry = database.prepare<[string], number>("SELECT lease_until FROM batches WHERE id = ?").pluck();
    const seen = expiry.get(batch) ?? 0;
    for (let waited = 0; waited <= LEASE_MS && seen > Date.now() && expiry.get(batch) === seen; waited += 100) {
      await sleep(100);
    }
    const sql = `UPDATE batches SET stopped = 0, lease = @token, lease_until = ?
      WHERE id = @batch AND lease_until IN (0, ?)`;
    return lease.#sql(sql, Date.now() + LEASE_MS, seen) ? lease : undefined;
  }

  /** Its owner, in whichever process, finds the lease gone and starts no more cells. */
  static revoke(database: Database, batch: string): void {
    database.prepare("UPDATE batches SET stopped = 1, lease = NULL, lease_until = 0 WHERE id = ?").run(batch);
  }

  renew(): void {
    const sql = "UPDATE batches SET lease_until = ? WHERE id = @batch AND lease = @token";
    if (!this.#sql(sql, Date.now() + LEASE_MS)) throw new LeaseLost();
  }

  /** `run` is called in the same transaction, so a kill never leaves a run that no cell knows of. */
  assign(cell: number, fingerprint: string, reused: boolean, run: () => string): string {
    return this.#write(() => {
      const id = run();
      const sql = "UPDATE batch_cells SET run = ?, fingerprint = ?, reused = ? WHERE batch = @batch AND cell = ?";
      this.#sql(sql, id, fingerprint, Number(reused), cell);
      return id;
    });
  }

  fail(cell: number, problems: readonly Problem[]): void {
    const sql = "UPDATE batch_cells SET run = NULL, problems = ? WHERE batch = @batch AND cell = ?";
    this.#write(() => this.#sql(sql, JSON.stringify(problems), cell));
  }

  /** `as` is its status if any cell is left open. */
  release(as: "stopped" | "interrupted"): void {
    const sql = "UPDATE batches SET stopped = ?, lease = NULL, lease_until = 0 WHERE id = @batch AND lease = @token";
    this.#sql(sql, Number(as === "stopped"));
  }

  #write<Result>(write: () => Result): Result {
    const whileHeld = (): Result => {
      this.renew();
      return write();
    };
    return this.#database.transaction(whileHeld).immediate();
  }

  /** Whether it changed a row. */
  #sql(sql: string, ...values: readonly unknown[]): boolean {
    return this.#database.prepare(sql).run(...values, { batch: this.batch, token: this.#token }).changes > 0;
  }
}
