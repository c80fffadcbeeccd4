import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { printCount } from "../../core/runs/figures.ts";
import type { Run } from "../../service/runs/run.ts";
import { client } from "../api/client.ts";
import { Button } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { toast, toastError } from "../components/toast.tsx";

interface DeleteDialogProps {
  readonly runs: readonly Run[];
  readonly onClose: () => void;
  readonly onDeleted?: () => void;
}

export function DeleteDialog({ runs, onClose, onDeleted }: DeleteDialogProps): ReactNode {
  const what = printCount(runs.length, "run");
  const { mutate, isPending } = useMutation({
    mutationFn: async () => {
      for (const { id } of runs) await client.runs.delete({ id });
    },
    onSuccess: () => {
      toast(`Deleted ${what}`);
      onDeleted?.();
    },
    onError: toastError,
    onSettled: onClose,
  });
  const actions = (
    <>
      <Button autoFocus onPress={onClose}>
        Cancel
      </Button>
      <Button variant="danger" isPending={isPending} onPress={() => mutate()}>
        Delete
      </Button>
    </>
  );
  return (
    <Dialog title={`Delete ${what}?`} size="sm" onClose={onClose} actions={actions}>
      <p>This cannot be undone. Your decks and their questions are not touched.</p>
    </Dialog>
  );
}
