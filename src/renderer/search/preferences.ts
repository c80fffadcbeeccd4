import { create } from "zustand";
import { DEFAULT_SEARCH, type SearchSettings } from "../../core/search/spec.ts";
import type { Seat } from "../../service/runs/run.ts";

export type Settings = Omit<SearchSettings, "onTheDraw" | "opener">;

interface Preferences {
  readonly view: "results" | "forms" | "text";
  readonly seat: Seat;
  readonly settings: Settings;
  /** The file last chosen, by deck. */
  readonly files: Readonly<Record<string, string>>;
  readonly plans: Readonly<Record<string, string | undefined>>;
}

const { onTheDraw, ...settings } = DEFAULT_SEARCH;

/** How the Search tab was left, so that a visit to a game comes back to the same place. */
export const usePreferences = create<Preferences>(() => ({
  view: "results",
  seat: "play",
  settings: { ...settings, fair: true },
  files: {},
  plans: {},
}));

export function chooseFile(deckId: string, file: string): void {
  usePreferences.setState(({ files }) => ({ files: { ...files, [deckId]: file } }));
}

export function choosePlan(deckId: string, plan: string | undefined): void {
  usePreferences.setState(({ plans }) => ({ plans: { ...plans, [deckId]: plan } }));
}

/** What a search from the tab is of. */
export interface Subject {
  readonly deckId: string;
  readonly file: string;
  readonly seat: Seat;
  readonly plan?: string;
}

export const PROPERTY_SUFFIX = ".properties.toml";
