import { useLocation } from "wouter";
import type { Charts } from "../../core/odds/detail.ts";
import type { ExportFormat } from "../../core/runs/export.ts";
import type { FinishedRun } from "../../core/runs/finished-run.ts";
import type { Run } from "../../service/runs/run.ts";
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

/** A run from another engine can no longer work out its charts, but its answers are still worth having. */
async function chartsOf(id: string): Promise<Charts | undefined> {
  try {
    return (await client.runs.inspect({ id, request: { what: "charts" } })) as Charts;
  } catch (error) {
    toast(`The page will lack the charts of its criteria. ${problemsOf(error)[0].cause}`);
    return undefined;
  }
}

export async function downloadRun(finished: FinishedRun, format: ExportFormat): Promise<void> {
  const { exportRun } = await import("../../core/runs/export.ts");
  const charts = format === "html" ? await chartsOf(finished.run.id) : undefined;
  const { name, text, type } = exportRun({ ...finished, charts }, format);
  download(name, text, type);
}
