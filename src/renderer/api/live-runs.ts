import type { RouterUtils } from "@orpc/tanstack-query";
import type { QueryClient, QueryKey } from "@tanstack/react-query";
import type { Api } from "../../service/api/router.ts";
import type { Run, RunChanges } from "../../service/runs/run.ts";
import type { StoredRun } from "../../service/runs/stored-run.ts";

/** Whether a run has every field that a query's input names. */
function concerns([, options]: QueryKey, run: Run): boolean {
  const { input = {} } = options as { input?: Partial<Run> };
  return Object.entries(input).every(([field, value]) => value === undefined || run[field as keyof Run] === value);
}

/** Lists are newest first, and a run that a list lacks is newer than all that it has. */
function patch(list: readonly Run[], changed: readonly Run[], deleted: readonly string[]): Run[] {
  const fresh = new Map(changed.map((run) => [run.id, run]));
  const kept = list.filter(({ id }) => !deleted.includes(id)).map((run) => fresh.get(run.id) ?? run);
  for (const { id } of list) fresh.delete(id);
  return [...[...fresh.values()].reverse(), ...kept];
}

/** Brings every `runs.list`, `runs.get` and `runs.latest` query up to date, so that no screen has to poll. */
export function applyChanges(cache: QueryClient, api: RouterUtils<Api>, { changed, deleted }: RunChanges): void {
  // Patched in place, since fetching thousands of rows at every unit would stall the window.
  for (const [key, list] of cache.getQueriesData<Run[]>({ queryKey: api.runs.list.key() })) {
    const relevant = changed.filter((run) => concerns(key, run));
    if (list) cache.setQueryData(key, patch(list, relevant, deleted));
  }
  for (const queryKey of [api.runs.get.key(), api.runs.latest.key()]) {
    void cache.invalidateQueries({
      queryKey,
      predicate: (query) =>
        changed.some((run) => concerns(query.queryKey, run)) ||
        deleted.includes((query.state.data as StoredRun | null | undefined)?.run.id ?? ""),
    });
  }
}
