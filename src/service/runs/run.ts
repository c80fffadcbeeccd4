import { type Problem, Refusal } from "../../core/refusal.ts";
import type { RunKind, Verdict } from "../../core/runs/run-kind.ts";

export type AnyRunKind = RunKind<unknown, unknown, unknown, unknown, unknown, unknown, unknown>;

/** A kind whose code is loaded only by a process that works on one of its runs. */
export interface LazyKind extends Pick<AnyRunKind, "name" | "engineVersion"> {
  load(): Promise<AnyRunKind>;
}

export type ListedKind = AnyRunKind | LazyKind;

export type RunStatus = "running" | "stopped" | "interrupted" | "failed" | "done";
export type Seat = "play" | "draw";

/** Comes between a stage's label and what it is held up by. */
export const WAITING = ": waiting for ";

/** What a run is about. */
export interface Subject {
  /** Null when the deck was a file named on the command line. */
  readonly deckId: string | null;
  readonly deckName: string;
  /** The question file. */
  readonly file: string;
  readonly seat: Seat;
}

/** One row of the runs table. */
export interface Run extends Subject {
  readonly id: string;
  readonly kind: string;
  readonly status: RunStatus;
  /** The label of the latest stage, and while it runs what it is waiting for. */
  readonly stage: string;
  /** Over every stage so far, so it can grow as the run goes on. */
  readonly units: number;
  readonly unitsDone: number;
  /** Null until it is done. */
  readonly verdict: Verdict | null;
  /** Why it failed. */
  readonly problems: readonly Problem[];
  /** In milliseconds since 1970. */
  readonly createdAt: number;
  /** Null while there is work left that could be done. */
  readonly finishedAt: number | null;
  /** Time spent running, over every resume. */
  readonly elapsedMs: number;
  /** Another version of the engine made it, so it can be read and re-run but not resumed. */
  readonly outdated: boolean;
  readonly resumable: boolean;
}

export interface RunChanges {
  /** New or changed, oldest run first. */
  readonly changed: readonly Run[];
  readonly deleted: readonly string[];
}

/** A refusal that is no fault of the run's, such as a queue out of reach. The run that it ends can be resumed. */
export class Setback extends Refusal {}

export function kindNamed<Kind extends ListedKind>(kinds: readonly Kind[], name: string): Kind {
  const kind = kinds.find((one) => one.name === name);
  if (kind) return kind;
  throw new Refusal({ cause: `This version of Foretell has no "${name}" runs.`, remedy: "Update it." });
}

export async function loadKind(kinds: readonly ListedKind[], name: string): Promise<AnyRunKind> {
  const kind = kindNamed(kinds, name);
  return "load" in kind ? kind.load() : kind;
}
