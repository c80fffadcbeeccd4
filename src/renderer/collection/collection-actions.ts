import { type Holding, printCards } from "../../core/collection/holdings.ts";
import { api, client, queryClient } from "../api/client.ts";
import { toast, toastError } from "../components/toast.tsx";

function refresh(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: api.collection.key() });
}

export function negated(holdings: readonly Holding[]): Holding[] {
  return holdings.map((holding) => ({ ...holding, qty: -holding.qty }));
}

export async function changeCollection(holdings: readonly Holding[]): Promise<void> {
  await client.collection.change({ holdings });
  await refresh();
}

/** The same, with a toast that offers to undo it. */
export async function announceChange(text: string, holdings: readonly Holding[]): Promise<void> {
  await changeCollection(holdings);
  toast(text, { undo: () => changeCollection(negated(holdings)).catch(toastError) });
}

export async function replaceCollection(holdings: readonly Holding[]): Promise<void> {
  const { previous } = await client.collection.replace({ holdings });
  await refresh();
  const undo = previous && (() => client.collection.replace({ holdings: previous }).then(refresh, toastError));
  toast(`The collection is now ${printCards(holdings)}.`, { undo });
}
