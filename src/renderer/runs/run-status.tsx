import { Check, CircleAlert, CircleStop, Pause, Play, RotateCw, Unplug, X } from "lucide-react";
import type { ReactNode } from "react";
import { printVerdict } from "../../core/runs/answers.ts";
import { printCount } from "../../core/runs/figures.ts";
import type { Run } from "../../service/runs/run.ts";
import { Badge } from "../components/badge.tsx";
import { Button, Spinner } from "../components/button.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { ProgressBar } from "../components/progress-bar.tsx";
import { KINDS } from "./kind-views.ts";
import { resumeRun, stopRun, useRerun } from "./run-actions.ts";
import { STATUS_NAMES } from "./run-words.ts";

const LOOKS = {
  running: { tone: "accent" },
  stopped: { icon: Pause },
  interrupted: { tone: "warn", icon: Unplug },
  failed: { tone: "bad", icon: CircleAlert },
} as const;

/** A finished run's verdict, or else its status. */
export function RunBadge({ run: { status, verdict } }: { readonly run: Run }): ReactNode {
  if (status !== "done") {
    return (
      <Badge {...LOOKS[status]}>
        {status === "running" && <Spinner size={11} />}
        {STATUS_NAMES[status]}
      </Badge>
    );
  }
  if (!verdict?.asserted) return <Badge>Done, no targets</Badge>;
  return (
    <Badge tone={verdict.failed > 0 ? "bad" : "good"} icon={verdict.failed > 0 ? X : Check}>
      {printVerdict(verdict)}
    </Badge>
  );
}

export function RunProgress({ run, hideLabel }: { readonly run: Run; readonly hideLabel?: boolean }): ReactNode {
  const { stage, status, units, unitsDone } = run;
  const starting = status === "running" && unitsDone === 0;
  return (
    <ProgressBar
      label={stage || "Starting"}
      hideLabel={hideLabel}
      value={starting ? undefined : unitsDone / Math.max(1, units)}
      detail={`${printCount(unitsDone)} of ${printCount(units, "unit")}`}
    />
  );
}

/** Stands in for the answers of a run that has none yet, with what can be done about it. */
export function UnfinishedRun({ run }: { readonly run: Run }): ReactNode {
  const rerun = useRerun();
  const running = run.status === "running";
  const action = running ? (
    <Button icon={CircleStop} onPress={() => stopRun(run)}>
      Stop
    </Button>
  ) : run.resumable ? (
    <Button variant="primary" icon={Play} onPress={() => resumeRun(run)}>
      Resume
    </Button>
  ) : (
    run.status !== "failed" && (
      <Button variant="primary" icon={RotateCw} onPress={() => rerun(run)}>
        Run again
      </Button>
    )
  );
  return (
    <Panel title={running ? (KINDS[run.kind]?.doing ?? "Running") : HEADLINES[run.status]} actions={action}>
      {run.status === "failed" ? (
        <ProblemList problems={run.problems} />
      ) : (
        <>
          <RunProgress run={run} />
          <Muted>{outlook(run)}</Muted>
        </>
      )}
    </Panel>
  );
}

const HEADLINES: Partial<Record<Run["status"], string>> = {
  stopped: "This run was stopped",
  interrupted: "This run was interrupted",
  failed: "This run failed",
};

function outlook({ status, resumable }: Run): string {
  if (status === "running")
    return "Each finished unit is saved, so you can leave this screen, or stop and resume later.";
  if (resumable) return "Resume does only the units that are missing, and gives the digits of an unbroken run.";
  return "Another version of Foretell started it, so it cannot be resumed.";
}
