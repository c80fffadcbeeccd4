import { printVerdict } from "../core/runs/answers.ts";
import { seatOf } from "../core/runs/seat.ts";
import type { Run } from "../service/runs/run.ts";

const isoTime = (ms: number): string => new Date(ms).toISOString();

/** A run as the commands print it. These keys are a public promise. */
export function listingOf(run: Run): object {
  return {
    id: run.id,
    kind: run.kind,
    status: run.status,
    units: run.units,
    units_done: run.unitsDone,
    resumable: run.resumable,
    deck: run.deckName,
    deck_id: run.deckId,
    file: run.file,
    on_the_draw: run.seat === "draw",
    verdict: run.verdict,
    problems: run.problems,
    created_at: isoTime(run.createdAt),
    finished_at: run.finishedAt === null ? null : isoTime(run.finishedAt),
    seconds: run.elapsedMs / 1000,
  };
}

export function printRunTable(runs: readonly Run[]): string {
  const rows = runs.map(({ id, kind, createdAt, status, verdict, units, unitsDone, deckName, seat, file }) => [
    id,
    kind,
    // Swedish dates are ISO dates, in local time.
    new Date(createdAt).toLocaleString("sv").slice(0, -3),
    verdict ? printVerdict(verdict) : `${status} at ${unitsDone}/${units}`,
    deckName,
    seatOf({ kind, seat }) ?? "",
    file,
  ]);
  const table = [["Run", "Kind", "Started", "Result", "Deck", "Seat", "Questions"], ...rows];
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  const printRow = (row: readonly string[]): string => row.map((cell, at) => cell.padEnd(widths[at])).join("  ");
  return table.map((row) => printRow(row).trimEnd()).join("\n");
}
