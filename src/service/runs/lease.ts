import { randomBytes } from "node:crypto";
import type { Statement } from "better-sqlite3";
import type { Problem } from "../../core/refusal.ts";
import type { Stage, Verdict } from "../../core/runs/run-kind.ts";
import { blameStorage, type Database } from "../database.ts";
import type { AnyRunKind, Subject } from "./run.ts";

/** A run whose owner has been silent this long is interrupted. */
export const LEASE_MS = 3000;

/** The run has been stopped, deleted or taken over. */
export class LeaseLost extends Error {
  override readonly name = "LeaseLost";
}

export const randomId = (): string => randomBytes(6).toString("hex");

/** The sole right to add to one run. Every write checks and renews it in the same transaction. */
export class Lease {
  readonly run: string;
  readonly #database: Database;
  readonly #token = randomId();
  readonly #statements = new Map<string, Statement>();
  #renewedAt = performance.now();

  private constructor(database: Database, run: string) {
    this.#database = database;
    this.run = run;
  }

  static onNewRun(database: Database, kind: AnyRunKind, spec: string, subject: Subject): Lease {
    const lease = new Lease(database, randomId());
    const { deckId, deckName, file, seat } = subject;
    const create = (): void => {
      lease.#sql(
        `INSERT INTO runs (id, kind, engine_version, deck_id, deck_name, file, seat, status, created_at, lease, lease_until)
         VALUES (@run, ?, ?, ?, ?, ?, ?, 'running', ?, ?, ?)`,
        [kind.name, kind.engineVersion, deckId, deckName, file, seat, Date.now(), lease.#token, Date.now() + LEASE_MS],
      );
      lease.#sql("INSERT INTO run_documents VALUES (@run, 'spec', ?)", [spec]);
    };
    database.transaction(create).immediate();
    return lease;
  }

  /** Nothing if the run is finished or has an owner. Of two processes that try at once, one wins. */
  static takeOver(database: Database, run: string): Lease | undefined {
    const lease = new Lease(database, run);
    const taken = lease.#sql(
      `UPDATE runs SET status = 'running', problems = NULL, lease = ?, lease_until = ?
       WHERE id = @run AND status != 'running' AND finished_at IS NULL`,
      [lease.#token, Date.now() + LEASE_MS],
    );
    return taken ? lease : undefined;
  }

  renew(): void {
    const elapsed = Math.round(performance.now() - this.#renewedAt);
    this.#renewedAt += elapsed;
    const held = this.#sql(
      "UPDATE runs SET status = 'running', lease_until = ?, elapsed_ms = elapsed_ms + ? WHERE id = @run AND lease = ?",
      [Date.now() + LEASE_MS, elapsed, this.#token],
    );
    if (!held) throw new LeaseLost();
  }

  /** Returns the JSON of the stage's units that are already done, by index. */
  beginStage({ label, units }: Stage<unknown>): Map<number, string> {
    const folded = "(SELECT coalesce(sum(units), 0) FROM run_folds WHERE run = @run)";
    this.#write(() => this.#sql(`UPDATE runs SET stage = ?, units = ? + ${folded} WHERE id = @run`, [label, units]));
    const done = this.#database.prepare<[string], [number, string]>("SELECT unit, json FROM run_units WHERE run = ?");
    return new Map(done.raw().all(this.run));
  }

  relabel(label: string): void {
    this.#write(() => this.#sql("UPDATE runs SET stage = ? WHERE id = @run", [label]));
  }

  commitUnit(index: number, json: string): void {
    this.#write(() => {
      this.#sql("INSERT INTO run_units VALUES (@run, ?, ?)", [index, json]);
      this.#sql("UPDATE runs SET units_done = units_done + 1 WHERE id = @run");
    });
  }

  commitFold(stage: number, units: number, json: string): void {
    this.#write(() => {
      this.#sql("INSERT INTO run_folds VALUES (@run, ?, ?, ?)", [stage, units, json]);
      this.#sql("DELETE FROM run_units WHERE run = @run");
    });
  }

  finish(report: unknown, verdict: Verdict): void {
    this.#write(() => {
      this.#sql("INSERT INTO run_documents VALUES (@run, 'report', ?)", [JSON.stringify(report)]);
      const sql = "UPDATE runs SET status = 'done', verdict = ?, finished_at = ?, lease = NULL WHERE id = @run";
      this.#sql(sql, [JSON.stringify(verdict), Date.now()]);
    });
  }

  /** `final` says that trying again would end the same way. */
  fail(problems: readonly Problem[], final: boolean): void {
    const sql = "UPDATE runs SET status = 'failed', problems = ?, finished_at = ?, lease = NULL WHERE id = @run";
    this.#write(() => this.#sql(sql, [JSON.stringify(problems), final ? Date.now() : null]));
  }

  abandon(): void {
    this.#write(() => this.#sql("UPDATE runs SET status = 'interrupted', lease = NULL WHERE id = @run"));
  }

  /** A write's error, as a refusal if the disk or the file is at fault. */
  blame(error: unknown): unknown {
    return blameStorage(error, this.#database.name);
  }

  #write(write: () => void): void {
    const whileHeld = (): void => {
      this.renew();
      write();
    };
    this.#database.transaction(whileHeld).immediate();
  }

  /** Whether it changed a row. */
  #sql(sql: string, values: readonly unknown[] = []): boolean {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement.run(...values, { run: this.run }).changes > 0;
  }
}
