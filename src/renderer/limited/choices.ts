import { create } from "zustand";
import { persist } from "zustand/middleware";
import { DEFAULT_BUILDS, DEFAULT_LIMITED, type LimitedSettings } from "../../core/limited/spec.ts";

export interface SetChoices {
  readonly settings: LimitedSettings;
  /** The names of the user's own cards that go into the boosters. */
  readonly added: readonly string[];
  readonly showsReal: boolean;
  /** Whose games are listed, from 0. */
  readonly pod: number;
  readonly pool: string;
  readonly lists: readonly [string, string];
  /** For each of the two lists. */
  readonly games: number;
}

const FIRST: SetChoices = {
  settings: DEFAULT_LIMITED,
  added: [],
  showsReal: true,
  pod: 0,
  pool: "",
  lists: ["", ""],
  games: DEFAULT_BUILDS.games,
};

/** How each set's screen was left. It outlives the window, since a typed pool is slow to type again. */
const useStore = create(
  persist((): { readonly bySet: Readonly<Partial<Record<string, SetChoices>>> } => ({ bySet: {} }), {
    name: "limited",
  }),
);

export function useChoices(code: string): SetChoices {
  return useStore(({ bySet }) => bySet[code] ?? FIRST);
}

export function choose(code: string, changes: Partial<SetChoices>): void {
  useStore.setState(({ bySet }) => ({ bySet: { ...bySet, [code]: { ...(bySet[code] ?? FIRST), ...changes } } }));
}
