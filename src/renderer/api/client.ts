import { createORPCClient } from "@orpc/client";
import { createTanstackQueryUtils } from "@orpc/tanstack-query";
import { QueryClient } from "@tanstack/react-query";
import type { Api } from "../../service/api/router.ts";
import { connect } from "./connection.ts";
import { applyChanges } from "./live-runs.ts";

/** Calls a route directly: `await client.app.about()`. */
export const client: Api = createORPCClient(connect());

/**
 * The same routes for TanStack Query: `useQuery(api.app.about.queryOptions())`, `.mutationOptions()`, `.key()`.
 * Queries of `runs.list`, `runs.get` and `runs.latest` keep themselves up to date.
 */
export const api = createTanstackQueryUtils(client);

// The service is on this machine: being offline changes nothing, and asking again gets the same refusal.
export const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
});

// Lists are patched as runs change, so fetching or comparing thousands of rows again would gain nothing.
queryClient.setQueryDefaults(api.runs.list.key(), { staleTime: Number.POSITIVE_INFINITY, structuralSharing: false });

async function followRuns(): Promise<void> {
  for await (const changes of await client.runs.changes()) applyChanges(queryClient, api, changes);
}

// It ends only with the connection, and `useConnection` reports that.
followRuns().catch(() => {});
