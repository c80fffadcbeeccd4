import { useMutation, useQuery } from "@tanstack/react-query";
import { CircleStop, Play, RefreshCw, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { printCount } from "../../core/runs/figures.ts";
import type { Batch } from "../../service/batches/store.ts";
import { api, client, queryClient } from "../api/client.ts";
import { Button, IconButton } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { Page } from "../components/page.tsx";
import { ProgressBar } from "../components/progress-bar.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { toast, toastError } from "../components/toast.tsx";
import { printStart } from "../runs/run-words.ts";
import { BatchBadges, batchPath, pollAfter } from "./batch-status.tsx";
import { HeatMap } from "./heat-map.tsx";

/** Each look fetches every cell, so a large batch is looked at less often. */
const MS_PER_CELL = 1;

const BACK = { href: "/batches", label: "Batches" };

export function BatchPage({ id }: { readonly id: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    ...api.batches.get.queryOptions({ input: { id } }),
    refetchInterval: ({ state }) =>
      state.data !== undefined &&
      !state.error &&
      Math.max(pollAfter([state.data.batch]), state.data.batch.cells * MS_PER_CELL),
  });
  if (error) {
    return (
      <Page title="Batch" back={BACK}>
        <ErrorState title="This batch could not be opened" error={error} onRetry={refetch} />
      </Page>
    );
  }
  if (!data) return <LoadingState />;
  const { batch, cells } = data;
  const reused = cells.filter((cell) => cell.reused).length;
  const facts = [
    printCount(batch.cells, "cell"),
    batch.previous && `${printCount(reused)} unchanged`,
    printStart(batch),
  ];
  const subtitle = (
    <>
      <BatchBadges batch={batch} />
      <span>{facts.filter(Boolean).join(" · ")}</span>
    </>
  );
  return (
    <Page title={batch.name} back={BACK} subtitle={subtitle} actions={<Actions batch={batch} />} fill>
      {batch.status !== "done" && (
        <ProgressBar
          label={batch.status === "running" ? "Each finished cell is saved" : "Resume does only what is missing"}
          value={batch.settled / batch.cells}
          detail={`${printCount(batch.settled)} of ${printCount(batch.cells, "cell")}`}
        />
      )}
      <HeatMap batch={batch.id} cells={cells} />
    </Page>
  );
}

function Actions({ batch: { id, name, status } }: { readonly batch: Batch }): ReactNode {
  const [, navigate] = useLocation();
  const [deleting, setDeleting] = useState(false);
  const { mutate: act, isPending } = useMutation({
    mutationFn: (action: () => Promise<unknown>) => action(),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: api.batches.key() }),
    onError: toastError,
  });
  const rerun = async (): Promise<void> => navigate(batchPath((await client.batches.rerunChanged({ id })).id));
  const remove = async (): Promise<void> => {
    await client.batches.delete({ id });
    navigate(BACK.href);
    toast(`Deleted ${name}.`);
  };
  const close = (): void => setDeleting(false);
  const choices = (
    <>
      <Button autoFocus onPress={close}>
        Cancel
      </Button>
      <Button variant="danger" isPending={isPending} onPress={() => act(remove)}>
        Delete
      </Button>
    </>
  );
  return (
    <>
      {status === "running" ? (
        <Button key="stop" icon={CircleStop} onPress={() => act(() => client.batches.stop({ id }))}>
          Stop
        </Button>
      ) : (
        <Button icon={RefreshCw} isDisabled={isPending} onPress={() => act(rerun)}>
          Re-run what changed
        </Button>
      )}
      {(status === "stopped" || status === "interrupted") && (
        <Button
          variant="primary"
          icon={Play}
          isPending={isPending}
          onPress={() => act(() => client.batches.resume({ id }))}
        >
          Resume
        </Button>
      )}
      <IconButton label="Delete batch" variant="secondary" icon={Trash2} onPress={() => setDeleting(true)} />
      {deleting && (
        <Dialog title="Delete this batch?" size="sm" onClose={close} actions={choices}>
          <p>Its runs go with it, but for those that another batch shows. This cannot be undone.</p>
        </Dialog>
      )}
    </>
  );
}
