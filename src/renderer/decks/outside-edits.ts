import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { api } from "../api/client.ts";
import { refreshDecks } from "./deck-actions.ts";

const LOOK_EVERY_MS = 1_500;

let seen: string | undefined;

/** While mounted, shows what an editor, git or another Foretell writes to the decks' lists. */
export function useOutsideEdits(): void {
  const { data: stamp } = useQuery(api.decks.stamp.queryOptions({ refetchInterval: LOOK_EVERY_MS }));
  useEffect(() => {
    if (seen !== undefined && stamp !== seen) void refreshDecks();
    seen = stamp;
  }, [stamp]);
}
