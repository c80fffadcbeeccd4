import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { create } from "zustand";
import type { Card } from "../../core/cards/card.ts";
import type { SearchPage } from "../../service/api/card-routes.ts";
import type { CardOrder } from "../../service/cards/card-index.ts";
import { api } from "../api/client.ts";
import { useSettled } from "../components/use-settled.ts";

export interface Search {
  readonly query: string;
  readonly order: CardOrder;
}

/** Outlives the screen, so that coming back to it finds the search as it was left. */
export const useSearch = create<Search>(() => ({ query: "", order: "name" }));

const PAGE_SIZE = 100;
const TYPING_PAUSE_MS = 150;

function usePage(search: Search, position: number): UseQueryResult<SearchPage, Error> {
  const input = { ...search, offset: position - (position % PAGE_SIZE), limit: PAGE_SIZE };
  return useQuery(api.cards.search.queryOptions({ input, staleTime: Number.POSITIVE_INFINITY, gcTime: 30_000 }));
}

export interface Results {
  /** The latest search that had an answer, which stays in view while a half-typed one has none. */
  readonly shown?: { readonly search: Search; readonly total: number };
  readonly error: Error | null;
}

export function useResults(typed: Search): Results {
  const search = useSettled(typed, TYPING_PAUSE_MS);
  const { data, error } = usePage(search, 0);
  const [shown, setShown] = useState<Results["shown"]>();
  if (data && (shown?.search !== search || shown.total !== data.total)) setShown({ search, total: data.total });
  return { shown, error };
}

/** Fetches the page that holds it, so a list of any length costs only the rows that are looked at. */
export function useCardAt(search: Search, position: number): Card | undefined {
  return usePage(search, position).data?.cards[position % PAGE_SIZE];
}
