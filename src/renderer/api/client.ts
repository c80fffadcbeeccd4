import { createORPCClient } from "@orpc/client";
import { createTanstackQueryUtils } from "@orpc/tanstack-query";
import { QueryClient } from "@tanstack/react-query";
import type { Api } from "../../service/api/router.ts";
import { connect } from "./connection.ts";

/** Calls a route directly: `await client.app.about()`. */
export const client: Api = createORPCClient(connect());

/** The same routes for TanStack Query: `useQuery(api.app.about.queryOptions())`, `.mutationOptions()`, `.key()`. */
export const api = createTanstackQueryUtils(client);

// The service is on this machine: being offline changes nothing, and asking again gets the same refusal.
export const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
});
