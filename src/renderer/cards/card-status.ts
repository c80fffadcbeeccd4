import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import type { CardsStatus } from "../../service/api/card-routes.ts";
import { api, queryClient } from "../api/client.ts";
import { toast, toastError } from "../components/toast.tsx";

export const printCount = (count: number): string => count.toLocaleString("en");

/** Kept fresh by `useWatchCards`. */
export function useCardsStatus(): CardsStatus | undefined {
  return useQuery(api.cards.status.queryOptions()).data;
}

/** Whether a sync would bring more than an update: there are only the starter cards, or none that can be read. */
export function needsSync({ index }: CardsStatus): boolean {
  return index.state !== "ready" || index.about.source === "starter";
}

/** Mounted once. It polls, since a command may sync too, and a new index puts every screen's data out of date. */
export function useWatchCards(): CardsStatus | undefined {
  const { data: status } = useQuery(
    api.cards.status.queryOptions({
      refetchInterval: ({ state }) => (state.data?.sync.state === "running" ? 200 : 3000),
    }),
  );
  const last = useRef(status);
  useEffect(() => {
    const before = last.current;
    last.current = status;
    if (!before || !status) return;
    if (before.index.identity !== status.index.identity) void queryClient.invalidateQueries();
    if (status.sync.state === "done" && before.sync.state === "running") {
      const { status: outcome, kept, warnings } = status.sync.report;
      const news = outcome === "current" ? "The cards are up to date." : `${printCount(kept.cards)} cards are ready.`;
      toast([news, ...warnings].join("\n"));
    }
  }, [status]);
  return status;
}

export interface SyncActions {
  start(): void;
  cancel(): void;
}

export function useSyncActions(): SyncActions {
  const onSettled = (): Promise<void> => queryClient.invalidateQueries({ queryKey: api.cards.status.key() });
  const start = useMutation(api.cards.sync.mutationOptions({ onError: toastError, onSettled }));
  const cancel = useMutation(api.cards.cancelSync.mutationOptions({ onError: toastError, onSettled }));
  return { start: () => start.mutate(undefined), cancel: () => cancel.mutate(undefined) };
}
