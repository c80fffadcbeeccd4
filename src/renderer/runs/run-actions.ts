import { useLocation } from "wouter";
import type { ExportFormat } from "../../core/runs/export.ts";
import type { KeptRequest } from "../../service/api/run-routes.ts";
import type { Run } from "../../service/runs/run.ts";
import type { StoredRun } from "../../service/runs/stored-run.ts";
import { client } from "../api/client.ts";
import { download } from "../api/files.ts";
import { problemsOf } from "../api/problems.ts";
import { toast, toastError } from "../components/toast.tsx";

// None of these updates a screen itself: the service reports every change to a run.

export function stopRun({ id }: Run): void {
  client.runs.stop({ id }).catch(toastError);
}

export function resumeRun({ id }: Run): void {
  client.runs.resume({ id }).catch(toastError);
}

/** Starts the same question again as a new run, and goes to its page. */
export function useRerun(): (run: Run) => void {
  const [, navigate] = useLocation();
  return ({ id }) => void client.runs.rerun({ id }).then((rerun) => navigate(`/runs/${rerun.id}`), toastError);
}

export async function downloadRun(stored: StoredRun, format: ExportFormat): Promise<void> {
  const { exportKind } = await import("../../core/runs/export.ts");
  const { id, kind } = stored.run;
  // A run from another engine can no longer work out its details, but its answers are still worth having.
  const inspect = (request: unknown): Promise<unknown> =>
    client.runs
      .inspect({ id, request: request as KeptRequest })
      .catch((error) => void toast(`The file will lack some detail. ${problemsOf(error)[0].cause}`));
  const { name, text, type } = await exportKind(kind, { ...stored, inspect }, format);
  download(name, text, type);
}
