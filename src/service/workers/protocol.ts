import type { Problem } from "../../core/refusal.ts";

// Every message between a host and its workers. A worker has one task at a time.

/** A spec or a plan. A worker parses it once and keeps the object, since engines cache by identity. */
export interface Document {
  readonly key: string;
  readonly json: string;
}

export type Task =
  | { readonly type: "unit"; readonly kind: string; readonly index: number }
  | { readonly type: "inspect"; readonly kind: string; readonly request: unknown }
  | { readonly type: "job"; readonly name: string; readonly input: unknown };

export type ToWorker =
  | { readonly type: "keep"; readonly document: Document }
  | { readonly type: "forget"; readonly key: string }
  /** `keys` names a unit's spec and plan, or an inspection's spec and folds. */
  | { readonly type: "start"; readonly task: Task; readonly keys: readonly string[] }
  | { readonly type: "cancel" };

export type FromWorker =
  | { readonly type: "progress"; readonly progress: unknown }
  | { readonly type: "done"; readonly json: string }
  | { readonly type: "refused"; readonly problems: readonly Problem[] }
  | { readonly type: "threw"; readonly message: string; readonly stack?: string };

export interface WorkerEvents {
  onMessage(message: FromWorker): void;
  onExit(reason: string): void;
}

export interface WorkerHandle {
  send(message: ToWorker): void;
  /** Ends it whatever it is doing. */
  kill(): void;
}

/** Starts a worker as a thread, or as one of Electron's utility processes. */
export type Spawn = (events: WorkerEvents) => WorkerHandle;
