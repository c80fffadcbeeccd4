import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Standing } from "../../core/abilities/standing.ts";
import { api, client } from "../api/client.ts";

const BATCH_SIZE = 200;

interface Batch {
  readonly names: string[];
  readonly answers: Promise<readonly (Standing | null)[]>;
}

let gathering: Batch | undefined;

function startBatch(): Batch {
  const names: string[] = [];
  const answers = new Promise((resolve) => setTimeout(resolve)).then(() => {
    if (gathering?.names === names) gathering = undefined;
    return client.abilities.standings({ names });
  });
  return { names, answers };
}

/** The badges that are drawn together share one request. */
async function fetchStanding(name: string): Promise<Standing | null> {
  if (!gathering || gathering.names.length === BATCH_SIZE) gathering = startBatch();
  const at = gathering.names.push(name) - 1;
  return (await gathering.answers)[at];
}

export function useStanding(name: string): UseQueryResult<Standing | null, Error> {
  return useQuery({
    queryKey: api.abilities.standings.key({ input: { names: [name] } }),
    queryFn: () => fetchStanding(name),
  });
}
