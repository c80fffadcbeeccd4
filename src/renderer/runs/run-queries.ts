import { skipToken, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { OddsDetail, OddsRequest } from "../../core/odds/detail.ts";
import { Refusal } from "../../core/refusal.ts";
import type { StoredOddsRun } from "../../service/odds/stored-run.ts";
import type { StoredRun } from "../../service/runs/stored-run.ts";
import { api } from "../api/client.ts";
import { KINDS, type KindView } from "./kind-views.ts";

/** `Stored` is for a caller that knows the run's kind. */
export function useRun<Stored extends StoredRun = StoredOddsRun>(id: string): UseQueryResult<Stored> {
  return useQuery(api.runs.get.queryOptions({ input: { id } })) as UseQueryResult<Stored>;
}

export function useKindView(kind: string | undefined): UseQueryResult<KindView> {
  const load = (name: string): Promise<KindView> => {
    const entry = KINDS[name];
    if (entry) return entry.load();
    throw new Refusal({ cause: `This version of Foretell cannot show "${name}" runs.`, remedy: "Update it." });
  };
  return useQuery({
    queryKey: ["kind view", kind],
    queryFn: kind === undefined ? skipToken : () => load(kind),
    staleTime: Number.POSITIVE_INFINITY,
  });
}

type DetailOf<Request extends OddsRequest> = Extract<OddsDetail, Pick<Request, "what">>;

export function useInspection<Request extends OddsRequest>(
  id: string,
  request: Request,
): UseQueryResult<DetailOf<Request>> {
  return useQuery(
    api.runs.inspect.queryOptions({
      input: { id, request },
      // A finished run never changes.
      staleTime: Number.POSITIVE_INFINITY,
      select: (detail) => detail as DetailOf<Request>,
    }),
  );
}
