import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { type CardFigure, cardFigures } from "../../core/limited/figures.ts";
import type { PodDetail } from "../../core/limited/inspect.ts";
import type { LimitedReport } from "../../core/limited/report.ts";
import { type Format, subjectOf } from "../../core/limited/spec.ts";
import type { SetCoverage } from "../../service/limited/coverage.ts";
import type { RealStatus } from "../../service/limited/real-store.ts";
import type { Run } from "../../service/runs/run.ts";
import { api, queryClient } from "../api/client.ts";
import { useChoices } from "./choices.ts";

export const TO_SETS = { href: "/limited", label: "Limited" };

export const setPath = (code: string, tab?: string): string =>
  `/limited/${encodeURIComponent(code)}${tab ? `/${tab}` : ""}`;

/** Both are counted from 0 here, and from 1 in the address. */
export const gamePath = (id: string, pod: number, game: number): string =>
  `/limited/runs/${id}/games/${pod + 1}-${game + 1}`;

/** What names a set to the service. */
export function useSetInput(code: string): { code: string; added: string[] } {
  return { code, added: [...useChoices(code).added] };
}

export function useCoverage(code: string): UseQueryResult<SetCoverage | null> {
  return useQuery(api.limited.coverage.queryOptions({ input: useSetInput(code) }));
}

/** Newest first. */
export function useSetRuns(kind: "limited" | "builds", code: string, format: Format): UseQueryResult<Run[]> {
  return useQuery(api.runs.list.queryOptions({ input: { kind, file: subjectOf(code, format) } }));
}

export function usePod(id: string, pod: number): UseQueryResult<PodDetail> {
  return useQuery(api.limited.pod.queryOptions({ input: { id, pod }, staleTime: Number.POSITIVE_INFINITY }));
}

export function useReal(code: string): UseQueryResult<RealStatus> {
  return useQuery(api.limited.real.queryOptions({ input: { code } }));
}

export async function showReal(code: string, status: RealStatus): Promise<void> {
  const queryKey = api.limited.real.queryKey({ input: { code } });
  // An older answer that is still on its way must not replace this one.
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData(queryKey, status);
  void queryClient.invalidateQueries({ queryKey: api.limited.buildPool.key() });
}

export function useFigures(report: LimitedReport): CardFigure[] {
  const { showsReal } = useChoices(report.set);
  const real = useReal(report.set).data?.ratings;
  return useMemo(() => cardFigures(report, showsReal ? real : undefined), [report, showsReal, real]);
}
