import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { OddsDetail, OddsRequest } from "../../core/odds/detail.ts";
import type { StoredOddsRun } from "../../service/odds/stored-run.ts";
import { api } from "../api/client.ts";

export function useRun(id: string): UseQueryResult<StoredOddsRun> {
  return useQuery(api.runs.get.queryOptions({ input: { id } }));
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
