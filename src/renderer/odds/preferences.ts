import { create } from "zustand";
import { DEFAULT_SETTINGS, type OddsSettings } from "../../core/odds/spec.ts";
import type { Seat } from "../../service/runs/run.ts";

export type View = "answers" | "forms" | "text";
export type RunSettings = Omit<OddsSettings, "onTheDraw">;

interface Preferences {
  readonly view: View;
  readonly form: "questions" | "game" | "line" | "effects";
  readonly seat: Seat;
  readonly settings: RunSettings;
  /** The question file last chosen, by deck. */
  readonly files: Readonly<Record<string, string>>;
  /** The sideboard plan in use, by deck. */
  readonly plans: ReadonlyMap<string, string | undefined>;
}

const { method, trials, seed } = DEFAULT_SETTINGS;

/** How the Odds tab was left, so that a visit to a run's page comes back to the same place. */
export const usePreferences = create<Preferences>(() => ({
  view: "answers",
  form: "questions",
  seat: "play",
  settings: { method, trials, seed },
  files: {},
  plans: new Map(),
}));

export function choosePlan(deckId: string, plan: string | undefined): void {
  usePreferences.setState(({ plans }) => ({ plans: new Map(plans).set(deckId, plan) }));
}

export function chooseFile(deckId: string, file: string): void {
  usePreferences.setState(({ files }) => ({ files: { ...files, [deckId]: file } }));
}
