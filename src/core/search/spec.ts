import type { Card } from "../cards/card.ts";
import type { PlayedDeck } from "../goldfish/played-deck.ts";
import type { Criteria } from "../odds/criteria/schema.ts";
import type { PropertyFile } from "./properties/schema.ts";

export const ORDERS = ["best", "depth", "breadth"] as const;
export type Order = (typeof ORDERS)[number];

export interface SearchSettings {
  readonly onTheDraw: boolean;
  readonly games: number;
  readonly seed: number;
  /** For each game. */
  readonly maxStates: number;
  /** For each game, in seconds. Only a backstop, since a run that meets it may not reproduce. */
  readonly timeout: number;
  readonly order: Order;
  /** Whether a pilot who cannot see the library plays each game too. */
  readonly fair: boolean;
  /** Seven cards of the deck to weigh against a mulligan. Every game keeps them, and is played fairly too. */
  readonly opener?: readonly string[];
}

export const DEFAULT_SEARCH: SearchSettings = {
  onTheDraw: false,
  games: 100,
  seed: 0,
  maxStates: 400_000,
  timeout: 120,
  order: "best",
  fair: false,
};

export type Questions =
  { readonly kind: "properties"; readonly file: PropertyFile } | { readonly kind: "criteria"; readonly file: Criteria };

export interface SearchProvenance {
  readonly tool_version: string;
  readonly index_updated_at: string | null;
  readonly deck_sha256: string;
  readonly properties_sha256: string;
}

/** Everything a Search run reads. It needs no index and no file. */
export interface SearchSpec {
  readonly deck: PlayedDeck;
  readonly questions: Questions;
  /** The file as the user wrote it, to place a refusal and to show later. */
  readonly source: { readonly file: string; readonly text: string };
  /** The card for each name in `[search]` and in the settings' `opener`, as it was typed. */
  readonly named: Readonly<Record<string, Card>>;
  readonly settings: SearchSettings;
  readonly provenance: SearchProvenance;
}
