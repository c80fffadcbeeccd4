import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { GameRow, Inspections, SearchDetail, SearchRequest } from "../../core/search/detail.ts";
import { api, client } from "../api/client.ts";
import type { GameSource } from "../explorer/game-source.ts";

/** Games count from 1 wherever a person sees them. */
export const gamePath = (runId: string, game: number): string => `/runs/${runId}/games/${game + 1}`;

export function useGames(id: string, enabled = true): UseQueryResult<readonly GameRow[]> {
  // A finished run never changes.
  const options = { input: { id, request: { what: "games" } }, staleTime: Number.POSITIVE_INFINITY, enabled } as const;
  return useQuery(api.runs.inspect.queryOptions(options)) as UseQueryResult<readonly GameRow[]>;
}

export function searchedGame(id: string, game: number): GameSource {
  type What = Exclude<keyof Inspections, "games">;
  function ask<One extends What>(
    what: One,
    about: Omit<Inspections[One]["request"], "game">,
    signal?: AbortSignal,
  ): Promise<SearchDetail<One>> {
    const request = { what, game, ...about } as unknown as Extract<SearchRequest, { what: What }>;
    return client.search.explore({ id, request }, { signal }) as Promise<SearchDetail<One>>;
  }
  return {
    key: `${id} game ${game}`,
    children: (paths) => ask("children", { paths }),
    visits: (paths, signal) => ask("visits", { paths }, signal),
    board: (path, signal) => ask("board", { path }, signal),
    prospects: (path, signal) => ask("prospects", { path }, signal),
    text: (path) => ask("text", { path }),
  };
}
