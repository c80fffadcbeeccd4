import { printSeat } from "../../core/runs/answers.ts";
import { seatOf } from "../../core/runs/seat.ts";
import type { Run, RunStatus } from "../../service/runs/run.ts";

export const STATUS_NAMES: Record<RunStatus, string> = {
  running: "Running",
  stopped: "Stopped",
  interrupted: "Interrupted",
  failed: "Failed",
  done: "Done",
};

export const TO_RUNS = { href: "/runs", label: "Runs" };

export const METHOD_NAMES = { exact: "Exact", sampled: "Sampled", mixed: "Mixed" };

const THIS_YEAR = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});
const OTHER_YEAR = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function printStart({ createdAt }: Pick<Run, "createdAt">): string {
  const recent = new Date(createdAt).getFullYear() === new Date().getFullYear();
  return (recent ? THIS_YEAR : OTHER_YEAR).format(createdAt);
}

export function printDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

/** The question file without its folders or its ending. */
export function printFile({ file }: Run): string {
  return file.replace(/^.*[\\/]|(\.criteria|\.properties|\.game)?\.toml$/g, "");
}

/** What tells a run from others of the same deck. */
export function factsOf(run: Run): string[] {
  return [printFile(run), ...(seatOf(run) ? [printSeat(run.seat === "draw")] : []), printStart(run)];
}
