import type { ResolvedDeck } from "../decks/resolved-deck.ts";
import type { Criteria, Effect } from "./criteria/schema.ts";
import type { Provenance } from "./report.ts";

export interface OddsSettings {
  readonly onTheDraw: boolean;
  /** `auto` samples only what is too wide. `exact` raises the state budget, and refuses rather than samples. */
  readonly method: "auto" | "simulate" | "exact";
  readonly trials: number;
  readonly seed: number;
}

export const DEFAULT_SETTINGS: OddsSettings = { onTheDraw: false, method: "auto", trials: 200_000, seed: 0 };

/** Everything an Odds run reads. It needs no index and no file. */
export interface OddsSpec {
  readonly deck: ResolvedDeck;
  readonly criteria: Criteria;
  /** The criteria file as the user wrote it, to place a refusal and to show later. */
  readonly source: { readonly file: string; readonly text: string };
  readonly standardEffects: readonly Effect[];
  /** Those of `READ_TAGS` that the index does not carry. */
  readonly missingTags: readonly string[];
  readonly settings: OddsSettings;
  readonly provenance: Provenance;
}

/** The oracle tags that the model and the standard effects read without being asked to. */
export const READ_TAGS = ["tapland", "conditional-tapland", "surveil", "scry", "mana-rock", "mana-dork"] as const;
