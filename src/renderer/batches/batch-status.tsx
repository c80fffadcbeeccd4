import { Check, CircleAlert, Pause, Unplug, X } from "lucide-react";
import type { ReactNode } from "react";
import { printCount } from "../../core/runs/figures.ts";
import type { Batch } from "../../service/batches/store.ts";
import { Badge } from "../components/badge.tsx";
import { Spinner } from "../components/button.tsx";

export const batchPath = (id: string): string => `/batches/${id}`;

/** Any process may be working on a batch, or start one, and none announces it. */
export const pollAfter = (batches: readonly Batch[]): number =>
  batches.some(({ status }) => status === "running") ? 400 : 3000;

export function BatchBadges({ batch }: { readonly batch: Batch }): ReactNode {
  const { status, failed, missed } = batch;
  return (
    <>
      {status === "running" && (
        <Badge tone="accent">
          <Spinner size={11} /> Running
        </Badge>
      )}
      {status === "stopped" && <Badge icon={Pause}>Stopped</Badge>}
      {status === "interrupted" && (
        <Badge tone="warn" icon={Unplug}>
          Interrupted
        </Badge>
      )}
      {status === "done" && (
        <Badge tone={failed + missed === 0 ? "good" : "neutral"} icon={Check}>
          Done
        </Badge>
      )}
      {missed > 0 && <Badge tone="bad" icon={X}>{`${printCount(missed, "run")} missed a target`}</Badge>}
      {failed > 0 && <Badge tone="bad" icon={CircleAlert}>{`${printCount(failed)} failed`}</Badge>}
    </>
  );
}
