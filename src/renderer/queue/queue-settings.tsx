import { useMutation, useQuery } from "@tanstack/react-query";
import { Network } from "lucide-react";
import { type ReactNode, useState } from "react";
import { printCount } from "../../core/runs/figures.ts";
import type { QueueStatus } from "../../service/queue/queue-setting.ts";
import { api } from "../api/client.ts";
import { Badge } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { Table } from "../components/table.tsx";
import { toastError } from "../components/toast.tsx";
import { QueueDialog } from "./queue-dialog.tsx";

const POLL_MS = 3000;
const WITH_PASSWORD = ", with the password in FORETELL_QUEUE_PASSWORD";

/** Chooses the queue that long runs go to, and shows who is working for it. */
export function QueueSettings(): ReactNode {
  const { data: status, error, refetch } = useQuery(api.queue.status.queryOptions({ refetchInterval: POLL_MS }));
  const turnOff = useMutation(api.queue.turnOff.mutationOptions({ onError: toastError, onSuccess: () => refetch() }));
  const [editing, setEditing] = useState(false);
  const isOn = status !== undefined && status.url !== null;
  const actions = status && (
    <>
      {isOn && (
        <Button variant="ghost" isPending={turnOff.isPending} onPress={() => turnOff.mutate(undefined)}>
          Turn off
        </Button>
      )}
      <Button icon={isOn ? undefined : Network} onPress={() => setEditing(true)}>
        {isOn ? "Change…" : "Use a queue…"}
      </Button>
    </>
  );
  const description = status?.url ? `Long runs and batches go to ${status.url}` : undefined;
  return (
    <Panel title="Other machines" description={description} actions={actions}>
      {error && <ErrorState title="The queue's setting could not be read" error={error} onRetry={refetch} />}
      {!error && (status ? <Machines status={status} /> : <LoadingState />)}
      {editing && status && <QueueDialog status={status} onSaved={refetch} onClose={() => setEditing(false)} />}
    </Panel>
  );
}

function Machines({
  status: { url, hasCa, hasPassword, machines, problems },
}: {
  readonly status: QueueStatus;
}): ReactNode {
  if (url === null) {
    return (
      <Muted>
        Runs stay on this computer. With a Redis or Valkey server as a queue, other machines can do the long ones, and
        the answers are the same.
      </Muted>
    );
  }
  if (problems.length > 0) return <ProblemList problems={problems} />;
  return (
    <>
      {!machines.some(({ fits }) => fits) && (
        <Callout tone="warn" title="Long runs will wait for a worker">
          <p>Run this on each machine, and here too if this one should help{hasPassword && WITH_PASSWORD}:</p>
          <code>{`foretell worker --queue ${url}${hasCa ? " --queue-ca FILE" : ""}`}</code>
        </Callout>
      )}
      {machines.length > 0 && (
        <Table label="Workers on the queue">
          <thead>
            <tr>
              <th>Machine</th>
              <th>Foretell</th>
              <th>Lends</th>
            </tr>
          </thead>
          <tbody>
            {machines.map(({ id, name, version, threads, fits }) => (
              <tr key={id}>
                <td>{name}</td>
                <td>{version}</td>
                <td>{fits ? printCount(threads, "thread") : <Badge tone="warn">Nothing: its engines differ</Badge>}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </>
  );
}
