import { seatOf } from "../../core/runs/seat.ts";
import type { Run } from "../../service/runs/run.ts";

export const VIEWS = {
  all: { label: "All runs", holds: () => true },
  running: { label: "Running", holds: ({ status }) => status === "running" },
  unfinished: {
    label: "Stopped or interrupted",
    holds: ({ status }) => status === "stopped" || status === "interrupted",
  },
  met: {
    label: "Targets met",
    holds: ({ verdict }) => verdict !== null && verdict.asserted > 0 && verdict.failed === 0,
  },
  missed: { label: "Targets missed", holds: ({ verdict }) => verdict !== null && verdict.failed > 0 },
  failed: { label: "Failed", holds: ({ status }) => status === "failed" },
} satisfies Record<string, { readonly label: string; holds(run: Run): boolean }>;

export interface RunFilter {
  readonly view: keyof typeof VIEWS;
  /** Every word must be somewhere in the run's kind, deck, question file, seat, method or id. */
  readonly text: string;
}

export function filterRuns(runs: readonly Run[], { view, text }: RunFilter): Run[] {
  const words = text.toLowerCase().match(/\S+/g) ?? [];
  const mentionsAll = ({ kind, deckName, file, seat, verdict, id }: Run): boolean => {
    const said =
      `${kind} ${deckName} ${file} ${seatOf({ kind, seat }) ?? ""} ${verdict?.method ?? ""} ${id}`.toLowerCase();
    return words.every((word) => said.includes(word));
  };
  return runs.filter((run) => VIEWS[view].holds(run) && (words.length === 0 || mentionsAll(run)));
}
