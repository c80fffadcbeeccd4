import { setImmediate } from "node:timers/promises";
import type { Stage } from "../../core/runs/run-kind.ts";
import type { WorkerPool } from "../workers/pool.ts";
import type { Document } from "../workers/protocol.ts";
import { type Assignment, WorkerDied } from "../workers/worker.ts";
import type { AnyRunKind } from "./run.ts";
import { Slots } from "./slots.ts";

/** The units of one stage that are still to be done. */
export interface StageWork {
  readonly kind: AnyRunKind;
  readonly spec: unknown;
  readonly stage: Stage<unknown>;
  /** The spec and the plan, for a worker. */
  readonly documents: readonly [spec: Document, plan: Document];
  readonly missing: readonly number[];
  /** Aborted when the run ends for any reason, a failed unit included. */
  readonly signal: AbortSignal;
  commit(index: number, json: string): void;
  /** Told what the units are held up by, and nothing once they move again. */
  onWait?(reason: string | undefined): void;
}

/** Commits every missing unit, in any order. */
export type Executor = (work: StageWork) => Promise<void>;

export async function performWithRetry(pool: WorkerPool, assignment: Assignment): Promise<string> {
  try {
    return await pool.perform(assignment);
  } catch (error) {
    if (error instanceof WorkerDied) return pool.perform(assignment);
    throw error;
  }
}

/** Runs take turns, unit by unit, on `cores` workers. A small stage has a lane of its own, and waits for none of them. */
export function inWorkers(pool: WorkerPool, cores: number | (() => number)): Executor {
  const main = new Slots(0);
  const express = new Slots(1);
  return async ({ kind, stage, documents, missing, signal, commit }) => {
    main.resize(typeof cores === "number" ? cores : cores());
    const slots = stage.small ? express : main;
    const queue = missing.values();
    const pull = async (): Promise<void> => {
      for (const index of queue) {
        const assignment: Assignment = { task: { type: "unit", kind: kind.name, index }, documents, signal };
        commit(index, await slots.hold(() => performWithRetry(pool, assignment), signal));
      }
    };
    await Promise.all(Array.from({ length: slots.size }, pull));
  };
}

/** For runs that come by the dozen: together they are worth every core, and would clog the lane for small stages. */
export function neverSmall(executor: Executor): Executor {
  return (work) => executor({ ...work, stage: { ...work.stage, small: false } });
}

/** For a command, which has no window to stall and would wait longer for a worker than for a small stage. */
export function inlineWhenSmall(otherwise: Executor): Executor {
  return async (work) => {
    if (!work.stage.small) return otherwise(work);
    // Through JSON, as a worker would get it.
    const plan: unknown = JSON.parse(work.documents[1].json);
    for (const index of work.missing) {
      await setImmediate();
      work.signal.throwIfAborted();
      work.commit(index, JSON.stringify(work.kind.runUnit(work.spec, plan, index) ?? null));
    }
  };
}
