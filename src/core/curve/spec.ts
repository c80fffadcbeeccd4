import type { Sequences } from "../abilities/sequences.ts";
import type { PlayedDeck } from "../goldfish/played-deck.ts";

export const AGENTS = ["default", "naive"] as const;

export const CURVE_LIMITS = { games: 1_000_000, turns: 20, players: 8, variants: 4, keepLands: 4 } as const;

export interface CurveSettings {
  readonly onTheDraw: boolean;
  /** Above two, everyone draws on turn 1 and the first mulligan is free. */
  readonly players: number;
  readonly agent: (typeof AGENTS)[number];
  /** The default agent mulligans a hand with fewer. */
  readonly keepLands: number;
  /** For each deck. */
  readonly games: number;
  readonly turns: number;
  readonly seed: number;
}

export const DEFAULT_CURVE: CurveSettings = {
  onTheDraw: false,
  players: 2,
  agent: "default",
  keepLands: 3,
  games: 10_000,
  turns: 10,
  seed: 0,
};

export interface CurveDeck extends PlayedDeck {
  /** By card name: what is played in place of all that the card says. */
  readonly sequences: Readonly<Record<string, Sequences>>;
}

export interface CurveProvenance {
  readonly tool_version: string;
  readonly index_updated_at: string | null;
  readonly deck_sha256: string;
}

/** Everything a Curve run reads. It needs no index and no file. */
export interface CurveSpec {
  readonly deck: CurveDeck;
  /** Played with the same settings, to be drawn on the same charts. */
  readonly variants: readonly CurveDeck[];
  readonly settings: CurveSettings;
  readonly provenance: CurveProvenance;
}
