import { api, client, queryClient } from "../api/client.ts";
import { toast, toastError } from "../components/toast.tsx";

export function deckPath(id: string, tab?: string): string {
  return `/decks/${encodeURIComponent(id)}${tab ? `/${tab}` : ""}`;
}

/** Questions, their matches and their answers all depend on the list, so everything is asked again. */
export function refreshDecks(): Promise<void> {
  return queryClient.invalidateQueries();
}

/** Says that a list was rewritten, and offers to put the previous one back. */
export function announceChange(text: string, id: string, previous: string): Promise<void> {
  toast(text, { undo: () => client.decks.restoreList({ id, previous }).then(refreshDecks, toastError) });
  return refreshDecks();
}

export async function deleteDeck(id: string, name: string): Promise<void> {
  await client.decks.delete({ id });
  toast(`Deleted ${name}.`, { undo: () => client.decks.restore({ id }).then(refreshDecks, toastError) });
  await queryClient.invalidateQueries({ queryKey: api.decks.list.key() });
}
