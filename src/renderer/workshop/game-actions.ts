import { GAME_SUFFIX } from "../../core/workshop/definition/game-file.ts";
import type { Stage } from "../../core/workshop/editing/places.ts";
import { api, client, queryClient } from "../api/client.ts";
import { download } from "../api/files.ts";
import { toast, toastError } from "../components/toast.tsx";

export function gamePath(id: string, stage?: Stage): string {
  return `/workshop/games/${encodeURIComponent(id)}${stage ? `/${stage}` : ""}`;
}

export function refreshGames(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: api.gameFiles.list.key() });
}

export async function exportGame(id: string): Promise<void> {
  download(id + GAME_SUFFIX, await client.gameFiles.read({ id }));
}

export async function deleteGame(id: string, name: string): Promise<void> {
  await client.gameFiles.delete({ id });
  toast(`Deleted ${name}.`, { undo: () => client.gameFiles.restore({ id }).then(refreshGames, toastError) });
  await refreshGames();
}
